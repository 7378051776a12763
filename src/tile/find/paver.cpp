#include "tile/find/paver.hpp"

#include <algorithm>

namespace qipan::tiling {

Paver::Paver(const Puzzle& puzzle, Meter& meter)
    : floor_(puzzle),
      meter_(meter),
      quotas_(quotas_of(puzzle)),
      bare_(static_cast<std::int64_t>(puzzle.cell_count())),
      moves_(puzzle.kinds.size()) {
  for (Placement next; next.kind < quotas_.size(); ++next.kind) {
    const Quota& quota = quotas_[next.kind];
    is_limited_.push_back(quota.most * quota.size < bare_);
    if (is_limited_.back()) limited_area_ += quota.most * quota.size;
    has_unlimited_ |= !is_limited_.back();
    preferred_.push_back(next.kind);
    const std::vector<Form>& forms = puzzle.kinds[next.kind].forms;
    for (std::size_t anchor = 0; anchor < static_cast<std::size_t>(quota.size); ++anchor) {
      for (next.orientation = 0; next.orientation < forms.size(); ++next.orientation) {
        next.first = 0 - forms[next.orientation][anchor];
        add_move(next, puzzle);
        meter.spend(static_cast<std::uint64_t>(10 * quota.size));
      }
    }
  }
}

void Paver::add_move(Placement piece, const Puzzle& puzzle) {
  Move& move = moves_[piece.kind].emplace_back(Move{piece, {}, {}});
  puzzle.for_each_cell(piece, [&](Place offset) {
    if (offset != 0) move.others.push_back(offset);
    for (const Place step : puzzle.steps) {
      if (!puzzle.covers(piece, offset + step)) move.rim.push_back(offset + step);
    }
  });
}

// A quarter of the bare cells is a rough mark of "too few".
bool Paver::is_saved(std::size_t kind) const {
  return is_limited_[kind] && has_unlimited_ && 4 * limited_area_ < bare_;
}

void Paver::count(std::size_t kind, std::int64_t copies) {
  Quota& quota = quotas_[kind];
  quota.least -= copies;
  quota.most -= copies;
  bare_ -= copies * quota.size;
  if (is_limited_[kind]) limited_area_ -= copies * quota.size;
}

void Paver::lay(Placement piece) {
  floor_.lay(piece);
  count(piece.kind, 1);
}

Placement Paver::lift(Place place) {
  const Placement piece = floor_.piece_at(place);
  floor_.lift(piece);
  count(piece.kind, -1);
  return piece;
}

bool Paver::fits(const Move& move, Place place) const {
  return std::ranges::all_of(move.others,
                             [&](Place offset) { return floor_.is_bare(place + offset); });
}

bool Paver::can_be_covered(Place place) {
  for (const std::size_t kind : preferred_) {
    if (quotas_[kind].most == 0 || is_saved(kind)) continue;
    for (const Move& move : moves_[kind]) {
      meter_.spend(1);
      if (fits(move, place)) return true;
    }
  }
  return false;
}

bool Paver::lay_greedily(Place place) {
  const auto comes_first = [&](std::size_t a, std::size_t b) {
    return std::max<std::int64_t>(quotas_[a].least, 0) * quotas_[a].size >
           std::max<std::int64_t>(quotas_[b].least, 0) * quotas_[b].size;
  };
  if (!std::is_sorted(preferred_.begin(), preferred_.end(), comes_first)) {
    std::stable_sort(preferred_.begin(), preferred_.end(), comes_first);
  }
  const auto has_a_way = [&](Place offset) {
    return !floor_.is_bare(place + offset) || can_be_covered(place + offset);
  };
  for (const std::size_t kind : preferred_) {
    if (quotas_[kind].most == 0 || is_saved(kind)) continue;
    for (const Move& move : moves_[kind]) {
      meter_.spend(1);
      if (!fits(move, place)) continue;
      lay({move.piece.kind, move.piece.orientation, place + move.piece.first});
      meter_.spend(move.rim.size());
      if (std::ranges::all_of(move.rim, has_a_way)) return true;
      lift(place);
    }
  }
  return false;
}

}  // namespace qipan::tiling
