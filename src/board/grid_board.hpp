// Rooms as boards.
#pragma once

#include "qipan/exam.hpp"

namespace qipan {

/// Each of `seats` has a `cell`, and they come in reading order.
template <class Seats>
Board board_of(const RoomGrid& grid, const Seats& seats) {
  Board board(grid.rows, grid.cols);
  auto next = seats.begin();
  for (Cell cell; cell.row < grid.rows; ++cell.row) {
    for (cell.col = 0; cell.col < grid.cols; ++cell.col) {
      if (next != seats.end() && next->cell == cell) {
        ++next;
      } else {
        board.remove(cell);
      }
    }
  }
  return board;
}

/// The board of a problem that has one bare room, a rule and nothing else; otherwise null.
const Board* bare_board(const ExamProblem& problem);

/// With no bare room left.
inline ExamProblem with_seats_listed(ExamProblem problem) {
  list_seats(problem.rooms);
  return problem;
}

}  // namespace qipan
