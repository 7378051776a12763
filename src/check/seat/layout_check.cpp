#include "check/seat/layout_check.hpp"

#include <algorithm>
#include <cmath>

#include "board/answers.hpp"
#include "check/kernel/spacing_referee.hpp"
#include "check/seat/claims.hpp"
#include "check/spots.hpp"
#include "messages/check.hpp"
#include "messages/common.hpp"

namespace qipan::check {
namespace {

bool is_classic(const SeatProblem& problem) {
  return problem.room.gaps().empty() && problem.rule == Rule::King && !problem.min_distance;
}

double least_square_distance(const SeatProblem& problem) {
  if (problem.min_distance) return std::pow(*problem.min_distance * (1 - kDistanceSlack), 2);
  if (problem.rule == Rule::King) return 4;
  return problem.rule == Rule::Rook ? 2 : 1;
}

[[noreturn]] void reject_cells(const SeatProblem& problem, const referee::Finding& finding,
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

std::string room_name_of(const SeatProblem& problem) {
  if (!problem.name.empty()) return problem.name;
  return std::to_string(problem.room.rows()) + 'x' + std::to_string(problem.room.cols());
}

bool needs_list_of_seats(const SeatProblem& problem, const SeatAnswer& answer) {
  const bool is_drawn = !answer.drawings.empty();
  const bool claims_best = answer.find("bound") != nullptr || answer.find("status") != nullptr;
  return !answer.plan.chosen.empty() || !answer.plan.spare.empty() || !answer.pairs.empty() ||
         !answer.changes.empty() || answer.find("spare_seats") != nullptr ||
         (is_drawn && (answer.has_list || !answer.drawings.front().spare.empty())) ||
         (problem.room.bounds().area() <= kMaxSeats &&
          ((claims_best && !is_classic(problem)) || answer.find("every_other_seat") != nullptr ||
           answer.find("moved") != nullptr));
}

void judge_layout(const SeatProblem& problem, SeatAnswer answer,
                  const std::vector<std::string>& differences, Verdict& verdict, Budget& budget) {
  if (problem.min_distance && !(*problem.min_distance > 0)) {
    throw Error(msg::not_positive_number(*problem.min_distance));
  }
  const Board& board = problem.room;
  std::vector<StatedCell>& cells = answer.drawings.empty() ? answer.cells : answer.drawings[0].used;
  SeatFacts facts{.rooms = {{room_name_of(problem), board.cell_count(), cells.size()}},
                  .grid = RoomGrid{board.rows(), board.cols()},
                  .is_classic = is_classic(problem),
                  .differences = differences};
  SeatClaims claims(answer, verdict);
  judge_rooms(facts, claims);
  for (const auto& [cell, line] : cells) {
    if (!board.contains(cell)) reject("no_such_seat", msg::no_such_seat(cell), line, {cell});
  }
  if (answer.has_layout()) verdict.used = cells.size();
  if (!std::is_sorted(cells.begin(), cells.end())) std::sort(cells.begin(), cells.end());
  referee::SpacingReferee spacing(least_square_distance(problem));
  for (const auto& [cell, line] : cells) {
    budget.tick();
    if (const referee::Finding fault = spacing.add(spot_of(cell)))
      reject_cells(problem, fault, line);
  }
  if (claims.has("min_distance")) facts.rooms.front().closest = closest_cells(cells, budget);
  facts.cells = [&] {
    std::vector<Cell> used;
    used.reserve(cells.size());
    for (const StatedCell& one : cells) used.push_back(one.cell);
    return used;
  };
  verdict.finding = msg::layout_found(cells.size(), board.cell_count());
  judge_figures(std::move(facts), claims, verdict, budget);
}

}  // namespace qipan::check
