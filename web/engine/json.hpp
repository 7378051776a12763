// The library's values as web/src/engine/protocol.ts reads and writes them.
#pragma once

#include <nlohmann/json.hpp>

#include "fields/results.hpp"

namespace qipan {

/// A message that names an option comes in parts too, for the page to word.
void to_json(nlohmann::json& json, const Message& message);
void to_json(nlohmann::json& json, const Data& data);
void to_json(nlohmann::json& json, Cell cell);
void to_json(nlohmann::json& json, const Window& window);
void from_json(const nlohmann::json& json, Cell& cell);
Data data_in(const nlohmann::json& json);

/// The fields that all results have, to which a reply adds its own keys.
inline nlohmann::json outcome_json(const Outcome& outcome) { return data_of(outcome); }

}  // namespace qipan
