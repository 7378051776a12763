// Rooms, rosters and plans from text, with no planner.
#pragma once

#include <algorithm>

#include "qipan/exam.hpp"
#include "support/support.hpp"

namespace qipan::test {

inline Room room_from(const std::string& text, const std::string& file = "room.csv",
                      const RoomOptions& options = {}) {
  StringInput input(text, file);
  return read_rooms(input, options).front();
}

inline Roster roster_from(const std::string& text, const RosterOptions& options = {}) {
  StringInput input(text, "roster.csv");
  return read_roster(input, options);
}

/// The roster's people, if there is one, take `seats` in order.
inline ExamPlan plan_with(const ExamProblem& problem, const std::vector<SeatIndex>& seats,
                          const std::vector<SeatIndex>& spare = {}) {
  ExamPlan plan;
  plan.problem = problem;
  for (const Room& room : problem.rooms) {
    plan.rooms.push_back({room.seats.size()});
    plan.seats.value += room.seats.size();
  }
  for (const SeatIndex at : seats) {
    plan.chosen.push_back({at, problem.roster ? std::optional(plan.chosen.size()) : std::nullopt});
    ++plan.rooms[at.room].used;
  }
  std::sort(plan.chosen.begin(), plan.chosen.end(),
            [](const ChosenSeat& a, const ChosenSeat& b) { return a.at < b.at; });
  plan.spare = spare;
  for (const SeatIndex at : spare) ++plan.rooms[at.room].spare;
  plan.bound = plan.used = seats.size();
  plan.removed = plan.seats - plan.used;
  return plan;
}

}  // namespace qipan::test
