// Scripts that teach a shell the commands, their flags and the flags' values.
#pragma once

#include <string>

#include "command.hpp"

namespace qipan::cli {

std::string bash_completion(const Command& root);
std::string zsh_completion(const Command& root, Language language);
std::string fish_completion(const Command& root, Language language);

}  // namespace qipan::cli
