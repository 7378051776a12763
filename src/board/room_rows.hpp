// Which seats of a room are one row.
#pragma once

#include "qipan/exam.hpp"

namespace qipan {

/// Gives the seats of equal `y` one `row`, from 0 at the front. If that makes a row with no seat
/// behind one of the row before, the rows are curved or scattered: it gives none, and is false.
bool number_straight_rows(std::vector<RoomSeat>& seats);

/// The row of each of `room.seats`, from 0; broken seats make rows too. With walkways, the used
/// rows of a room are all even or all odd. All are 0 where `require_rows` would throw.
std::vector<std::int64_t> rows_of(const Room& room);

/// Throws unless the room is a grid, or each seat has a `row`, or the rows are straight.
void require_rows(const Room& room);

}  // namespace qipan
