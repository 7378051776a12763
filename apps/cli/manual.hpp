// The manual page, in the `man` macros of roff.
#pragma once

#include <string>

#include "command.hpp"

namespace qipan::cli {

std::string manual_page(Language language);

}  // namespace qipan::cli
