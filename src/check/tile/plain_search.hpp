// The referee's own search, for claims that come with no proof.
#pragma once

#include <cstdint>
#include <string>

#include "check/tile/tile_rules.hpp"

namespace qipan::check {

/// A few seconds' work. A step is about one test of one placement.
inline constexpr std::uint64_t kSearchSteps = 2'500'000'000;

/// Both throw `Stopped` when the steps run out, or the board is too large to hold.
bool has_tiling(const TileRules& rules, Budget& budget, std::uint64_t steps = kSearchSteps);

/// In decimal. Tilings that the rules' symmetries map onto each other count once.
std::string count_tilings(const TileRules& rules, Budget& budget,
                          std::uint64_t steps = kSearchSteps);

}  // namespace qipan::check
