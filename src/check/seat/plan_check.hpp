// Judges a seating plan that a person may have edited.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "qipan/exam.hpp"

namespace qipan::check {

/// An entry of a plan, on the seat that it was found to mean.
struct Placed {
  const SavedSeat* entry = nullptr;
  SeatIndex at{};
  bool is_spare = false;
  std::optional<std::size_t> person{};  ///< In the roster, once people are judged.
};

/// Accepts, or throws the `Rejection`.
void judge_plan(const ExamProblem& problem, const SavedPlan& plan, Verdict& verdict,
                Budget& budget);

// The parts of that, each in a file of its own.

/// A plan's seats by their labels and, where any entry's `x` and `y` say otherwise, by those too.
struct Readings {
  std::vector<Placed> by_label;
  std::vector<Placed> by_place;
  Message difference;  ///< The first, if there are two readings.
  Message remark;
};
Readings find_seats(const std::vector<Room>& rooms, const SavedPlan& plan, Budget& budget);

/// Sets each `person`. Entries without one are free seats, and are taken out of `placed`.
void judge_people(const ExamProblem& problem, std::vector<Placed>& placed, Budget& budget);

/// Repeats, the rule and the walkways. Returns the distance between the closest two people.
std::optional<double> judge_spacing(const ExamProblem& problem, std::span<const Placed> placed,
                                    Budget& budget);

/// The pairs within `reach` of each other that share their value of a roster's column.
std::uint64_t count_alike_neighbours(const ExamProblem& problem, std::span<const Placed> placed,
                                     std::size_t column, double reach, Budget& budget);

/// The label, and the room where there are several.
Message seat_name(const std::vector<Room>& rooms, SeatIndex at);

/// Rejects at the line of the last of `seats`, with their cells if the room is a grid.
[[noreturn]] void reject_seats(const std::vector<Room>& rooms, std::string kind, Message message,
                               const std::vector<Placed>& seats);

}  // namespace qipan::check
