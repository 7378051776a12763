#include "tile/pack/layout.hpp"

#include <algorithm>
#include <numeric>

#include "tile/refute/neighbours.hpp"

namespace qipan::tiling {

std::uint64_t Layout::bytes_for(const Puzzle& puzzle) {
  int smallest = kMaxPieceCells;
  for (const Kind& kind : puzzle.kinds) smallest = std::min(smallest, kind.size());
  return puzzle.open.size() * (8 + 2 * sizeof(Placement) / static_cast<std::size_t>(smallest));
}

Layout::Layout(const Puzzle& puzzle)
    : puzzle_(&puzzle), owners_(puzzle.open.size(), kNobody), used_(puzzle.kinds.size()) {}

bool Layout::has_room_for(const Placement& placement) const {
  if (used_[placement.kind] == puzzle_->kinds[placement.kind].most) return false;
  const std::vector<Square>& squares = puzzle_->shape_of(placement).squares;
  return std::all_of(squares.begin(), squares.end(), [&](Square square) {
    return is_bare({placement.corner.row + square.row, placement.corner.col + square.col});
  });
}

void Layout::assign(const Placement& placement, std::uint32_t owner) {
  puzzle_->for_each_square(placement, [&](Square at) { owners_[puzzle_->index_of(at)] = owner; });
}

void Layout::lay(const Placement& placement) {
  assign(placement, static_cast<std::uint32_t>(tiling_.size()));
  tiling_.push_back(placement);
  ++used_[placement.kind];
  covered_ += puzzle_->shape_of(placement).squares.size();
}

void Layout::lift(const Placement& placement) {
  const std::vector<Square>& squares = puzzle_->shape_of(placement).squares;
  const std::uint32_t slot = owners_[puzzle_->index_of(
      {placement.corner.row, placement.corner.col + squares.front().col})];
  assign(tiling_.back(), slot);
  assign(placement, kNobody);
  --used_[placement.kind];
  covered_ -= squares.size();
  tiling_[slot] = tiling_.back();
  tiling_.pop_back();
}

int Layout::contact_of(const Placement& placement) const {
  int contact = 0;
  puzzle_->for_each_square(placement, [&](Square at) {
    for (const Square next : neighbours_of(at)) contact += is_bare(next) ? 0 : 1;
  });
  return contact;
}

void Layout::fill(const Budget& budget) {
  const std::vector<Kind>& kinds = puzzle_->kinds;
  std::vector<std::uint16_t> left(kinds.size());
  std::iota(left.begin(), left.end(), 0);
  std::stable_sort(left.begin(), left.end(),
                   [&](std::size_t a, std::size_t b) { return kinds[a].size() > kinds[b].size(); });

  std::uint64_t tries = 0;
  for (Square at; at.row < puzzle_->rows && !left.empty(); ++at.row) {
    for (at.col = 0; at.col < puzzle_->cols; ++at.col) {
      if (!is_bare(at)) continue;
      Placement best;
      int most_contact = -1;
      for (const std::uint16_t kind : left) {
        if (most_contact >= 0 && kinds[kind].size() < kinds[best.kind].size()) break;
        for (Placement next{kind}; next.orientation < kinds[kind].orientations.size();
             ++next.orientation) {
          if (++tries % (1 << 16) == 0) budget.poll();
          next.corner = {at.row, at.col - puzzle_->shape_of(next).squares.front().col};
          const int contact = has_room_for(next) ? contact_of(next) : -1;
          if (contact <= most_contact) continue;
          best = next;
          most_contact = contact;
        }
      }
      if (most_contact < 0) continue;
      lay(best);
      if (used_[best.kind] == kinds[best.kind].most) std::erase(left, best.kind);
    }
  }
}

}  // namespace qipan::tiling
