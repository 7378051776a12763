// Who moved, came and left. Without the earlier plan, only where they sit now is known.

#include <set>

#include "check/seat/plan_check.hpp"
#include "messages/papers.hpp"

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

[[noreturn]] void reject_change(const StatedChange& change) {
  reject("wrong_change", say::change_differs(change.key), change.person.line);
}

void judge_change(const Seated& seated, const StatedChange& change, const LooseIndex& titles,
                  std::set<SeatIndex>& reached) {
  if (change.from.has_value() == (change.key == "added") ||
      change.to.has_value() == (change.key == "left")) {
    reject_change(change);
  }
  if (!change.to) {
    if (seated.people != nullptr && (seated.people->find(change.person) || titles.find(change.who)))
      reject_change(change);
    return;
  }
  const Placed& seat = seated.require(*change.to, change.person);
  if (!reached.insert(seat.at).second) reject_change(change);
  if (!change.who.empty() && titles.find(change.who) != seat.person) reject_change(change);
  const RoomSeat& now = seated.problem.rooms[seat.at.room].seats[seat.at.seat];
  if (change.from && change.from->room == change.to->room && change.from->label == now.label &&
      change.to->label == now.label) {
    reject_change(change);
  }
}

struct TrueChanges {
  std::map<std::string, Number> counts{{"moved", 0}, {"added", 0}, {"left", 0}};
  std::map<std::size_t, const SavedSeat*> before{};                // by person
  std::map<std::string, std::vector<const SavedSeat*>> leavers{};  // by label
  Number displaced = 0;                                            // whose seats are gone
};

// Only JSON is sure to spell its people as it was written. A plan that differs in nothing from the
// answer may be the answer itself, kept for its rooms and rules.
std::optional<TrueChanges> true_changes(const Seated& seated) {
  const std::optional<SavedPlan>& kept = seated.problem.keep;
  if (!kept || kept->problem.empty() || seated.people == nullptr) return std::nullopt;
  TrueChanges truth;
  for (const SavedSeat& entry : kept->chosen) {
    if (entry.values.empty()) return std::nullopt;
    const std::optional<std::size_t> person = seated.people->find(entry);
    if (person && !truth.before.emplace(*person, &entry).second) return std::nullopt;
    if (person) continue;
    truth.leavers[entry.label].push_back(&entry);
    ++truth.counts["left"];
  }
  for (const auto& [at, seat] : seated.on_seat) {
    const auto entry = truth.before.find(seat->person.value_or(0));
    if (entry == truth.before.end()) {
      ++truth.counts["added"];
    } else if (const std::optional<SeatIndex> earlier = seated.seats.find(*entry->second);
               earlier != at) {
      ++truth.counts["moved"];
      truth.displaced += earlier ? 0U : 1U;
    }
  }
  return truth.counts == TrueChanges().counts ? std::nullopt : std::optional(std::move(truth));
}

void require_true(const Seated& seated, const StatedChange& change, const TrueChanges& truth) {
  const SavedSeat from = change.from.value_or(SavedSeat{});
  const auto is_origin = [&](const SavedSeat* entry) {
    const std::string said =
        loose_spelling(from.room.empty() ? from.label : from.room + ':' + from.label);
    return said == loose_spelling(entry->room + ':' + entry->label) ||
           said == loose_spelling(entry->label);
  };
  bool is_true = false;
  if (change.to) {
    const Placed& seat = seated.require(*change.to, {});
    const auto entry = truth.before.find(seat.person.value_or(0));
    is_true = entry == truth.before.end()
                  ? !change.from
                  : is_origin(entry->second) && seated.seats.find(*entry->second) != seat.at;
  } else if (const auto leavers = truth.leavers.find(
                 from.label.substr(from.room.empty() ? from.label.rfind(':') + 1 : 0));
             leavers != truth.leavers.end()) {
    is_true = std::ranges::any_of(leavers->second, [&](const SavedSeat* entry) {
      return is_origin(entry) &&
             (change.who.empty() ? entry->values == change.person.values
                                 : seated.people->is_called(*entry, change.who));
    });
  }
  if (!is_true) reject_change(change);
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
    reject("wrong_figure", say::sits_elsewhere(name), entry.line);
  }
  return *seat;
}

void judge_changes(const Seated& seated, SeatClaims& claims) {
  const std::vector<StatedChange>& changes = claims.answer().changes;
  std::set<SeatIndex> reached;
  const bool is_text = !changes.empty() && !claims.answer().is_json;
  const LooseIndex titles = is_text ? people_by_title(seated.problem.roster) : LooseIndex();
  for (const StatedChange& change : changes) judge_change(seated, change, titles, reached);
  const std::optional<TrueChanges> truth =
      claims.has("moved") ? true_changes(seated) : std::nullopt;
  for (const StatedChange& change : changes) {
    if (truth) require_true(seated, change, *truth);
  }
  for (const char* const key : {"moved", "added", "left"}) {
    const auto stated = static_cast<Number>(std::ranges::count(changes, key, &StatedChange::key));
    claims.judge(key, [&](const StatedFigure& figure) {
      require_count(figure, stated);
      if (!truth) claims.doubt(key, say::needs_earlier_plan(key));
    });
    if (truth) require_count({key, to_string(stated)}, truth->counts.at(key));
  }
  claims.judge("fewest_moves", [&](const StatedFigure& figure) {
    const Number least = truth ? truth->displaced : 0;
    const bool is_claimed = figure.value == "true" || !claims.answer().is_json;
    if (figure.value == "false" ||
        (is_claimed && claims.answer().says("moved", to_string(least)))) {
      return;
    }
    claims.doubt(figure.key,
                 say::figure_unverified(figure.key, is_claimed ? "true" : figure.value));
  });
}

}  // namespace qipan::check
