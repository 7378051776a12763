// Scripts that teach a shell the commands, their flags and the flags' values.
#pragma once

#include <string>

#include "command.hpp"

namespace qipan::cli {

std::string bash_completion();
std::string zsh_completion(Language language);
std::string fish_completion(Language language);

}  // namespace qipan::cli
