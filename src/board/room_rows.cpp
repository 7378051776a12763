#include "board/room_rows.hpp"

#include <cmath>

#include "board/lists.hpp"
#include "messages/common.hpp"
#include "messages/rooms.hpp"

namespace qipan {
namespace {

using SeatRow = std::span<RoomSeat*>;

// Both rows are sorted by `x`.
bool is_behind(SeatRow row, SeatRow before) {
  // Staggered seats stand about as far aside as behind; along a curve it is many times as far.
  constexpr double kMostAside = 1.5;
  const double reach = kMostAside * (row.front()->y - before.front()->y);
  auto other = before.begin();
  return std::ranges::any_of(row, [&](const RoomSeat* seat) {
    while (other != before.end() && (*other)->x < seat->x - reach) ++other;
    return other != before.end() && (*other)->x <= seat->x + reach;
  });
}

// The room's seats and then the broken ones, each with a row; or none.
std::vector<RoomSeat> seats_in_rows(const Room& room) {
  std::vector<RoomSeat> all;
  all.reserve(room.seats.size() + room.broken.size());
  for (const std::vector<RoomSeat>* seats : {&room.seats, &room.broken}) {
    for (const RoomSeat& seat : *seats) {
      all.push_back({.label = {}, .x = seat.x, .y = seat.y, .row = seat.row});
    }
  }
  const auto has_row = [](const RoomSeat& seat) { return seat.row.has_value(); };
  if (!std::ranges::all_of(all, has_row) && !number_straight_rows(all)) all.clear();
  return all;
}

}  // namespace

bool number_straight_rows(std::vector<RoomSeat>& seats) {
  std::vector<RoomSeat*> order = pointers_to(seats);
  const auto sort_by = [](SeatRow some, double RoomSeat::*axis) {
    if (!std::ranges::is_sorted(some, {}, axis)) std::ranges::sort(some, {}, axis);
  };
  sort_by(order, &RoomSeat::y);
  std::vector<SeatRow> rows;
  for (auto first = order.begin(); first != order.end();) {
    const double most = (*first)->y + kDistanceSlack * std::abs((*first)->y);
    const auto last =
        std::find_if(first + 1, order.end(), [&](const RoomSeat* seat) { return seat->y > most; });
    const SeatRow row(first, last);
    sort_by(row, &RoomSeat::x);
    if (!rows.empty() && !is_behind(row, rows.back())) return false;
    rows.push_back(row);
    first = last;
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (RoomSeat* seat : rows[row]) seat->row = static_cast<std::int64_t>(row);
  }
  return true;
}

std::vector<std::int64_t> rows_of(const Room& room) {
  const std::vector<RoomSeat> all = room.grid ? std::vector<RoomSeat>() : seats_in_rows(room);
  std::vector<std::int64_t> rows(room.seats.size());
  for (std::size_t seat = 0; seat < rows.size(); ++seat) {
    if (room.grid) rows[seat] = room.seats[seat].cell.row;
    if (!all.empty()) rows[seat] = all[seat].row.value_or(0);
  }
  return rows;
}

void require_rows(const Room& room) {
  if (room.grid || room.seats.empty() || !seats_in_rows(room).empty()) return;
  throw Error(msg::about(room.source.empty() ? room.name : room.source,
                         msg::rows_are_not_straight(room.name)));
}

}  // namespace qipan
