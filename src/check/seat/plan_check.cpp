#include "check/seat/plan_check.hpp"

#include <algorithm>

#include "board/answers.hpp"
#include "core/utf8.hpp"
#include "messages/common.hpp"
#include "messages/papers.hpp"

namespace qipan::check {
namespace {

void add_hint(Verdict& verdict, const Message& remark) {
  if (remark.empty()) return;
  verdict.hint = verdict.hint.empty() ? remark : msg::with_advice(verdict.hint, remark);
}

std::size_t count_used(const std::vector<Placed>& placed) {
  return static_cast<std::size_t>(std::count_if(placed.begin(), placed.end(),
                                                [](const Placed& seat) { return !seat.is_spare; }));
}

// Returns the distance between the closest two.
std::optional<double> judge_reading(const ExamProblem& problem, std::vector<Placed>& placed,
                                    Budget& budget) {
  if (problem.roster) judge_people(problem, placed, budget);
  const std::optional<double> closest = judge_spacing(problem, placed, budget);
  const std::size_t used = count_used(placed);
  if (!problem.roster && problem.people && used != *problem.people) {
    reject("wrong_count", msg::plan_wrong_count(used, *problem.people), 0);
  }
  if (const std::size_t spare = placed.size() - used; spare > 0 && spare < problem.spare) {
    reject("wrong_count", msg::plan_few_spares(spare, problem.spare), 0);
  }
  return closest;
}

// `apart` is a wish that no plan may be able to meet, so what is left of it is only told.
Message remark_on_neighbours(const ExamProblem& problem, const std::vector<Placed>& placed,
                             double closest, Budget& budget) {
  const std::optional<std::size_t> column = problem.roster && !problem.apart.empty()
                                                ? problem.roster->find_column(problem.apart)
                                                : std::nullopt;
  if (!column) return {};
  const std::uint64_t pairs =
      count_alike_neighbours(problem, placed, *column, kNeighbourReach * closest, budget);
  return pairs == 0 ? Message{} : msg::plan_neighbours_alike(pairs, problem.apart);
}

}  // namespace

Message seat_name(const std::vector<Room>& rooms, SeatIndex at) {
  const std::string label = excerpt(rooms[at.room].seats[at.seat].label);
  return rooms.size() == 1 ? msg::argument(label) : msg::seat_in_room(label, rooms[at.room].name);
}

void reject_seats(const std::vector<Room>& rooms, std::string kind, Message message,
                  const std::vector<Placed>& seats) {
  std::vector<Cell> cells;
  for (const Placed& seat : seats) {
    const Room& room = rooms[seat.at.room];
    const Cell cell = room.seats[seat.at.seat].cell;
    if (room.grid && (cells.empty() || cells.back() != cell)) cells.push_back(cell);
  }
  const std::uint64_t first = seats.front().entry->line;
  const std::uint64_t last = seats.back().entry->line;
  if (first != last) message = msg::also_on_line(message, first);
  reject(std::move(kind), std::move(message), last, std::move(cells));
}

void judge_plan(const ExamProblem& problem, const SavedPlan& plan, Verdict& verdict,
                Budget& budget) {
  verdict.used = plan.chosen.size();
  Readings readings = find_seats(problem.rooms, plan, budget);
  add_hint(verdict, readings.remark);
  const std::optional<double> closest = judge_reading(problem, readings.by_label, budget);
  // Whoever edits a label may leave x and y as they were, or the other way round.
  if (!readings.difference.empty()) {
    try {
      judge_reading(problem, readings.by_place, budget);
    } catch (Rejection& rejection) {
      Message& message = rejection.fault.message;
      message = msg::plan_fails_by_place(message, readings.difference);
      throw;
    }
    add_hint(verdict, msg::plan_both_readings_hold(readings.difference));
  }
  if (problem.spare > 0 && plan.spare.empty()) add_hint(verdict, msg::plan_spares_unlisted());

  std::size_t seats = 0;
  for (const Room& room : problem.rooms) seats += room.seats.size();
  const std::size_t used = count_used(readings.by_label);
  verdict.used = used;
  verdict.finding = msg::plan_holds(used, seats);
  if (closest) {
    verdict.finding = msg::plan_holds_apart(verdict.finding, *closest);
    add_hint(verdict, remark_on_neighbours(problem, readings.by_label, *closest, budget));
  }
  if (problem.roster) verdict.finding = msg::plan_holds_all(verdict.finding);
}

}  // namespace qipan::check
