// Judges the layout of a bare board cell by cell, without listing the board's seats.

#include <cmath>

#include "check/seat/plan_check.hpp"
#include "messages/check.hpp"

namespace qipan::check {
namespace {

double least_square_distance(const ExamProblem& problem) {
  if (problem.min_distance) return std::pow(*problem.min_distance * (1 - kDistanceSlack), 2);
  if (problem.rule_in_force() == Rule::King) return 4;
  return problem.rule_in_force() == Rule::Rook ? 2 : 1;
}

double square_distance(Cell a, Cell b) {
  const auto down = static_cast<double>(a.row - b.row);
  const auto across = static_cast<double>(a.col - b.col);
  return down * down + across * across;
}

// Visits pairs of the sorted `cells` whose square distance is below `reach`, which `visit` may
// lessen. In each earlier row, only the cells on either side of a column can be the closest.
template <class Visit>
void for_each_close_pair(std::span<const StatedCell> cells, const double& reach, Budget& budget,
                         const Visit& visit) {
  std::vector<const StatedCell*> row_starts;
  for (const StatedCell& one : cells) {
    budget.tick();
    if (row_starts.empty() || row_starts.back()->cell.row != one.cell.row)
      row_starts.push_back(&one);
    const auto is_close = [&](Cell other) { return square_distance(other, one.cell) < reach; };
    const StatedCell* end = &one;
    for (auto row = row_starts.rbegin(); row != row_starts.rend(); end = *row++) {
      if (!is_close({(*row)->cell.row, one.cell.col})) break;
      const StatedCell* const right = std::partition_point(
          *row, end, [&](const auto& other) { return other.cell.col < one.cell.col; });
      if (right != *row && is_close(right[-1].cell)) visit(right[-1].cell, one);
      if (right != end && is_close(right->cell)) visit(right->cell, one);
    }
  }
}

[[noreturn]] void reject_cells(const ExamProblem& problem, Cell a, Cell b, std::uint64_t line) {
  if (a == b) reject("seat_repeated", msg::seat_repeated(a), line, {a});
  const double distance = std::sqrt(square_distance(a, b));
  reject("too_close",
         problem.min_distance ? msg::too_close(a, b, distance, *problem.min_distance)
         : distance == 1      ? msg::share_edge(a, b)
                              : msg::share_corner(a, b),
         line, {a, b});
}

}  // namespace

void judge_cells(const Board& board, std::vector<StatedCell>& cells, SeatFacts& facts,
                 SeatClaims& claims, Verdict& verdict, Budget& budget) {
  const ExamProblem& problem = facts.problem;
  facts.rooms.front().used = cells.size();
  for (const auto& [cell, line] : cells) {
    if (!board.contains(cell)) reject("no_such_seat", msg::no_such_seat(cell), line, {cell});
  }
  if (claims.answer().has_layout()) verdict.used = cells.size();
  if (!std::ranges::is_sorted(cells)) std::ranges::sort(cells);
  // A cell always clashes with itself.
  const double least = std::max(1.0, least_square_distance(problem));
  for_each_close_pair(cells, least, budget, [&](Cell earlier, const StatedCell& one) {
    reject_cells(problem, earlier, one.cell, one.line);
  });
  if (claims.has("min_distance") && cells.size() > 1) {
    double closest = square_distance(cells[0].cell, cells[1].cell);
    for_each_close_pair(cells, closest, budget, [&](Cell earlier, const StatedCell& one) {
      closest = square_distance(earlier, one.cell);
    });
    facts.rooms.front().closest = std::sqrt(closest);
  }
  facts.cells = [&cells] { return mapped(cells, &StatedCell::cell); };
  verdict.finding = msg::layout_found(cells.size(), board.cell_count());
}

}  // namespace qipan::check
