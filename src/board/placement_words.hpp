// The pieces of a placement game in words; `describe` is defined beside these.
#pragma once

#include "board/puzzle.hpp"

namespace qipan {

/// Those that are left, with their numbers where they are limited.
Message list_of(const std::vector<Kind>& kinds);
bool has_stock(const std::vector<Kind>& kinds);

}  // namespace qipan
