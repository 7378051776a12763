// The direction in which a board is swept.
#pragma once

#include <cstddef>
#include <functional>

#include "board/puzzle.hpp"

namespace qipan::tiling::frontier {

/// Cells are taken line by line. Diagonals suit diamonds, and pieces that span few of them.
enum class Course { Rows, Columns, Diagonals, Antidiagonals };

struct Route {
  Course course = Course::Rows;
  std::size_t width = 0;  ///< About the most cells that a frontier spans.
};

/// The one that promises the fewest frontiers.
Route best_route(const Puzzle& puzzle);

/// Visits the cells in the order of the course.
void for_each_cell_on(Course course, const Puzzle& puzzle, const std::function<void(Place)>& visit);
/// The offset of the piece's cell that the course meets first.
Place entry_of(Placement piece, Course course, const Puzzle& puzzle);

}  // namespace qipan::tiling::frontier
