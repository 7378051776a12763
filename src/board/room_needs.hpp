// What a roster asks of the seats.
#pragma once

#include <algorithm>

#include "qipan/exam.hpp"

namespace qipan {

struct Need {
  std::vector<std::string> attributes;  ///< The seat has all of these, under any of their names.
  std::string pin;                      ///< As the roster has it; empty if there is none.
  std::vector<SeatIndex> pinned;        ///< The seats that `pin` names, or all of a room.

  bool empty() const { return attributes.empty() && pin.empty(); }
};

/// One for each person of the roster. A pin that names no seat is an `Error` with its line.
std::vector<Need> needs_of(const std::vector<Room>& rooms, const Roster& roster);

/// What the names of one need share: `Left-handed`, `是否左手` and `左撇子` are all `lefty`.
std::string need_spelling(std::string_view heading);
bool has_attribute(const RoomSeat& seat, const std::string& attribute);

/// What the rooms call the need of this column. Empty if none has such seats.
std::string attribute_for(const std::vector<Room>& rooms, const NeedColumn& column);

inline bool has_column(const std::vector<std::size_t>& columns, std::size_t column) {
  return std::ranges::find(columns, column) != columns.end();
}

/// A cell that says no, or is empty. Some are neither this nor `is_true_value`.
bool is_false_value(std::string_view text);

}  // namespace qipan
