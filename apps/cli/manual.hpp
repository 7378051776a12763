// The manual page, in the `man` macros of roff.
#pragma once

#include <string>

#include "command.hpp"

namespace qipan::cli {

std::string manual_page(const Command& root, Language language);

}  // namespace qipan::cli
