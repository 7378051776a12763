// Which seat each entry of a plan means.

#include <cmath>
#include <set>

#include "check/seat/plan_check.hpp"
#include "messages/check.hpp"
#include "messages/saved_plans.hpp"

namespace qipan::check {
namespace {

// A spreadsheet saves fewer digits than it was given.
double slack_at(double coordinate) { return 1e-9 * std::max(1.0, std::abs(coordinate)); }

// The places have blanks between them, and may have blanks in them, so the longest comes first.
void add_named_spares(const StatedFigure& figure, const EntryFinder& finder,
                      std::vector<Placed>& placed) {
  constexpr std::size_t kMostWords = 16;
  const std::vector<std::string_view> parts = words(figure.value, " ");
  for (std::size_t first = 0; first < parts.size();) {
    SavedSeat entry{.room = {}, .label = {}, .line = figure.line};
    std::size_t end = std::min(first + kMostWords, parts.size()) + 1;
    do {
      --end;
      entry.label.assign(parts[first].data(), parts[end - 1].data() + parts[end - 1].size());
    } while (end > first + 1 && !finder.find(entry));
    placed.push_back({nullptr, finder.require(entry), figure.line, true});
    first = end;
  }
}

// The seats of a grid are in the list exactly if they are in its drawing.
void require_as_drawn(const std::vector<Room>& rooms, const std::vector<Placed>& listed,
                      const std::vector<Placed>& drawn, const SeatAnswer& answer) {
  std::set<std::size_t> drawn_rooms;
  for (const StatedDrawing& drawing : answer.drawings) drawn_rooms.insert(drawing.room);
  for (const auto& [these, those] : {std::pair{&listed, &drawn}, {&drawn, &listed}}) {
    std::set<std::pair<SeatIndex, bool>> others;
    for (const Placed& seat : *those) others.emplace(seat.at, seat.is_spare);
    for (const Placed& seat : *these) {
      if (!drawn_rooms.contains(seat.at.room) || others.contains({seat.at, seat.is_spare}))
        continue;
      reject_seats(rooms, "wrong_drawing", say::drawing_differs(seat_name(rooms, seat.at)), {seat});
    }
  }
}

// A drawing under qipan's legend stands alone only where it tells the labels too.
bool is_list_due(const ExamProblem& problem, const SeatAnswer& answer) {
  return problem.rooms.size() > 1 || problem.roster || answer.has("spare_seats") ||
         !is_lettered(problem.rooms.front());
}

}  // namespace

EntryFinder::EntryFinder(const std::vector<Room>& rooms, Budget& budget)
    : rooms_(rooms), names_(rooms) {
  for (const Room& room : rooms) {
    RoomIndex& index = indices_.emplace_back(RoomIndex{{room, budget}, {}});
    for (std::size_t at = 0; at < room.seats.size(); ++at) {
      budget.tick();
      index.places[room.seats[at].y].emplace(room.seats[at].x, at);
    }
  }
}

std::optional<std::size_t> EntryFinder::room_called(const std::string& name) const {
  return rooms_.size() == 1 ? 0 : names_.find(name);
}

std::optional<std::size_t> EntryFinder::find_in(std::size_t room, const SavedSeat& entry) const {
  const RoomIndex& index = indices_[room];
  if (!entry.label.empty()) return index.labels.find(entry);
  const double x = entry.x.value_or(0);
  const double y = entry.y.value_or(0);
  for (auto level = index.places.lower_bound(y - slack_at(y));
       level != index.places.end() && level->first <= y + slack_at(y); ++level) {
    const auto found = level->second.lower_bound(x - slack_at(x));
    if (found != level->second.end() && found->first <= x + slack_at(x)) return found->second;
  }
  return std::nullopt;
}

std::optional<SeatIndex> EntryFinder::find(const SavedSeat& entry) const {
  if (!entry.room.empty()) {
    const std::optional<std::size_t> room = room_called(entry.room);
    const std::optional<std::size_t> seat = room ? find_in(*room, entry) : std::nullopt;
    return room && seat ? std::optional(SeatIndex{*room, *seat}) : std::nullopt;
  }
  std::optional<SeatIndex> only;
  for (std::size_t room = 0; room < rooms_.size(); ++room) {
    const std::optional<std::size_t> seat = find_in(room, entry);
    if (seat && only) reject("no_such_room", say::room_unnamed(excerpt(entry.label)), entry.line);
    if (seat) only = {room, *seat};
  }
  for (std::size_t colon = entry.label.find(':', 1);
       !only && rooms_.size() > 1 && colon != std::string::npos && colon + 1 < entry.label.size();
       colon = entry.label.find(':', colon + 1)) {
    only = find({entry.label.substr(0, colon), entry.label.substr(colon + 1)});
  }
  return only;
}

SeatIndex EntryFinder::require(const SavedSeat& entry) const {
  const std::string label = excerpt(entry.label);
  if (const std::optional<SeatIndex> at = find(entry)) {
    const RoomSeat& seat = rooms_[at->room].seats[at->seat];
    if (std::abs(entry.x.value_or(seat.x) - seat.x) <= slack_at(seat.x) &&
        std::abs(entry.y.value_or(seat.y) - seat.y) <= slack_at(seat.y)) {
      return *at;
    }
    reject_seats(rooms_, "wrong_place",
                 msg::seat_is_elsewhere(seat_name(rooms_, *at), seat.x, seat.y),
                 {{&entry, *at, entry.line}});
  }
  const std::optional<std::size_t> room = entry.room.empty() ? 0 : room_called(entry.room);
  if (!room) reject("no_such_room", msg::answer_room_unknown(excerpt(entry.room)), entry.line);
  if (entry.label.empty()) {
    reject("no_such_seat", say::place_unknown(entry.x.value_or(0), entry.y.value_or(0)),
           entry.line);
  }
  if (indices_[*room].labels.is_lost_to_date(entry)) {
    reject("no_such_seat", msg::plan_label_is_date(label), entry.line);
  }
  reject("no_such_seat",
         say::seat_unknown(rooms_.size() > 1 && !entry.room.empty()
                               ? say::seat_in_room(label, rooms_[*room].name)
                               : msg::argument(label)),
         entry.line);
}

SeatIndex EntryFinder::require(std::size_t room, const StatedCell& stated) const {
  const std::vector<RoomSeat>& seats = rooms_[room].seats;
  const auto found = std::ranges::lower_bound(seats, stated.cell, {}, &RoomSeat::cell);
  if (!rooms_[room].grid || found == seats.end() || found->cell != stated.cell) {
    reject("no_such_seat", msg::no_such_seat(stated.cell), stated.line, {stated.cell});
  }
  return {room, static_cast<std::size_t>(found - seats.begin())};
}

std::vector<Placed> place_seats(const ExamProblem& problem, const EntryFinder& finder,
                                SeatClaims& claims, Budget& budget) {
  const SeatAnswer& answer = claims.answer();
  std::vector<Placed> listed;
  for (const std::vector<SavedSeat>* entries : {&answer.plan.chosen, &answer.plan.spare}) {
    for (const SavedSeat& entry : *entries) {
      budget.tick();
      listed.push_back({&entry, finder.require(entry), entry.line, entries == &answer.plan.spare});
    }
  }
  for (const StatedCell& cell : answer.cells) {
    if (problem.rooms.size() > 1) reject("no_such_room", say::room_unnamed(cell.cell), cell.line);
    listed.push_back({nullptr, finder.require(0, cell), cell.line});
  }
  if (!answer.has_layout()) return listed;
  claims.judge("spare_seats",
               [&](const StatedFigure& figure) { add_named_spares(figure, finder, listed); });
  std::vector<Placed> drawn;
  for (const StatedDrawing& drawing : answer.drawings) {
    for (const std::vector<StatedCell>* cells : {&drawing.used, &drawing.spare}) {
      for (const StatedCell& cell : *cells) {
        drawn.push_back(
            {nullptr, finder.require(drawing.room, cell), cell.line, cells == &drawing.spare});
      }
    }
  }
  if (answer.has_list) require_as_drawn(problem.rooms, listed, drawn, answer);
  if (!answer.has_list && answer.has_legend && is_list_due(problem, answer)) {
    reject("cut_short", say::list_missing(), 0);
  }
  return answer.has_list ? listed : drawn;
}

}  // namespace qipan::check
