// Large-neighbourhood search (Shaw, 1998).
//
// Each step lifts the pieces around a bare cell, and searches briefly for a way to lay them that
// leaves no more cells bare. The search leaves a cell bare only as a last resort, so bare cells
// drift to the end of its order. Keeping one order for many steps gathers them in a corner, where
// there come to be enough for another piece. A step's cost does not depend on the board's size.
//
// Sizes and patience are rough choices: mostly small and brief, and now and then much larger.

#include "tile/pack/local_search.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace qipan::tiling {
namespace {

// Steps of about 5 ns. What each job is charged is a rough guess.
constexpr Pace kWindowPace{200, 1 << 20};

std::size_t lowest_bit(Number mask) {
  const auto low = static_cast<std::uint64_t>(mask);
  return static_cast<std::size_t>(
      low != 0 ? std::countr_zero(low)
               : 64 + std::countr_zero(static_cast<std::uint64_t>(mask >> 64)));
}

}  // namespace

LocalSearch::LocalSearch(const Puzzle& puzzle, std::uint64_t seed)
    : floor_(puzzle), random_(seed), used_(puzzle.kinds.size()) {
  for (const Kind& kind : puzzle.kinds) {
    largest_ = std::max(largest_, kind.size());
    step_ = std::gcd(step_, kind.size());
  }
}

void LocalSearch::run(std::uint64_t goal, Effort effort, const Budget& budget) {
  if (floor_.covered() >= goal) return;
  const Puzzle& puzzle = floor_.puzzle();
  if (slots_.empty()) {
    slots_.resize(puzzle.places);
    listed_.resize(puzzle.places);
    puzzle.for_each_cell([&](Place place) { list_if_bare(place); });
  }
  const std::uint64_t last = std::min<std::uint64_t>(goal, puzzle.cell_count());
  for (Meter meter(budget, effort, kWindowPace); floor_.covered() < last && meter.left() > 0;
       meter.spend(std::exchange(work_, 0))) {
    grow_window(pick_bare_cell());
    order_window();
    relay_window();
    for (const Place place : window_) {
      slots_[place] = 0;
      list_if_bare(place);
    }
  }
}

void LocalSearch::list_if_bare(Place place) {
  if (!floor_.is_bare(place) || listed_[place]) return;
  listed_[place] = true;
  bare_.push_back(place);
}

Place LocalSearch::pick_bare_cell() {
  while (true) {
    Place& place = bare_[random_.below(bare_.size())];
    if (floor_.is_bare(place)) return place;
    listed_[place] = false;
    place = bare_.back();
    bare_.pop_back();
  }
}

/// Takes bare cells and whole pieces, breadth first.
void LocalSearch::grow_window(Place start) {
  const Puzzle& puzzle = floor_.puzzle();
  const std::size_t pieces = 4 + random_.below(random_.below(4) == 0 ? 16 : 8);
  const std::size_t room = std::min(kWindowCells, pieces * static_cast<std::size_t>(largest_));
  const auto take = [&](Place at) {
    window_.push_back(at);
    slots_[at] = 1;
  };
  window_.clear();
  lifted_.clear();
  take(start);
  for (std::size_t next = 0; next < window_.size() && window_.size() < room; ++next) {
    // A little disorder varies the window's outline.
    std::swap(window_[next],
              window_[next + random_.below(std::min<std::size_t>(8, window_.size() - next))]);
    for (const Place step : puzzle.steps) {
      const Place at = window_[next] + step;
      if (!puzzle.has(at) || slots_[at] != 0) continue;
      if (floor_.is_bare(at)) {
        if (window_.size() < room) take(at);
        continue;
      }
      const Placement piece = floor_.piece_at(at);
      if (window_.size() + puzzle.form_of(piece).size() > room) continue;
      puzzle.for_each_cell(piece, take);
      lifted_.push_back(piece);
    }
  }
}

