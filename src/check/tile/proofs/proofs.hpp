// What the referee works out about all the tilings of a board: by the pieces' areas, by theorems
// and by its own search.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "board/answers.hpp"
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

/// These judge the claims that there are no tilings, and how many there are. Each returns the
/// finding, or throws the `Rejection`, or `Stopped` if the truth is out of reach.
Message check_impossible(const TileRules& rules, ClaimedProof proof, std::uint64_t line,
                         Claims& claims, Budget& budget);
Message check_count(const TileRules& rules, std::string_view digits, std::uint64_t line,
                    Claims& claims, Budget& budget);

}  // namespace qipan::check
