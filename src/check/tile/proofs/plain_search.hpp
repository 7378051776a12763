// The referee's own search, for claims that come with no proof.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "check/tile/tile_rules.hpp"

namespace qipan::check {

/// A few seconds' work, which is what a person will wait for a verdict. It is counted in steps, of
/// about one test of one placement, so that the verdict is the same on every machine.
inline constexpr std::uint64_t kSearchSteps = 2'500'000'000;

/// For a claim that the answer does not stand or fall by, such as a packing's bound.
inline constexpr std::uint64_t kSideSteps = kSearchSteps / 4;

/// How many cells may stay bare, where gaps are allowed.
struct BareRange {
  Number least = 0;
  Number most = kUnlimited;
};

/// These three are empty when the steps run out, or the board is too large to hold.
std::optional<bool> has_tiling(const TileRules& rules, Budget& budget,
                               std::uint64_t steps = kSearchSteps, BareRange bare = {});

/// By the area, or what is known of L-trominoes, and only then by a search.
std::optional<bool> tiling_exists(const TileRules& rules, Budget& budget,
                                  std::uint64_t steps = kSearchSteps);

/// In decimal; of the best packings, if the problem packs. Tilings that the rules' symmetries map
/// onto each other count once.
std::optional<std::string> count_tilings(const TileRules& rules, Budget& budget,
                                         std::uint64_t steps = kSearchSteps);

/// Whether the pieces are L-trominoes, on one of the rectangles that they are known not to cover.
bool is_known_exception(const TileRules& rules);

}  // namespace qipan::check
