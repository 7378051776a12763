// What a roster asks of the seats.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "qipan/exam.hpp"

namespace qipan {

struct Need {
  std::vector<std::string> attributes;  ///< The seat has all of these.
  std::string pin;                      ///< As the roster has it; empty if there is none.
  std::vector<SeatIndex> pinned;        ///< The seats that `pin` names, or all of a room.

  bool empty() const { return attributes.empty() && pin.empty(); }
};

/// One for each person of the roster. A pin that names no seat is an `Error` with its line.
std::vector<Need> needs_of(const std::vector<Room>& rooms, const Roster& roster);

/// The roster's columns for common needs, such as `lefty`, of which no room knows.
std::vector<std::size_t> columns_of_unknown_needs(const std::vector<Room>& rooms,
                                                  const Roster& roster);

struct SeatColumn {
  std::optional<std::size_t> pins{};
  /// One such as `seat number`, which pins only if it names a seat of the rooms.
  std::optional<std::size_t> guessed{};
};

SeatColumn seat_column_of(const std::vector<Room>& rooms, const Roster& roster);

/// A cell that says no, or is empty. Some are neither this nor `is_true_value`.
bool is_false_value(std::string_view text);

/// `message`, after the file and line of a person.
Message at_person(const Roster& roster, std::size_t person, const Message& message);

}  // namespace qipan
