// Who moved, came and left. The earlier plan is not at hand, so only where they sit now is known.

#include <algorithm>
#include <set>

#include "board/answers.hpp"
#include "check/seat/plan_check.hpp"
#include "messages/papers.hpp"
#include "messages/seat_check.hpp"

namespace qipan::check {
namespace {

bool is_called(const Person& person, const std::string& who) {
  const Message both = msg::name_with_id(person.name, person.id);
  const std::string said = loose_spelling(who);
  return said == loose_spelling(person.id) || said == loose_spelling(both.english);
}

void judge_change(const Seated& seated, const StatedChange& change, std::set<SeatIndex>& reached) {
  const std::optional<Roster>& roster = seated.problem.roster;
  const auto refuse = [&] {
    reject("wrong_change", msg::seating::change_differs(change.key), change.person.line);
  };
  if (change.from.has_value() == (change.key == "added") ||
      change.to.has_value() == (change.key == "left")) {
    refuse();
  }
  if (!change.to) {
    const auto is_named = [&](const Person& person) { return is_called(person, change.who); };
    if (!roster) return;
    if (change.who.empty() ? seated.people->find(change.person).has_value()
                           : std::any_of(roster->people.begin(), roster->people.end(), is_named)) {
      refuse();
    }
    return;
  }
  const Placed& seat = seated.require(*change.to, change.person);
  if (!reached.insert(seat.at).second) refuse();
  if (roster && seat.person && !change.who.empty() &&
      !is_called(roster->people[*seat.person], change.who)) {
    refuse();
  }
  const RoomSeat& now = seated.problem.rooms[seat.at.room].seats[seat.at.seat];
  if (change.from && change.from->room == change.to->room && change.from->label == now.label &&
      change.to->label == now.label) {
    refuse();
  }
}

}  // namespace

const Placed& Seated::require(const SavedSeat& entry, const SavedSeat& person) const {
  const SeatIndex at = seats.require(entry);
  const Message name = seat_name(problem.rooms, at);
  const auto found = on_seat.find(at);
  const Placed* const seat = found == on_seat.end() ? nullptr : found->second;
  const bool is_other_room = seat != nullptr && seat->entry != nullptr && !entry.room.empty() &&
                             !seat->entry->room.empty() &&
                             loose_spelling(seat->entry->room) != loose_spelling(entry.room);
  if (seat == nullptr || is_other_room ||
      (people != nullptr && !person.values.empty() &&
       people->require(person, name) != seat->person)) {
    reject("wrong_figure", msg::seating::sits_elsewhere(name), entry.line);
  }
  return *seat;
}

void judge_changes(const Seated& seated, SeatClaims& claims) {
  const std::vector<StatedChange>& changes = claims.answer().changes;
  std::set<SeatIndex> reached;
  for (const StatedChange& change : changes) judge_change(seated, change, reached);
  for (const char* const key : {"moved", "added", "left"}) {
    claims.judge(key, [&](const StatedFigure& figure) {
      require_count(figure, static_cast<Number>(std::count_if(
                                changes.begin(), changes.end(),
                                [&](const StatedChange& change) { return change.key == key; })));
      claims.doubt(key, msg::seating::needs_earlier_plan(key));
    });
  }
  claims.judge("fewest_moves", [&](const StatedFigure& figure) {
    if (figure.value == "false" || (figure.value == "true" && claims.answer().says("moved", "0"))) {
      return;
    }
    claims.doubt(figure.key, msg::seating::needs_earlier_plan(figure.key));
  });
}

}  // namespace qipan::check
