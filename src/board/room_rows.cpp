#include "board/room_rows.hpp"

#include <algorithm>

namespace qipan {

std::vector<std::int64_t> rows_of(const Room& room) {
  std::vector<double> levels;
  if (!room.grid) {
    for (const RoomSeat& seat : room.seats) levels.push_back(seat.y);
    std::sort(levels.begin(), levels.end());
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
  }
  std::vector<std::int64_t> rows;
  rows.reserve(room.seats.size());
  for (const RoomSeat& seat : room.seats) {
    rows.push_back(room.grid
                       ? seat.cell.row
                       : std::lower_bound(levels.begin(), levels.end(), seat.y) - levels.begin());
  }
  return rows;
}

}  // namespace qipan
