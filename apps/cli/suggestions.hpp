// What a shell may offer as a parameter's value.
#pragma once

#include <string>
#include <string_view>

#include "command.hpp"

namespace qipan::cli {

enum class Paths { None, Files, Folders };

struct Suggestion {
  std::string words{};  ///< With spaces between them.
  Paths paths = Paths::None;
  bool is_list = false;  ///< The words may follow one another, with commas.
};

/// `path` is the command as typed, such as "qipan game play".
Suggestion suggestion_for(const Parameter& parameter, const Command& command,
                          std::string_view path);

}  // namespace qipan::cli
