#include "board/seat_finder.hpp"

#include <algorithm>
#include <tuple>

#include "board/sheet_spelling.hpp"
#include "messages/rosters.hpp"

namespace qipan {
namespace {

// A seat that is in the other list already is passed over, so a command can be given twice.
void move_named(std::vector<Room>& rooms, const std::vector<std::string>& names,
                std::vector<RoomSeat> Room::*from, std::vector<RoomSeat> Room::*to) {
  if (names.empty()) return;
  list_seats(rooms);
  const SeatFinder here(rooms, from);
  const SeatFinder there(rooms, to);
  const bool breaks = to == &Room::broken;
  std::vector<std::vector<std::size_t>> seats(rooms.size());
  for (const std::string& name : names) {
    const std::vector<SeatIndex> found = here.find(name);
    const std::size_t others = breaks ? there.find(name).size() : 0;
    if (found.size() + others == 0) {
      throw Error((breaks ? msg::no_seat_called : msg::no_broken_seat_called)(name));
    }
    if (found.size() + others > 1) throw Error(msg::several_seats_called(name));
    for (const SeatIndex at : found) seats[at.room].push_back(at.seat);
  }
  for (std::size_t room = 0; room < rooms.size(); ++room) {
    move_seats(rooms[room], std::move(seats[room]), from, to);
  }
}

}  // namespace

SeatFinder::SeatFinder(const std::vector<Room>& rooms, std::vector<RoomSeat> Room::*list) {
  for (std::size_t room = 0; room < rooms.size(); ++room) {
    const std::vector<RoomSeat>& seats = rooms[room].*list;
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      const std::string& label = seats[seat].label;
      for (const std::string& key : {label, rooms[room].name + ':' + label}) {
        exact_[key].push_back({room, seat});
        loose_[loose_spelling(key)].push_back({room, seat});
      }
    }
  }
}

std::vector<SeatIndex> SeatFinder::find(const std::string& text) const {
  if (const auto found = exact_.find(text); found != exact_.end()) return found->second;
  const auto found = loose_.find(loose_spelling(text));
  return found == loose_.end() ? std::vector<SeatIndex>{} : found->second;
}

bool is_listed_before(const RoomSeat& a, const RoomSeat& b) {
  return std::tie(a.cell, a.line) < std::tie(b.cell, b.line);
}

void move_seats(Room& room, std::vector<std::size_t> seats, std::vector<RoomSeat> Room::*from,
                std::vector<RoomSeat> Room::*to) {
  if (seats.empty()) return;
  std::ranges::sort(seats);
  std::vector<RoomSeat> all = std::exchange(room.*from, {});
  for (std::size_t seat = 0; seat < all.size(); ++seat) {
    const bool moves = std::ranges::binary_search(seats, seat);
    (room.*(moves ? to : from)).push_back(std::move(all[seat]));
  }
  std::stable_sort((room.*to).begin(), (room.*to).end(), is_listed_before);
}

std::vector<SeatIndex> find_seats(const std::vector<Room>& rooms, const std::string& text) {
  return SeatFinder(rooms).find(text);
}

void break_seats(std::vector<Room>& rooms, const std::vector<std::string>& seats) {
  move_named(rooms, seats, &Room::seats, &Room::broken);
}

void mend_seats(std::vector<Room>& rooms, const std::vector<std::string>& seats) {
  move_named(rooms, seats, &Room::broken, &Room::seats);
}

}  // namespace qipan
