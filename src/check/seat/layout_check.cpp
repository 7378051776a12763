// Judges the layout of a bare board cell by cell, without listing the board's seats.

#include <algorithm>
#include <cmath>

#include "board/answers.hpp"
#include "check/kernel/spacing_referee.hpp"
#include "check/seat/plan_check.hpp"
#include "check/spots.hpp"
#include "messages/check.hpp"

namespace qipan::check {
namespace {

double least_square_distance(const ExamProblem& problem) {
  if (problem.min_distance) return std::pow(*problem.min_distance * (1 - kDistanceSlack), 2);
  if (problem.rule_in_force() == Rule::King) return 4;
  return problem.rule_in_force() == Rule::Rook ? 2 : 1;
}

[[noreturn]] void reject_cells(const ExamProblem& problem, const referee::Finding& finding,
                               std::uint64_t line) {
  const std::vector<Cell> cells = cells_of(finding);
  if (finding.code == referee::Code::SeatRepeated) {
    reject("seat_repeated", msg::seat_repeated(cells[0]), line, cells);
  }
  if (problem.min_distance) {
    const double distance =
        std::sqrt(referee::SpacingReferee::square_distance(finding.spots[0], finding.spots[1]));
    reject("too_close", msg::too_close(cells[0], cells[1], distance, *problem.min_distance), line,
           cells);
  }
  reject("too_close",
         finding.code == referee::Code::SharedEdge ? msg::share_edge(cells[0], cells[1])
                                                   : msg::share_corner(cells[0], cells[1]),
         line, cells);
}

// In each row within reach, only the cells on either side of a column can be the closest.
std::optional<double> closest_cells(const std::vector<StatedCell>& cells, Budget& budget) {
  std::optional<double> least;
  const auto from = [&](auto start, Cell cell) {
    return std::lower_bound(start, cells.end(), StatedCell{cell});
  };
  for (auto one = cells.begin(); one != cells.end(); ++one) {
    const auto measure = [&](Cell other) {
      return referee::SpacingReferee::square_distance(spot_of(one->cell), spot_of(other));
    };
    for (auto row = one + 1; row != cells.end(); row = from(row, {row->cell.row + 1, 0})) {
      budget.tick();
      if (least && measure({row->cell.row, one->cell.col}) >= least) break;
      const auto right = from(row, {row->cell.row, one->cell.col});
      for (const auto near : {std::max(right - 1, row), std::min(right, cells.end() - 1)}) {
        least = std::min(measure(near->cell), least.value_or(measure(near->cell)));
      }
    }
  }
  return least ? std::optional(std::sqrt(*least)) : std::nullopt;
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
  if (!std::is_sorted(cells.begin(), cells.end())) std::sort(cells.begin(), cells.end());
  referee::SpacingReferee spacing(least_square_distance(problem));
  for (const auto& [cell, line] : cells) {
    budget.tick();
    if (const referee::Finding fault = spacing.add(spot_of(cell)))
      reject_cells(problem, fault, line);
  }
  if (claims.has("min_distance")) facts.rooms.front().closest = closest_cells(cells, budget);
  facts.cells = [&cells] {
    std::vector<Cell> used;
    used.reserve(cells.size());
    for (const StatedCell& one : cells) used.push_back(one.cell);
    return used;
  };
  verdict.finding = msg::layout_found(cells.size(), board.cell_count());
}

}  // namespace qipan::check
