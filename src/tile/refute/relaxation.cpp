// The linear relaxation of exact cover, with its rows added up colour by colour.
//
// Its prices are weights for the colours. Placements that cover the same colours make one column,
// and one example of each is enough, so a periodic palette gives a small program on any board.

#include "tile/refute/relaxation.hpp"

#include <algorithm>
#include <set>

#include "board/symmetry.hpp"

namespace qipan::tiling {
namespace {

// Past these, rough choices, the simplex method takes many minutes.
constexpr std::uint64_t kMostColors = 1 << 14;
constexpr std::uint64_t kMostEntries = 1 << 22;

// Rough guesses at what fits in a microsecond.
constexpr std::uint64_t kPlacesPerEffort = 512;
constexpr std::uint64_t kFitsPerEffort = 128;

bool spend(Effort& effort, Effort cost) {
  effort -= std::min(effort, cost);
  return effort > 0;
}

}  // namespace

std::vector<Palette> palettes_for(const Puzzle& puzzle) {
  std::set<int> periods{2, 3, 4};
  int extent = 1;
  for (const Kind& kind : puzzle.kinds) {
    const Shape& shape = kind.orientations.front();
    periods.insert({shape.height, shape.width, kind.size()});
    extent = std::max({extent, shape.height, shape.width});
  }
  periods.erase(1);

  const int side = std::max(puzzle.rows, puzzle.cols);
  std::vector<Palette> palettes;
  for (const int period : periods) {
    if (period < side) palettes.push_back({period, 0});
  }
  // On a large board these stand in for the last, and see what is lost along the edge.
  for (const int period : periods) {
    if (3 * (period + 2 * extent) < side) palettes.push_back({period, extent});
  }
  palettes.emplace_back();
  return palettes;
}

Relaxation::Axis::Axis(int side, Palette palette)
    : length(side), period(palette.period), margin(palette.margin), colors(period + 2 * margin) {
  if (period == 0 || colors >= length) {
    colors = period = std::max(1, length);
    margin = 0;
  }
}

int Relaxation::Axis::color_at(int position) const {
  if (position < margin) return position;
  if (position >= length - margin) return colors - (length - position);
  return margin + (position - margin) % period;
}

std::vector<Relaxation::Run> Relaxation::Axis::runs(int extent) const {
  const int last_inside = length - margin - extent;
  std::vector<Run> all;
  for (int first = 0; first + extent <= length; ++first) {
    if (first < margin || first > last_inside) {
      all.push_back({first, first, 1});
    } else if (first < margin + period) {
      all.push_back({first, last_inside, period});
    } else {
      first = last_inside;
    }
  }
  return all;
}

std::optional<Relaxation> Relaxation::of(const Puzzle& puzzle, Palette palette, Effort& effort,
                                         const Budget& budget) {
  const std::uint64_t places = puzzle.box.area();
  if (!spend(effort, 1 + places / kPlacesPerEffort)) return std::nullopt;
  Relaxation relaxation(puzzle, palette);
  int colors = relaxation.down_.colors * relaxation.across_.colors;
  if (palette.period == 0) {
    if (places > 16 * kMostColors || !spend(effort, places / 8)) return std::nullopt;
    colors = relaxation.color_orbits();
  }
  if (static_cast<std::uint64_t>(colors) > kMostColors) return std::nullopt;
  relaxation.count_cells(colors, budget);
  if (!relaxation.list_patterns(effort, budget)) return std::nullopt;
  return relaxation;
}

int Relaxation::color_orbits() {
  const std::vector<Symmetry> symmetries = Symmetry::all_of(*puzzle_);
  orbits_.assign(puzzle_->open.size(), -1);
  int colors = 0;
  puzzle_->for_each_cell([&](Place cell) {
    if (orbits_[cell] >= 0) return;
    for (const Symmetry& symmetry : symmetries) orbits_[symmetry(cell)] = colors;
    ++colors;
  });
  return colors;
}

std::size_t Relaxation::color_at(Square square) const {
  return static_cast<std::size_t>(orbits_.empty() ? down_.color_at(square.row) * across_.colors +
                                                        across_.color_at(square.col)
                                                  : orbits_[puzzle_->index_of(square)]);
}

void Relaxation::count_cells(int colors, const Budget& budget) {
  budget.poll();
  cell_counts_.assign(static_cast<std::size_t>(colors), 0);
  const std::vector<Run> columns = across_.runs(1);
  for (int row = 0; row < puzzle_->rows; ++row) {
    if (row % (1 << 18) == (1 << 18) - 1) budget.poll();
    const std::uint8_t* const open = puzzle_->open.data() + puzzle_->index_of({row, 0});
    for (const Run& run : columns) {
      std::uint32_t count = 0;
      for (int col = run.first; col <= run.last; col += run.step) count += open[col];
      if (count > 0) cell_counts_[color_at({row, run.first})] += count;
      cells_ += count;
    }
  }
}

bool Relaxation::list_patterns(Effort& effort, const Budget& budget) {
  std::uint64_t tries = 0;
  const auto find_example = [&](Placement& placement, const Run& rows, const Run& cols) {
    for (Square at{rows.first}; at.row <= rows.last; at.row += rows.step) {
      for (at.col = cols.first; at.col <= cols.last; at.col += cols.step) {
        if (++tries % kFitsPerEffort == 0 && !spend(effort, 1)) return false;
        if (tries % (1 << 14) == 0) budget.poll();
        placement = puzzle_->moved_to(at, placement);
        if (puzzle_->fits(placement)) return true;
      }
    }
    return false;
  };

  std::uint64_t columns = 0;
  std::uint64_t entries = 0;
  for (Placement next; next.kind < puzzle_->kinds.size(); ++next.kind) {
    const std::vector<Shape>& shapes = puzzle_->kinds[next.kind].orientations;
    std::set<std::vector<int>> patterns;
    for (next.orientation = 0; next.orientation < shapes.size(); ++next.orientation) {
      const std::vector<Run> across = across_.runs(shapes[next.orientation].width);
      for (const Run& rows : down_.runs(shapes[next.orientation].height)) {
        for (const Run& cols : across) {
          const bool found = find_example(next, rows, cols);
          if (!spend(effort, found ? 1 : 0)) return false;
          if (!found) continue;
          std::vector<int> colors;
          puzzle_->for_each_square(
              next, [&](Square square) { colors.push_back(static_cast<int>(color_at(square))); });
          std::sort(colors.begin(), colors.end());
          if (!patterns.insert(colors).second) continue;
          entries += colors.size() + 1;
          const std::uint64_t height = cell_counts_.size() + puzzle_->kinds.size();
          ++columns;
          if (entries > kMostEntries || !budget.allows_memory(LinearProgram::bytes_for(
                                            height + height / 4, columns, entries))) {
            return false;
          }
        }
      }
    }
    std::vector<int>& list = patterns_.emplace_back();
    for (const std::vector<int>& colors : patterns) {
      list.insert(list.end(), colors.begin(), colors.end());
    }
  }
  return true;
}

LinearProgram Relaxation::program(Goal goal) const {
  const bool gaps = puzzle_->gaps || goal == Goal::MostCovered;
  LinearProgram program;
  for (const std::int64_t count : cell_counts_) {
    const auto cells = static_cast<double>(count);
    const int row = program.add_row(gaps ? -LinearProgram::kUnbounded : cells, cells);
    if (goal != Goal::LeastMisfit) continue;
    // At a cost of 1 a cell either way, the prices stay within -1 and 1.
    program.add_column(1, {&row, 1}, -1);
    if (!gaps) program.add_column(1, {&row, 1}, 1);
  }

  for (std::size_t index = 0; index < patterns_.size(); ++index) {
    const Kind& kind = puzzle_->kinds[index];
    if (patterns_[index].empty()) continue;
    std::vector<int> rows(static_cast<std::size_t>(kind.size()));
    if (kind.least > 0 || kind.is_scarce_in(cells_)) {
      rows.push_back(program.add_row(
          static_cast<double>(std::min(kind.least, cells_ + 1)),
          kind.is_scarce_in(cells_) ? static_cast<double>(kind.most) : LinearProgram::kUnbounded));
    }
    for (auto next = patterns_[index].begin(); next != patterns_[index].end();
         next += kind.size()) {
      std::copy_n(next, kind.size(), rows.begin());
      program.add_column(goal == Goal::MostCovered ? -kind.size() : 0, rows);
    }
  }
  return program;
}

Weight Relaxation::total(std::span<const std::int64_t> weights) const {
  Weight sum = 0;
  for (std::size_t color = 0; color < cell_counts_.size(); ++color) {
    sum += Weight{weights[color]} * cell_counts_[color];
  }
  return sum;
}

std::optional<std::int64_t> Relaxation::heaviest(std::size_t kind,
                                                 std::span<const std::int64_t> weights) const {
  const int size = puzzle_->kinds[kind].size();
  std::optional<std::int64_t> most;
  for (auto next = patterns_[kind].begin(); next != patterns_[kind].end();) {
    std::int64_t sum = 0;
    for (int i = 0; i < size; ++i) sum += weights[static_cast<std::size_t>(*next++)];
    most = std::max(most.value_or(sum), sum);
  }
  return most;
}

}  // namespace qipan::tiling
