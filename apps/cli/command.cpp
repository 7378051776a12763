#include "command.hpp"

#include "messages/cli.hpp"
#include "messages/cli_input.hpp"

namespace qipan::cli {

const std::vector<Parameter>& common_parameters() {
  static const std::vector<Parameter> parameters{
      {"--format", "NAME", msg::help_format},
      {"--output", "FILE", msg::help_output, false, "-o"},
      {"--color", "WHEN", msg::help_color},
      {"--threads", "N", msg::help_threads},
      {"--time-limit", "SECONDS", msg::help_time_limit},
      {"--memory-limit", "SIZE", msg::help_memory_limit},
      {"--seed", "N", msg::help_seed},
      {"--lang", "en|zh", msg::help_lang},
      {"--encoding", "NAME", msg::help_encoding},
      {"--hidden-rows", "HOW", msg::help_hidden_rows},
      {"--quiet", "", msg::help_quiet, false, "-q"},
      {"--verbose", "", msg::help_verbose, false, "-v"},
      {"--help", "", msg::help_help, false, "-h"},
      {"--version", "", msg::help_version},
  };
  return parameters;
}

Command root_command() {
  return {
      .name = "qipan",
      .about = msg::about_qipan,
      .examples = {"qipan tile 8 --missing 3,3", "qipan seat 15x57", "qipan game analyze 3,5,8"},
      .commands = {tile_command(), seat_command(), game_command(), check_command(), judge_command(),
                   pieces_command(), merge_command(), completion_command(), manual_command()}};
}

}  // namespace qipan::cli
