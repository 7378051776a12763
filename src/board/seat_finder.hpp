// Seats by the names that people give them.
#pragma once

#include <unordered_map>

#include "qipan/exam.hpp"

namespace qipan {

/// Finds `LABEL` or `ROOM:LABEL`: as written if there is such a seat, else in any case.
class SeatFinder {
 public:
  /// Among the rooms' usable seats, or their broken ones.
  explicit SeatFinder(const std::vector<Room>& rooms,
                      std::vector<RoomSeat> Room::*list = &Room::seats);

  std::vector<SeatIndex> find(const std::string& text) const;

 private:
  std::unordered_map<std::string, std::vector<SeatIndex>> exact_;
  std::unordered_map<std::string, std::vector<SeatIndex>> loose_;
};

/// The order of a room's seats: that of a grid's cells, or of a table's lines.
bool is_listed_before(const RoomSeat& a, const RoomSeat& b);

/// Moves these seats from one of a room's lists to the other.
void move_seats(Room& room, std::vector<std::size_t> seats, std::vector<RoomSeat> Room::*from,
                std::vector<RoomSeat> Room::*to);

}  // namespace qipan
