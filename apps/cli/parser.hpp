// The words of a command line, sorted by getopt into a command and its options.
#pragma once

#include <span>
#include <string>

#include "command.hpp"

namespace qipan::cli {

struct Invocation {
  const Command* command = nullptr;
  bool wants_help = false;
  bool wants_version = false;
  Data::Record options{};  ///< Where one stands twice, the later counts.
  std::string config{};
  Data::Record stored{};  ///< In that file.
};

/// Throws `Error` for bad usage. With `--help` or `--version`, nothing need be complete.
Invocation parse(std::span<const std::string> words);

}  // namespace qipan::cli
