// The text of `--help`.
#pragma once

#include <string>

#include "command.hpp"

namespace qipan::cli {

/// `-o, --output FILE`.
std::string spelling(const Parameter& parameter);
/// `qipan judge solve PRESET [INPUT] [OPTIONS]`.
std::string usage_line(const Command& command, const std::string& path);
std::string help_text(const Command& command, const std::string& path, Language language);

}  // namespace qipan::cli
