#include "seat/exam/whole_rectangle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "seat/classic_layout.hpp"
#include "seat/farthest_sum.hpp"

namespace qipan::seating {
namespace {

// Each desk's farthest partner is in a corner of the room.
std::string sum_to_corners(const ExamPlan& plan, const RoomGrid& grid,
                           const ClassicLayout& layout) {
  const std::array<Cell, 4> corners{
      {{0, 0}, {0, grid.cols - 1}, {grid.rows - 1, 0}, {grid.rows - 1, grid.cols - 1}}};
  long double sum = 0;
  for (const ChosenSeat& chosen : plan.chosen) {
    const Cell cell = plan.seat_at(chosen.at).cell;
    double farthest = 0;
    for (const Cell corner : corners) {
      if (!layout.keeps(corner)) continue;
      farthest =
          std::max(farthest, std::hypot(static_cast<double>(cell.col - corner.col) * grid.pitch.x,
                                        static_cast<double>(cell.row - corner.row) * grid.pitch.y));
    }
    sum += farthest;
  }
  return fmt::format("{:.9f}", static_cast<double>(sum));
}

}  // namespace

bool is_whole_rectangle(const ExamProblem& problem) {
  const Room& room = problem.rooms.front();
  return problem.rooms.size() == 1 && room.grid && !room.seats.empty() &&
         std::ssize(room.seats) == room.grid->rows * room.grid->cols &&
         problem.rule_in_force() == Rule::King && !problem.walkways && !problem.keep;
}

void seat_whole_rectangle(ExamPlan& plan) {
  const Room& room = plan.problem.rooms.front();
  const RoomGrid grid = room.grid.value_or(RoomGrid{});
  const ClassicLayout layout(grid.rows, grid.cols);
  for (std::size_t seat = 0; seat < room.seats.size(); ++seat) {
    if (layout.keeps(room.seats[seat].cell)) plan.chosen.push_back({{0, seat}});
  }
  plan.bound = plan.chosen.size();
  plan.farthest_sum = grid.pitch.x == 1 && grid.pitch.y == 1 ? farthest_sum(grid.rows, grid.cols)
                                                             : sum_to_corners(plan, grid, layout);
}

}  // namespace qipan::seating
