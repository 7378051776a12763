// The words of a command line, sorted by getopt into a command and its options.
#pragma once

#include <span>
#include <string>

#include "command.hpp"

namespace qipan::cli {

struct Invocation {
  const Command* command = nullptr;
  /// With those of `--config` first. Where an option stands twice, the later one counts.
  Data::Record options;
  bool wants_help = false;
  bool wants_version = false;
};

/// Throws `Error` for bad usage. With `--help` or `--version`, nothing need be complete.
Invocation parse(std::span<const std::string> words);

}  // namespace qipan::cli
