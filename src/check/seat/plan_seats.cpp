// Which seat each entry of a plan means.

#include <algorithm>
#include <cmath>
#include <map>

#include "board/answers.hpp"
#include "board/loose_index.hpp"
#include "board/sheet_spelling.hpp"
#include "check/seat/plan_check.hpp"
#include "core/utf8.hpp"
#include "messages/papers.hpp"
#include "messages/saved_plans.hpp"

namespace qipan::check {
namespace {

// A spreadsheet saves fewer digits than it was given.
double slack_at(double coordinate) { return 1e-9 * std::max(1.0, std::abs(coordinate)); }

bool lies_at(const RoomSeat& seat, double x, double y) {
  return std::abs(seat.x - x) <= slack_at(x) && std::abs(seat.y - y) <= slack_at(y);
}

class RoomIndex {
 public:
  RoomIndex(const Room& room, Budget& budget) {
    for (std::size_t seat = 0; seat < room.seats.size(); ++seat) {
      budget.tick();
      labels_.add(room.seats[seat].label, seat);
      numbered_.add(room.seats[seat], seat);
      places_[room.seats[seat].y].emplace(room.seats[seat].x, seat);
    }
  }

  std::optional<std::size_t> by_label(const SavedSeat& entry) const {
    if (const std::optional<std::size_t> seat = numbered_.in_place(entry)) return seat;
    if (const std::optional<std::size_t> seat = labels_.find(entry.label)) return seat;
    return numbered_.by_value(entry.label);
  }

  bool is_lost_to_date(const SavedSeat& entry) const { return numbered_.is_lost_to_date(entry); }

  std::optional<std::size_t> by_place(double x, double y) const {
    for (auto level = places_.lower_bound(y - slack_at(y));
         level != places_.end() && level->first <= y + slack_at(y); ++level) {
      const auto found = level->second.lower_bound(x - slack_at(x));
      if (found != level->second.end() && found->first <= x + slack_at(x)) return found->second;
    }
    return std::nullopt;
  }

 private:
  LooseIndex labels_;
  NumberedSeats numbered_;
  std::map<double, std::map<double, std::size_t>> places_;
};

class SeatFinder {
 public:
  SeatFinder(const std::vector<Room>& rooms, const SavedPlan& plan, Budget& budget)
      : rooms_(rooms) {
    for (std::size_t room = 0; room < rooms.size(); ++room) {
      names_.add(rooms[room].name, room);
      numbers_.add(rooms[room].name, room);
      indices_.emplace_back(rooms[room], budget);
    }
    // One room and a plan of one room go together, even if a file has been renamed since.
    if (rooms.size() > 1 || plan.chosen.empty()) return;
    const std::string& name = plan.chosen.front().room;
    const auto shares_name = [&](const SavedSeat& seat) { return seat.room == name; };
    if (name.empty() || names_.find(name) ||
        !std::all_of(plan.chosen.begin(), plan.chosen.end(), shares_name)) {
      return;
    }
    names_.add(name, 0);
    readings_.remark = msg::plan_room_renamed(excerpt(name), rooms.front().name);
  }

  void add(const SavedSeat& entry, bool is_spare) {
    const std::size_t room = room_of_entry(entry);
    const std::optional<std::size_t> seat = find_in(room, entry);
    if (!seat) reject_unknown(entry, room);
    readings_.by_label.push_back({&entry, {room, *seat}, is_spare});
    readings_.by_place.push_back(readings_.by_label.back());
    if (!entry.x || !entry.y || lies_at(rooms_[room].seats[*seat], *entry.x, *entry.y)) return;

    const std::optional<std::size_t> other = indices_[room].by_place(*entry.x, *entry.y);
    const Message difference =
        msg::plan_place_differs(entry.line, excerpt(entry.label),
                                other ? seat_name(rooms_, {room, *other}) : msg::plan_no_seat());
    if (!other) {
      reject("no_such_seat",
             msg::plan_fails_by_place(msg::plan_place_unknown(*entry.x, *entry.y), difference),
             entry.line);
    }
    readings_.by_place.back().at.seat = *other;
    if (readings_.difference.empty()) readings_.difference = difference;
  }

  Readings take() { return std::move(readings_); }

 private:
  std::optional<std::size_t> find_in(std::size_t room, const SavedSeat& entry) const {
    if (!entry.label.empty()) return indices_[room].by_label(entry);
    return entry.x && entry.y ? indices_[room].by_place(*entry.x, *entry.y) : std::nullopt;
  }

  std::size_t room_of_entry(const SavedSeat& entry) const {
    if (!entry.room.empty()) {
      std::optional<std::size_t> room = names_.find(entry.room);
      if (!room) room = numbers_.find(entry.room);
      if (!room) reject("no_such_room", msg::plan_room_unknown(excerpt(entry.room)), entry.line);
      return *room;
    }
    std::optional<std::size_t> only;
    for (std::size_t room = 0; room < rooms_.size(); ++room) {
      if (!find_in(room, entry)) continue;
      if (only) reject("no_such_room", msg::plan_room_unnamed(excerpt(entry.label)), entry.line);
      only = room;
    }
    return only.value_or(0);
  }

  [[noreturn]] void reject_unknown(const SavedSeat& entry, std::size_t room) const {
    if (entry.label.empty()) {
      reject("no_such_seat", msg::plan_place_unknown(entry.x.value_or(0), entry.y.value_or(0)),
             entry.line);
    }
    if (indices_[room].is_lost_to_date(entry)) {
      reject("no_such_seat", msg::plan_label_is_date(excerpt(entry.label)), entry.line);
    }
    const Message label = rooms_.size() > 1 && !entry.room.empty()
                              ? msg::seat_in_room(excerpt(entry.label), rooms_[room].name)
                              : msg::argument(excerpt(entry.label));
    reject("no_such_seat", msg::plan_seat_unknown(label), entry.line);
  }

  const std::vector<Room>& rooms_;
  LooseIndex names_;
  NumberIndex numbers_;
  std::vector<RoomIndex> indices_;
  Readings readings_;
};

}  // namespace

Readings find_seats(const std::vector<Room>& rooms, const SavedPlan& plan, Budget& budget) {
  SeatFinder finder(rooms, plan, budget);
  for (const std::vector<SavedSeat>* entries : {&plan.chosen, &plan.spare}) {
    for (const SavedSeat& entry : *entries) {
      budget.tick();
      finder.add(entry, entries == &plan.spare);
    }
  }
  return finder.take();
}

}  // namespace qipan::check
