// What the process finds around it: signals, the locale and the terminal.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "qipan/basics.hpp"

namespace qipan::cli {

/// Ctrl-C becomes a request to stop, and a closed pipe or a file size limit a failed write.
void handle_signals();
bool stop_requested();
unsigned stops_requested();

/// From `--lang`, or else the locale. It is needed before parsing, to complain about usage.
Language choose_language(std::span<const std::string> words);

/// The width of standard output, if it is a terminal.
std::optional<std::size_t> terminal_columns();
bool errors_go_to_terminal();
bool color_is_welcome();

void print_error(std::string_view text);

}  // namespace qipan::cli
