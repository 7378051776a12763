// Which areas a choice of pieces can have.
#pragma once

#include <array>

#include "check/tile/tile_rules.hpp"

namespace qipan::check {

/// How many pieces there are of each size.
using CopiesBySize = std::array<Number, kMaxPieceCells + 1>;

void add_copies(CopiesBySize& copies, const PieceKind& kind, Number more);

/// Whether some of the pieces have exactly `area` cells in all.
bool can_make_area(const CopiesBySize& copies, Number area);

/// The cells of the copies that must be used, and of all that may be; `kUnlimited` at most.
Number least_area(const TileRules& rules);
Number most_area(const TileRules& rules);
/// Whether an allowed choice of copies has exactly `area` cells.
bool pieces_make_area(const TileRules& rules, Number area);
/// Whether one has the board's area, or with gaps no more.
bool area_fits(const TileRules& rules);

}  // namespace qipan::check
