#include "board/room_needs.hpp"

#include "board/identity.hpp"
#include "board/lists.hpp"
#include "board/seat_finder.hpp"
#include "board/sheet_spelling.hpp"
#include "core/utf8.hpp"
#include "messages/rosters.hpp"

namespace qipan {
namespace {

bool is_among(const std::string& word, const std::vector<std::string_view>& all) {
  return std::ranges::find(all, word) != all.end();
}

std::string answer_spelling(std::string_view text) { return lower_case(trim(fold_width(text))); }

void settle_pin(const std::vector<Room>& rooms, const SeatFinder& seats, const RoomNames& names,
                const Roster& roster, std::size_t index, Need& need) {
  const Person& person = roster.people[index];
  need.pin = person.seat;
  std::optional<std::size_t> room;
  if (!person.room.empty() && fold_width(need.pin).find(':') == std::string::npos) {
    room = names.find(person.room);
    if (!room) {
      throw Error(at_person(roster, index,
                            msg::pinned_to_no_room(excerpt(person.name), excerpt(person.room),
                                                   excerpt(join(rooms, ", ", &Room::name)))));
    }
    if (!need.pin.empty()) need.pin = rooms[*room].name + ':' + need.pin;
  }
  if (!need.pin.empty()) {
    need.pinned = seats.find(need.pin);
    if (!need.pinned.empty()) return;
    const bool is_broken = !SeatFinder(rooms, &Room::broken).find(need.pin).empty();
    room = is_broken ? std::nullopt : names.find_by_name(need.pin);
    if (!room) {
      const auto& phrase = is_broken ? msg::pinned_to_broken_seat : msg::pinned_to_no_seat;
      throw Error(at_person(roster, index, phrase(excerpt(person.name), excerpt(need.pin))));
    }
  }
  need.pin = room && rooms.size() > 1 ? rooms[*room].name + ":*" : "";
  for (std::size_t seat = 0; !need.pin.empty() && seat < rooms[*room].seats.size(); ++seat) {
    need.pinned.push_back({*room, seat});
  }
}

}  // namespace

bool is_true_value(std::string_view text) {
  static const std::vector<std::string_view> kYes = words(
      "true t yes y 1 1.0 x 是 有 真 需要 √ ✓ ✔ ☑ wahr ja vrai oui verdadero sí si vero waar", " ");
  return !text.empty() && is_among(answer_spelling(text), kYes);
}

bool is_false_value(std::string_view text) {
  static const std::vector<std::string_view> kNo = words(
      "false no n f 0 0.0 - / none n/a 否 不 不是 不需要 无 假 × ✗ falsch nein faux non falso "
      "onwaar nee",
      " ");
  return text.empty() || is_among(answer_spelling(text), kNo);
}

std::string need_spelling(std::string_view heading) {
  static const std::array<std::vector<std::string_view>, 3> kCommonNeeds{
      words("lefty lefthanded lefthand 左手 左撇子", " "), words("aisle 过道 靠过道", " "),
      words("wheelchair 轮椅", " ")};
  std::string key = column_spelling(heading);
  for (const std::vector<std::string_view>& names : kCommonNeeds) {
    if (is_among(key, names)) return std::string(names.front());
  }
  return key;
}

bool has_attribute(const RoomSeat& seat, const std::string& attribute) {
  return std::ranges::any_of(seat.attributes, [&](const std::string& has) {
    return has == attribute || need_spelling(has) == need_spelling(attribute);
  });
}

std::string attribute_for(const std::vector<Room>& rooms, const NeedColumn& column) {
  for (const Room& room : rooms) {
    for (const std::string& attribute : room.attributes) {
      if (need_spelling(attribute) == column.need) return attribute;
    }
  }
  return {};
}

bool has_unused_wishes(const Roster& roster, const std::vector<Room>& rooms) {
  std::vector<bool> is_unused;
  is_unused.reserve(roster.need_columns.size());
  for (const NeedColumn& need : roster.need_columns) {
    is_unused.push_back(!need.unclear && !has_column(roster.shown_columns, need.column) &&
                        !has_column(roster.group_columns, need.column) &&
                        attribute_for(rooms, need).empty());
  }
  return std::ranges::any_of(roster.people, [&](const Person& person) {
    return std::ranges::any_of(person.needs, [&](std::size_t need) { return is_unused.at(need); });
  });
}

std::vector<Need> needs_of(const std::vector<Room>& rooms, const Roster& roster) {
  std::vector<std::string> attributes;
  for (const NeedColumn& column : roster.need_columns) {
    if (attributes.emplace_back(attribute_for(rooms, column)).empty() || !column.unclear) continue;
    const std::string& value = roster.people[*column.unclear].values[column.column];
    throw Error(at_person(roster, *column.unclear,
                          msg::need_unclear(excerpt(value), roster.columns[column.column])));
  }
  std::vector<Need> needs(roster.people.size());
  std::optional<SeatFinder> seats;  // made only if someone is pinned
  const RoomNames names(rooms);
  for (std::size_t index = 0; index < needs.size(); ++index) {
    const Person& person = roster.people[index];
    for (const std::size_t need : person.needs) {
      if (!attributes.at(need).empty()) needs[index].attributes.push_back(attributes[need]);
    }
    if (person.room.empty() && person.seat.empty()) continue;
    settle_pin(rooms, seats ? *seats : seats.emplace(rooms), names, roster, index, needs[index]);
  }
  return needs;
}

}  // namespace qipan
