// Who moved, came and left. The earlier plan is not at hand, so only where they sit now is known.

#include <algorithm>
#include <set>

#include "board/answers.hpp"
#include "check/seat/plan_check.hpp"
#include "messages/papers.hpp"
#include "messages/seat_check.hpp"

namespace qipan::check {
namespace {

// Text calls a person by name and id, or by the id alone.
LooseIndex people_by_title(const std::optional<Roster>& roster) {
  LooseIndex titles;
  for (std::size_t index = 0; roster && index < roster->people.size(); ++index) {
    const Person& person = roster->people[index];
    titles.add(person.id, index);
    titles.add(msg::name_with_id(person.name, person.id).english, index);
  }
  return titles;
}

void judge_change(const Seated& seated, const StatedChange& change, const LooseIndex& titles, std::set<SeatIndex>& reached) {
  const auto refuse = [&] {
    reject("wrong_change", msg::seating::change_differs(change.key), change.person.line);
  };
  if (change.from.has_value() == (change.key == "added") ||
      change.to.has_value() == (change.key == "left")) {
    refuse();
  }
  if (!change.to) {
    if (seated.people != nullptr && (seated.people->find(change.person) || titles.find(change.who))) refuse();
    return;
  }
  const Placed& seat = seated.require(*change.to, change.person);
  if (!reached.insert(seat.at).second) refuse();
  if (!change.who.empty() && titles.find(change.who) != seat.person) refuse();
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
  const bool is_text = !changes.empty() && !claims.answer().is_json;
  const LooseIndex titles = is_text ? people_by_title(seated.problem.roster) : LooseIndex();
  for (const StatedChange& change : changes) judge_change(seated, change, titles, reached);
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
