// Small seating problems, and a plain search through all their plans.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "qipan/exam.hpp"
#include "support/support.hpp"

namespace qipan::test {

inline Room grid_room(const std::string& size, const std::string& name = "room") {
  return room_of(parse_board(size), name);
}

/// Columns id, class, lefty, aisle and seat, with no needs yet.
inline Roster roster_of(std::size_t people, std::size_t classes = 1) {
  Roster table{{"id", "class", "lefty", "aisle", "seat"}, {}, "roster.csv"};
  for (std::size_t i = 0; i < people; ++i) {
    table.people.push_back(
        {{"p" + std::to_string(i), std::to_string(i % classes), "", "", ""}, i + 2});
  }
  return make_roster(table);
}

/// `plan_exam`, after the values of the roster have been changed.
inline ExamPlan plan_edited(ExamProblem problem, const Limits& limits = {}) {
  if (problem.roster) problem.roster = make_roster(*problem.roster, problem.roster->options);
  return plan_exam(problem, limits);
}

inline constexpr std::size_t kLefty = 2;
inline constexpr std::size_t kAisle = 3;
inline constexpr std::size_t kPin = 4;

inline SavedPlan saved(const ExamPlan& plan) {
  const auto seat_of = [&](SeatIndex at) {
    const RoomSeat& seat = plan.seat_at(at);
    return SavedSeat{plan.problem.rooms[at.room].name, seat.label, seat.x, seat.y};
  };
  SavedPlan file;
  for (const ChosenSeat& chosen : plan.chosen) {
    file.chosen.push_back(seat_of(chosen.at));
    if (!chosen.person || !plan.problem.roster) continue;
    file.chosen.back().columns = plan.problem.roster->columns;
    file.chosen.back().values = plan.problem.roster->people[*chosen.person].values;
  }
  for (const SeatIndex at : plan.spare) file.spare.push_back(seat_of(at));
  return file;
}

/// One or two small rooms with holes and attributes, under any rule, with a few needy people.
inline ExamProblem random_exam(Random& random) {
  ExamProblem problem;
  const std::int64_t rooms = 1 + pick(random, 2);
  for (std::int64_t i = 0; i < rooms; ++i) {
    Room room = room_of(Board(1 + pick(random, 3), 2 + pick(random, rooms == 1 ? 4 : 2)),
                        "r" + std::to_string(i));
    room.attributes = {"lefty", "aisle"};
    if (random.coin()) room.seats.erase(room.seats.begin() + pick(random, std::ssize(room.seats)));
    for (RoomSeat& seat : room.seats) {
      if (random.below(3) == 0) seat.attributes.emplace_back("lefty");
      if (random.coin()) seat.attributes.emplace_back("aisle");
    }
    problem.rooms.push_back(std::move(room));
  }
  const std::int64_t rule = pick(random, 5);
  if (rule < 3) problem.rule = static_cast<Rule>(rule);
  if (rule == 3) problem.min_distance = 2.2;
  problem.walkways = random.below(5) == 0;
  Roster& roster = problem.roster.emplace(roster_of(1 + random.below(5), 2));
  for (Person& person : roster.people) {
    if (random.below(5) == 0) person.values[kLefty] = "yes";
    if (random.below(4) == 0) person.values[kAisle] = "TRUE";
    const Room& room = problem.rooms[random.below(problem.rooms.size())];
    if (random.below(8) == 0)
      person.values[kPin] = room.name + ':' + room.seats[random.below(room.seats.size())].label;
  }
  problem.seed = random.next();
  return problem;
}

/// The rules, written out again without any of the planner's code.
class PlainExam {
 public:
  explicit PlainExam(const ExamProblem& problem) : problem_(problem) {}

  double distance(SeatIndex a, SeatIndex b) const {
    return a.room != b.room ? HUGE_VAL : std::hypot(at(a).x - at(b).x, at(a).y - at(b).y);
  }

  bool go_together(SeatIndex a, SeatIndex b) const {
    if (a.room != b.room) return true;
    const std::int64_t down = std::abs(at(a).cell.row - at(b).cell.row);
    const std::int64_t across = std::abs(at(a).cell.col - at(b).cell.col);
    if (a == b || (problem_.walkways && down % 2 == 1)) return false;
    if (problem_.min_distance) return distance(a, b) >= *problem_.min_distance - 1e-9;
    if (problem_.rule_in_force() == Rule::King) return std::max(down, across) > 1;
    return problem_.rule_in_force() == Rule::None || down + across > 1;
  }

  bool suits(std::size_t person, SeatIndex seat) const {
    if (!problem_.roster) return true;
    const std::vector<std::string>& values = problem_.roster->people[person].values;
    const auto lacks = [&](std::size_t column, const char* name) {
      return !values[column].empty() &&
             std::count(at(seat).attributes.begin(), at(seat).attributes.end(), name) == 0;
    };
    return !lacks(kLefty, "lefty") && !lacks(kAisle, "aisle") &&
           (values[kPin].empty() || values[kPin] == name_of(seat));
  }

  std::string name_of(SeatIndex seat) const {
    return problem_.rooms[seat.room].name + ':' + at(seat).label;
  }

  testing::AssertionResult accepts(const ExamPlan& plan, std::size_t people) const {
    std::vector<SeatIndex> seats = plan.spare;
    std::vector<bool> seated(people);
    if (plan.chosen.size() != people)
      return testing::AssertionFailure()
             << plan.chosen.size() << " seated: " << plan.reason.english;
    for (const ChosenSeat& chosen : plan.chosen) {
      seats.push_back(chosen.at);
      if (!problem_.roster) continue;
      const std::size_t person = chosen.person.value_or(people);
      if (person >= people || seated[person] || !suits(person, chosen.at)) {
        return testing::AssertionFailure() << "the wrong person has " << name_of(chosen.at);
      }
      seated[person] = true;
    }
    for (std::size_t i = 0; i < seats.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (!go_together(seats[i], seats[j])) {
          return testing::AssertionFailure() << name_of(seats[i]) << " and " << name_of(seats[j]);
        }
      }
    }
    return testing::AssertionSuccess();
  }

  /// Visits each valid plan as the seat of each person.
  void each_plan(std::size_t people,
                 const std::function<void(const std::vector<SeatIndex>&)>& visit) {
    if (seats_.size() == people) {
      visit(seats_);
      return;
    }
    for (std::size_t room = 0; room < problem_.rooms.size(); ++room) {
      for (std::size_t seat = 0; seat < problem_.rooms[room].seats.size(); ++seat) {
        const SeatIndex next{room, seat};
        const auto allows = [&](SeatIndex other) { return go_together(other, next); };
        if (!problem_.roster && !seats_.empty() && next < seats_.back()) continue;
        if (!suits(seats_.size(), next) || !std::all_of(seats_.begin(), seats_.end(), allows))
          continue;
        seats_.push_back(next);
        each_plan(people, visit);
        seats_.pop_back();
      }
    }
  }

  /// The largest least distance; 0 if there is no plan.
  double widest(std::size_t people) {
    double best = 0;
    each_plan(people, [&](const std::vector<SeatIndex>& seats) {
      double least = HUGE_VAL;
      for (std::size_t i = 0; i < seats.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) least = std::min(least, distance(seats[i], seats[j]));
      }
      best = std::max(best, least);
    });
    return best;
  }

 private:
  const RoomSeat& at(SeatIndex seat) const { return problem_.rooms[seat.room].seats[seat.seat]; }

  const ExamProblem& problem_;
  std::vector<SeatIndex> seats_;
};

}  // namespace qipan::test
