#include "check/seat/layout_check.hpp"

#include <algorithm>
#include <cmath>

#include "check/kernel/spacing_referee.hpp"
#include "check/spots.hpp"
#include "messages/check.hpp"
#include "messages/common.hpp"

namespace qipan::check {
namespace {

constexpr std::size_t kMostSeats = std::size_t{1} << 25;
// Lets a distance typed to ten digits, such as 2.828427125, mean the exact one.
constexpr double kTolerance = 1e-9;

}  // namespace

LayoutCheck::LayoutCheck(const SeatProblem& problem, Budget& budget)
    : problem_(problem), budget_(budget) {
  if (problem.min_distance && !(*problem.min_distance > 0)) {
    throw Error(msg::not_positive_number(*problem.min_distance));
  }
}

void LayoutCheck::seat(Cell cell, std::uint64_t line) {
  if (!problem_.room.contains(cell)) reject("no_such_seat", msg::no_such_seat(cell), line, {cell});
  if (entries_.size() == kMostSeats) throw Error(msg::too_many_items(kMostSeats));
  budget_.tick();
  budget_.require_memory(entries_.size() * (sizeof(Entry) + sizeof(std::int64_t)));
  entries_.push_back({cell, line});
}

double LayoutCheck::least_square_distance() const {
  if (problem_.min_distance) return std::pow(*problem_.min_distance * (1 - kTolerance), 2);
  if (problem_.rule == Rule::King) return 4;
  return problem_.rule == Rule::Rook ? 2 : 1;
}

void LayoutCheck::finish(Verdict& verdict) {
  verdict.used = entries_.size();
  if (!std::is_sorted(entries_.begin(), entries_.end()))
    std::sort(entries_.begin(), entries_.end());
  referee::SpacingReferee spacing(least_square_distance());
  for (const Entry& entry : entries_) {
    budget_.tick();
    if (const referee::Finding fault = spacing.add(spot_of(entry.cell))) report(fault, entry.line);
  }
  verdict.finding = msg::layout_found(entries_.size(), problem_.room.cell_count());
}

void LayoutCheck::report(const referee::Finding& finding, std::uint64_t line) const {
  const std::vector<Cell> cells = cells_of(finding);
  if (finding.code == referee::Code::SeatRepeated) {
    reject("seat_repeated", msg::seat_repeated(cells[0]), line, cells);
  }
  if (problem_.min_distance) {
    const double distance =
        std::sqrt(referee::SpacingReferee::square_distance(finding.spots[0], finding.spots[1]));
    reject("too_close", msg::too_close(cells[0], cells[1], distance, *problem_.min_distance), line,
           cells);
  }
  reject("too_close",
         finding.code == referee::Code::SharedEdge ? msg::share_edge(cells[0], cells[1])
                                                   : msg::share_corner(cells[0], cells[1]),
         line, cells);
}

}  // namespace qipan::check
