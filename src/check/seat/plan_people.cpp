// Everyone on the roster once, nobody else, and each on a seat that they can use.

#include <algorithm>

#include "board/answers.hpp"
#include "board/loose_index.hpp"
#include "board/room_needs.hpp"
#include "board/sheet_spelling.hpp"
#include "check/seat/plan_check.hpp"
#include "core/utf8.hpp"
#include "messages/papers.hpp"
#include "messages/saved_plans.hpp"

namespace qipan::check {
namespace {

// Empty if the entry has no such column.
std::string value_in(const SavedSeat& entry, const std::string& column) {
  auto found = std::find(entry.columns.begin(), entry.columns.end(), column);
  if (found == entry.columns.end()) {
    found = std::find_if(entry.columns.begin(), entry.columns.end(), [&](const std::string& name) {
      return loose_spelling(name) == loose_spelling(column);
    });
  }
  if (found == entry.columns.end()) return {};
  return entry.values.at(static_cast<std::size_t>(found - entry.columns.begin()));
}

std::string_view without_zeros(std::string_view id) {
  return id.substr(std::min(id.size(), id.find_first_not_of('0')));
}

class PeopleCheck {
 public:
  PeopleCheck(const std::vector<Room>& rooms, const Roster& roster)
      : rooms_(rooms), roster_(roster), needs_(needs_of(rooms, roster)), seat_of_(needs_.size()) {
    for (std::size_t person = 0; person < needs_.size(); ++person) {
      ids_.add(roster.id_of(person), person);
    }
  }

  void add(Placed& seat) {
    const std::size_t person = identify(seat);
    seat.person = person;
    if (const Placed* const first = std::exchange(seat_of_[person], &seat)) {
      reject_seats(rooms_, "person_repeated",
                   msg::plan_person_repeated(who(person), where(*first), where(seat)),
                   {*first, seat});
    }
    const Need& need = needs_[person];
    if (!need.pin.empty() && std::count(need.pinned.begin(), need.pinned.end(), seat.at) == 0) {
      reject_seats(rooms_, "pin_unmet",
                   msg::plan_pin_unmet(who(person), excerpt(need.pin), where(seat)), {seat});
    }
    const std::vector<std::string>& has = rooms_[seat.at.room].seats[seat.at.seat].attributes;
    for (const std::string& attribute : need.attributes) {
      if (std::count(has.begin(), has.end(), attribute) > 0) continue;
      reject_seats(rooms_, "need_unmet", msg::plan_need_unmet(who(person), attribute, where(seat)),
                   {seat});
    }
  }

  void require_everyone() const {
    const auto first = std::find(seat_of_.begin(), seat_of_.end(), nullptr);
    if (first == seat_of_.end()) return;
    const Message name = who(static_cast<std::size_t>(first - seat_of_.begin()));
    const auto others = std::count(first + 1, seat_of_.end(), nullptr);
    reject("person_missing",
           others == 0 ? msg::plan_person_missing(name) : msg::plan_people_missing(name, others),
           0);
  }

 private:
  Message who(std::size_t person) const {
    const std::string id = excerpt(roster_.id_of(person));
    const std::string name = excerpt(roster_.name_of(person));
    return name == id || name.empty() ? msg::argument(id) : msg::name_with_id(name, id);
  }

  Message where(const Placed& seat) const { return seat_name(rooms_, seat.at); }

  std::size_t identify(const Placed& seat) const {
    const std::string& column = roster_.columns[roster_.id_column];
    const std::string id = value_in(*seat.entry, column);
    if (id.empty()) {
      reject_seats(rooms_, "unknown_person", msg::plan_lacks_id(where(seat), column), {seat});
    }
    const std::optional<std::size_t> person = ids_.find(id);
    if (!person) reject_seats(rooms_, "unknown_person", explain_stranger(id), {seat});
    // Names are what the papers show, so one that was moved without its id is a fault.
    const std::string name =
        value_in(*seat.entry, roster_.columns[roster_.name_column.value_or(roster_.id_column)]);
    if (!name.empty() && loose_spelling(name) != loose_spelling(roster_.name_of(*person))) {
      reject_seats(
          rooms_, "unknown_person",
          msg::plan_name_differs(excerpt(id), excerpt(name), excerpt(roster_.name_of(*person))),
          {seat});
    }
    return *person;
  }

  Message explain_stranger(const std::string& id) const {
    for (std::size_t person = 0; person < needs_.size(); ++person) {
      if (without_zeros(roster_.id_of(person)) != id) continue;
      return msg::plan_zeros_lost(excerpt(id), excerpt(roster_.id_of(person)));
    }
    if (has_exponent(id)) return msg::plan_id_rounded(excerpt(id));
    return msg::plan_person_unknown(excerpt(id));
  }

  const std::vector<Room>& rooms_;
  const Roster& roster_;
  std::vector<Need> needs_;
  std::vector<const Placed*> seat_of_;
  LooseIndex ids_;
};

}  // namespace

void judge_people(const ExamProblem& problem, std::vector<Placed>& placed, Budget& budget) {
  if (!problem.roster) return;
  const auto is_free = [](const Placed& seat) {
    return !seat.is_spare && seat.entry->values.empty();
  };
  if (!placed.empty() && std::all_of(placed.begin(), placed.end(), is_free)) {
    reject("person_missing", msg::plan_has_no_people(), 0);
  }
  std::erase_if(placed, is_free);
  PeopleCheck people(problem.rooms, *problem.roster);
  for (Placed& seat : placed) {
    budget.tick();
    if (!seat.is_spare) people.add(seat);
  }
  people.require_everyone();
}

}  // namespace qipan::check
