// The text of `--help`.
#pragma once

#include <string>

#include "command.hpp"

namespace qipan::cli {

/// `qipan judge solve PRESET [INPUT] [OPTIONS]`.
std::string usage_line(const Command& command);
std::string help_text(const Command& command, Language language);

}  // namespace qipan::cli
