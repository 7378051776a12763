#include "tile/frontier/course.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace qipan::tiling::frontier {
namespace {

// A square's line, and its place along that line. Earlier squares compare less.
std::pair<int, int> position_on(Course course, Square square) {
  if (course == Course::Rows) return {square.row, square.col};
  if (course == Course::Columns) return {square.col, square.row};
  return {square.row + (course == Course::Diagonals ? square.col : -square.col), square.row};
}

auto ends_of(const Shape& shape, Course course) {
  return std::ranges::minmax(shape.squares, {}, [&](Square at) { return position_on(course, at); });
}

// How many lines past its first a piece can reach.
std::size_t reach_of(const Puzzle& puzzle, Course course) {
  int reach = 0;
  for (const Kind& kind : puzzle.kinds) {
    for (const Shape& shape : kind.orientations) {
      if (!puzzle.has_room_for(shape)) continue;
      const auto [first, last] = ends_of(shape, course);
      reach = std::max(reach, position_on(course, last).first - position_on(course, first).first);
    }
  }
  return static_cast<std::size_t>(reach);
}

std::vector<std::uint32_t> cells_by_line(const Puzzle& puzzle, Course course) {
  std::vector<std::uint32_t> lines(static_cast<std::size_t>(puzzle.rows + puzzle.cols));
  const int offset = course == Course::Antidiagonals ? puzzle.cols : 0;
  puzzle.box.for_each([&](Square at) {
    const int line = position_on(course, at).first + offset;
    lines[static_cast<std::size_t>(line)] += puzzle.open[puzzle.index_of(at)];
  });
  return lines;
}

}  // namespace

Route best_route(const Puzzle& puzzle) {
  Route best;
  std::pair least{std::numeric_limits<double>::max(), std::size_t{0}};
  for (const Course course :
       {Course::Rows, Course::Columns, Course::Diagonals, Course::Antidiagonals}) {
    const std::vector<std::uint32_t> lines = cells_by_line(puzzle, course);
    const std::size_t reach = reach_of(puzzle, course);
    // A cell spanned is taken to give half a bit, roughly. Pieces stick out further across a
    // diagonal, so more of its patterns occur. Checkpoints depend on the outcome.
    const bool slants = course == Course::Diagonals || course == Course::Antidiagonals;
    const std::size_t eighths = slants && reach > 1 ? 5 : 4;
    Route route{course};
    double cost = 0;  // sums of exact terms, so every platform chooses alike
    std::size_t spanned = 0;
    for (std::size_t line = 0; line < lines.size(); ++line) {
      spanned += lines[line];
      if (line >= reach) spanned -= lines[line - reach];
      route.width = std::max(route.width, spanned);
      const auto bits = static_cast<int>(std::min<std::size_t>(spanned * eighths / 8, 900));
      if (lines[line] != 0) cost += std::ldexp(lines[line], bits);
    }
    if (std::pair{cost, route.width} < least) {
      least = {cost, route.width};
      best = route;
    }
  }
  return best;
}

void for_each_cell_on(Course course, const Puzzle& puzzle,
                      const std::function<void(Place)>& visit) {
  const auto try_square = [&](Square at) {
    if (puzzle.has(at)) visit(puzzle.index_of(at));
  };
  const int rows = puzzle.rows;
  const int cols = puzzle.cols;
  if (course == Course::Rows) return puzzle.for_each_cell(visit);
  if (course == Course::Columns) {
    return Box::of_size(cols, rows).for_each([&](Square at) { try_square({at.col, at.row}); });
  }
  for (int line = 0; line < rows + cols - 1; ++line) {
    for (int row = std::max(0, line - cols + 1); row <= std::min(line, rows - 1); ++row) {
      try_square({row, course == Course::Diagonals ? line - row : cols - 1 - (line - row)});
    }
  }
}

Place entry_of(Placement piece, Course course, const Puzzle& puzzle) {
  const Shape& shape = puzzle.shape_of(piece);
  return puzzle.offset_of(ends_of(shape, course).min - shape.squares.front());
}

}  // namespace qipan::tiling::frontier
