// Every tiling, one at a time.
#pragma once

#include <functional>

#include "qipan/tile.hpp"

namespace qipan::tiling {

/// As `for_each_tiling`. The result holds no tiling, but has the proof if there is none.
TileResult list_tilings(const TileProblem& problem,
                        const std::function<void(const TileResult&)>& visit, const Limits& limits);

}  // namespace qipan::tiling