void LocalSearch::order_window() {
  const Puzzle& puzzle = floor_.puzzle();
  if (drift_left_-- == 0) {
    drift_ = static_cast<int>(random_.below(kTurnCount));
    drift_left_ = bare_.size() * static_cast<std::uint64_t>(puzzle.rows + puzzle.cols);
  }
  const int turn = random_.below(4) == 0 ? static_cast<int>(random_.below(kTurnCount)) : drift_;
  ordered_.clear();
  for (const Place place : window_) {
    ordered_.emplace_back(turned(puzzle.square_at(place), turn, puzzle.rows, puzzle.cols), place);
  }
  std::ranges::sort(ordered_, {}, [](const auto& entry) { return entry.first; });
  for (std::size_t slot = 0; slot < window_.size(); ++slot) {
    window_[slot] = ordered_[slot].second;
    slots_[window_[slot]] = static_cast<std::uint8_t>(slot + 1);
  }
  work_ += 20 * window_.size();
}

void LocalSearch::list_options() {
  const Puzzle& puzzle = floor_.puzzle();
  options_.resize(std::max(options_.size(), window_.size()));
  for (std::vector<Option>& options : options_) options.clear();
  const auto cells_under = [&](const Form& form, Place first) -> Mask {
    if (first + form.back() >= puzzle.places) return 0;
    Mask cells = 0;
    for (const Place offset : form) {
      const int slot = slots_[first + offset];
      if (slot == 0) return 0;
      cells |= Mask{1} << (slot - 1);
    }
    return cells;
  };
  puzzle.for_each_form(0, [&](Placement next) {
    if (used_[next.kind] == puzzle.kinds[next.kind].most) return;
    const Form& form = puzzle.form_of(next);
    work_ += 3 * window_.size();
    for (const Place first : window_) {
      const Mask cells = cells_under(form, first);
      if (cells == 0) continue;
      std::vector<Option>& options = options_[lowest_bit(cells)];
      options.push_back(
          {cells, {next.kind, next.orientation, first}, static_cast<int>(form.size())});
      std::swap(options.back(), options[random_.below(options.size())]);
    }
  });
}

void LocalSearch::search(Mask free, int free_cells, int bare) {
  if (bare > most_bare_ || owed_ > free_cells) return;
  if (free == 0) {
    best_ = path_;
    most_bare_ = bare - step_;
    return;
  }
  if (--nodes_left_ < 0) return;
  const std::vector<Option>& options = options_[lowest_bit(free)];
  work_ += 4 + options.size() / 2;
  for (const Option& option : options) {
    if ((option.cells & ~free) != 0) continue;
    const Kind& kind = floor_.puzzle().kinds[option.placement.kind];
    std::uint64_t& used = used_[option.placement.kind];
    if (used == kind.most) continue;
    const int paid = used < kind.least ? option.size : 0;
    ++used;
    owed_ -= paid;
    path_.push_back(option.placement);
    search(free & ~option.cells, free_cells - option.size, bare);
    path_.pop_back();
    owed_ += paid;
    --used;
    if (bare > most_bare_ || nodes_left_ < 0) return;
  }
  search(free & (free - 1), free_cells - 1, bare + 1);
}

void LocalSearch::relay_window() {
  const std::vector<Kind>& kinds = floor_.puzzle().kinds;
  const auto cells = static_cast<int>(window_.size());
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) used_[kind] = floor_.used(kind);
  work_ += kinds.size();
  owed_ = 0;
  most_bare_ = cells;
  for (const Placement& piece : lifted_) {
    most_bare_ -= kinds[piece.kind].size();
    if (--used_[piece.kind] < kinds[piece.kind].least) owed_ += kinds[piece.kind].size();
  }
  list_options();

  best_.clear();
  nodes_left_ = cells * (random_.below(8) == 0 ? 200 : 20);
  search(~Mask{0} >> (kWindowCells - window_.size()), cells, 0);
  if (best_.empty()) return;
  for (const Placement& piece : lifted_) floor_.lift(piece);
  for (const Placement& piece : best_) floor_.lay(piece);
}

}  // namespace qipan::tiling
