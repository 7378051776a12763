// Which areas a choice of pieces can have.
#pragma once

#include <array>

#include "qipan/pieces.hpp"

namespace qipan::check {

/// How many pieces there are of each size.
using CopiesBySize = std::array<Number, kMaxPieceCells + 1>;

/// Whether some of the pieces have exactly `area` cells in all.
bool can_make_area(const CopiesBySize& copies, Number area);

}  // namespace qipan::check
