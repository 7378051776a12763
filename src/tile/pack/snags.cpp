// A bound for ragged boards of any size, from disjoint unsatisfiable cores as in MaxSAT.
//
// A short search tries to cover every cell of a zone, with pieces that may reach out of it. If it
// fails, the cells on which it branched cannot all be covered. A good packing has a bare cell in
// each such group, which shows where to look.

#include "tile/pack/snags.hpp"

#include <algorithm>

namespace qipan::tiling {
namespace {

// Rough choices. A zone gets a few milliseconds, and reaches about a piece past its bare cell.
constexpr std::uint64_t kTriesPerZone = 1 << 18;
constexpr std::uint64_t kLargestRadius = 5;
constexpr std::size_t kLooksPerBareCell = 4;

}  // namespace

void Snags::look(const Floor& best, Random& random, Effort effort, const Budget& budget) {
  const Puzzle& puzzle = trial_.puzzle();
  std::vector<Place> bare;
  puzzle.for_each_cell([&](Place place) {
    if (best.is_bare(place)) bare.push_back(place);
  });
  tries_ = Meter(budget, effort);
  for (std::size_t looks = kLooksPerBareCell * bare.size(); looks > 0 && tries_.left() > 0;
       --looks) {
    const Square centre = puzzle.square_at(bare[random.below(bare.size())]);
    const auto radius = static_cast<int>(1 + random.below(kLargestRadius));
    zone_.clear();
    Box{centre, centre}.grown(radius, puzzle.box).for_each([&](Square at) {
      if (puzzle.has(at) && !taken_[puzzle.index_of(at)]) zone_.push_back(puzzle.index_of(at));
    });
    blamed_.clear();
    last_try_ = tries_.spent() + kTriesPerZone;
    if (may_cover_zone()) continue;
    for (const Place place : blamed_) taken_[place] = true;
    ++count_;
  }
}

/// All that fit, unless there are `enough`.
Tiling Snags::covers_of(Place cell, std::size_t enough) {
  Tiling covers;
  trial_.puzzle().any_over(cell, [&](Placement piece) {
    tries_.spend();
    if (trial_.has_room_for(piece)) covers.push_back(piece);
    return covers.size() == enough;
  });
  return covers;
}

/// Once out of tries it says yes, which claims nothing.
bool Snags::may_cover_zone() {
  std::optional<Place> hardest;
  Tiling fewest;
  for (const Place place : zone_) {
    if (tries_.spent() >= last_try_) return true;
    if (!trial_.is_bare(place)) continue;
    Tiling covers = covers_of(place, hardest ? fewest.size() : SIZE_MAX);
    if (hardest && covers.size() == fewest.size()) continue;
    hardest = place;
    fewest = std::move(covers);
    if (fewest.size() <= 1) break;
  }
  if (!hardest) return true;
  blamed_.push_back(*hardest);
  return std::ranges::any_of(fewest, [&](Placement piece) {
    trial_.lay(piece);
    const bool covered = may_cover_zone();
    trial_.lift(piece);
    return covered;
  });
}

}  // namespace qipan::tiling
