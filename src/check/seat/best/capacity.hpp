// How many people some seats hold, by plain methods with a fixed number of steps.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/meter.hpp"
#include "qipan/exam.hpp"

namespace qipan::check {

/// What two people of one room must keep. Both parts hold at once.
struct Clearance {
  Rule rule = Rule::None;
  double distance = 0;

  bool forbids(const RoomSeat& a, const RoomSeat& b) const;
};

inline Clearance clearance_of(const ExamProblem& problem) {
  return {problem.rule_in_force(), problem.min_distance.value_or(0)};
}

using SeatList = std::vector<const RoomSeat*>;

/// The seats of a room that can be used together: all, or with walkways the even and the odd rows.
std::vector<SeatList> sides_of(const Room& room, bool walkways);

/// What is known of the most people that fit.
struct CapacityRange {
  std::size_t least = 0;
  std::size_t most = 0;
};

/// Takes each seat in turn that is clear of those taken, and counts them.
std::size_t take_in_turn(const Room& room, const SeatList& seats, const Clearance& clearance,
                         Budget& budget);

/// Of seats in one room. `start` marks, by index in the room, a layout that may be added to. The
/// range comes from greedy choices, and with `searches` is closed as far as the steps go.
CapacityRange capacity_of(const Room& room, SeatList seats, const Clearance& clearance,
                          const std::vector<bool>& start, bool searches, Meter& steps);

}  // namespace qipan::check
