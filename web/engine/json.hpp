// The library's small types as web/src/engine/protocol.ts reads and writes them.
#pragma once

#include <nlohmann/json.hpp>

#include "qipan/basics.hpp"
#include "qipan/board.hpp"

namespace qipan {

inline void to_json(nlohmann::json& json, const Message& message) {
  json = {{"en", message.english}, {"zh", message.chinese}};
}

inline void to_json(nlohmann::json& json, Cell cell) {
  json = nlohmann::json::array({cell.row, cell.col});
}

inline void from_json(const nlohmann::json& json, Cell& cell) {
  cell = {json.at(0).get<std::int64_t>(), json.at(1).get<std::int64_t>()};
}

inline void to_json(nlohmann::json& json, const Window& window) {
  json = {{"top", window.top},
          {"left", window.left},
          {"height", window.height},
          {"width", window.width}};
}

/// `status`, `reason` and `hint`, to which a reply adds its own keys.
inline nlohmann::json outcome_json(const Outcome& outcome) {
  const char* const status = outcome.status == Status::Solved       ? "solved"
                             : outcome.status == Status::Impossible ? "impossible"
                                                                    : "stopped";
  return {{"status", status}, {"reason", outcome.reason}, {"hint", outcome.hint}};
}

}  // namespace qipan
