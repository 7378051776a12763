// Commands as data. The parser, the help, the manual and completion all work from them.
#pragma once

#include <string_view>
#include <vector>

#include "messages/common.hpp"
#include "qipan/basics.hpp"
#include "request/arguments.hpp"

namespace qipan::cli {

class Context;
using request::Arguments;

struct Parameter {
  std::string_view name;   ///< `--flag`; or `WORD`, or `WORDS...`, known by their place.
  std::string_view value;  ///< What help calls a flag's value; empty for a switch.
  msg::Phrase<> help;
  bool required = false;
  std::string_view short_name{};

  bool is_flag() const { return name.starts_with('-'); }
};

/// Either a group of commands, or one that runs.
struct Command {
  std::string_view name;
  msg::Phrase<> about;
  std::vector<Parameter> parameters{};
  std::vector<std::string_view> examples{};
  Status (*run)(Context&) = nullptr;
  std::vector<Command> commands{};
  bool writes_folder = false;   ///< So the ending of `-o` names no format.
  bool has_own_format = false;  ///< Likewise, for a script or a manual page.
};

const std::vector<Parameter>& common_parameters();

Command tile_command();
Command pieces_command();
Command merge_command();
Command seat_command();
Command check_seat_command();
Command game_command();
Command check_game_command();
Command check_command();
Command judge_command();
Command completion_command();
Command manual_command();
Command root_command();

/// Visits `command` and all within it, each with the words that name it, such as "qipan game play".
template <class Visit>
void for_each_command(const Command& command, const Visit& visit, const std::string& outer = {}) {
  const std::string path = outer + std::string(command.name);
  visit(command, path);
  for (const Command& inner : command.commands) for_each_command(inner, visit, path + ' ');
}

}  // namespace qipan::cli
