#include "seat/exam/demand.hpp"

#include <map>

#include "board/room_needs.hpp"
#include "core/utf8.hpp"
#include "messages/exam.hpp"

namespace qipan::seating {
namespace {

Seats allowed_seats(const Hall& hall, const Need& need) {
  Seats seats = need.pin.empty() ? hall.all_seats() : Seats{};
  for (const SeatIndex at : need.pinned) seats.push_back(hall.seat_at(at));
  return filtered(seats, [&](Vertex seat) {
    return std::ranges::all_of(
        need.attributes, [&](const auto& name) { return has_attribute(hall.seat(seat), name); });
  });
}

Message wording_of(const Need& need, const Roster& roster, const std::vector<std::size_t>& people) {
  constexpr std::size_t kMostNames = 3;
  Message what = need.pin.empty() ? Message{} : msg::need_of_seat(excerpt(need.pin));
  for (const std::string& attribute : need.attributes) {
    const std::string part = (what.empty() ? "" : " + ") + printable(attribute);
    what = {what.english + part, what.chinese + part};
  }
  Message who;
  for (const std::size_t person : std::span(people).first(std::min(people.size(), kMostNames))) {
    const Message name = msg::argument(excerpt(roster.people[person].name));
    who = who.empty() ? name : msg::needs_listed(who, name);
  }
  if (people.size() > kMostNames) who = msg::needs_and_more(who, people.size() - kMostNames);
  return msg::need_of_people(what, who);
}

}  // namespace

Demand demand_of(const Hall& hall, std::size_t total, const Budget& budget) {
  Demand demand{{{total}}, {}, Seating(hall.size(), kEmpty)};
  const std::optional<Roster>& roster = hall.problem().roster;
  if (!roster) return demand;
  const std::vector<Need> needs = needs_of(hall.problem().rooms, *roster);
  std::map<std::pair<std::vector<SeatIndex>, std::vector<std::string>>, std::vector<std::size_t>>
      alike;
  for (std::size_t person = 0; person < needs.size(); ++person) {
    if (!needs[person].empty())
      alike[{needs[person].pinned, needs[person].attributes}].push_back(person);
  }
  demand.group_of.resize(needs.size(), kAnyone);
  for (const auto& entry : alike) {
    const std::vector<std::size_t>& people = entry.second;
    const Need& need = needs[people.front()];
    if (need.pin.empty()) budget.poll();
    for (const std::size_t person : people) {
      demand.group_of[person] = static_cast<GroupId>(demand.groups.size());
    }
    demand.groups[kAnyone].count -= people.size();
    demand.groups.push_back(
        {people.size(), allowed_seats(hall, need), wording_of(need, *roster, people)});
  }
  return demand;
}

Seating seating_of(const Hall& hall, std::span<const Vertex> layout) {
  Seating seating(hall.size(), kEmpty);
  for (const Vertex seat : layout) seating[seat] = kAnyone;
  return seating;
}

}  // namespace qipan::seating
