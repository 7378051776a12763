#include "board/room_needs.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "board/loose_index.hpp"
#include "core/utf8.hpp"
#include "messages/common.hpp"
#include "messages/exam.hpp"
#include "messages/room_pins.hpp"
#include "messages/tables.hpp"

namespace qipan {
namespace {

std::string folded(std::string_view text) { return lower_case(trim(fold_width(text))); }

// Finds seats by `LABEL` or `ROOM:LABEL`: as written if there is such a seat, else in any case.
class SeatFinder {
 public:
  explicit SeatFinder(const std::vector<Room>& rooms) {
    for (std::size_t room = 0; room < rooms.size(); ++room) {
      for (std::size_t seat = 0; seat < rooms[room].seats.size(); ++seat) {
        const std::string& label = rooms[room].seats[seat].label;
        for (const std::string& key : {label, rooms[room].name + ':' + label}) {
          exact_[key].push_back({room, seat});
          loose_[folded(key)].push_back({room, seat});
        }
      }
    }
  }

  std::vector<SeatIndex> find(const std::string& text) const {
    if (const auto found = exact_.find(text); found != exact_.end()) return found->second;
    const auto found = loose_.find(folded(text));
    return found == loose_.end() ? std::vector<SeatIndex>{} : found->second;
  }

 private:
  std::unordered_map<std::string, std::vector<SeatIndex>> exact_;
  std::unordered_map<std::string, std::vector<SeatIndex>> loose_;
};

// `Seat No.` and `seat_no` are one heading, and so are `是否左手` and `左手`.
std::string without_spacing(std::string_view heading) {
  std::string key = loose_spelling(heading);
  std::erase_if(key, [](char c) { return c == '_' || c == '-' || c == '.'; });
  if (constexpr std::string_view kWhether = "是否"; key.starts_with(kWhether)) {
    key.erase(0, kWhether.size());
  }
  return key;
}

std::optional<std::size_t> first_column(const Roster& roster, std::string_view headings) {
  for (const std::string_view heading : words(headings, " ")) {
    if (const std::optional<std::size_t> column = roster.find_column(heading)) return column;
  }
  return std::nullopt;
}

// A room and a roster may name one of these differently.
constexpr std::array<std::string_view, 3> kCommonNeeds{"lefty lefthanded 左手 左撇子",
                                                       "aisle 过道 靠过道", "wheelchair 轮椅"};

bool is_spelling_of(std::string_view attribute, std::string_view need) {
  const std::vector<std::string_view> spellings = words(need, " ");
  return std::find(spellings.begin(), spellings.end(), without_spacing(attribute)) !=
         spellings.end();
}

std::optional<std::size_t> column_asking_for(const std::string& attribute, const Roster& roster,
                                             const std::vector<std::string>& all) {
  if (const std::optional<std::size_t> column = roster.find_column(attribute)) return column;
  for (const std::string_view need : kCommonNeeds) {
    const auto is_it = [&](const std::string& other) { return is_spelling_of(other, need); };
    // Rooms that use two of its names have two attributes, and no seat may have both.
    if (is_it(attribute) && std::count_if(all.begin(), all.end(), is_it) == 1) {
      return first_column(roster, need);
    }
  }
  return std::nullopt;
}

std::vector<std::string> attributes_of(const std::vector<Room>& rooms) {
  std::vector<std::string> attributes;
  for (const Room& room : rooms) {
    attributes.insert(attributes.end(), room.attributes.begin(), room.attributes.end());
  }
  std::sort(attributes.begin(), attributes.end());
  attributes.erase(std::unique(attributes.begin(), attributes.end()), attributes.end());
  return attributes;
}

void add_pins(const std::vector<Room>& rooms, const Roster& roster, std::vector<Need>& needs) {
  const std::optional<std::size_t> seat_column = seat_column_of(rooms, roster).pins;
  const std::optional<std::size_t> room_column =
      first_column(roster, "room 考场 roomnumber roomno roomname examroom 考场号 考场名称");
  if (!seat_column && !room_column) return;
  const auto room_of = [&](const Person& person) {
    return std::find_if(rooms.begin(), rooms.end(), [&](const Room& room) {
      return room_column && folded(room.name) == folded(person.values[*room_column]);
    });
  };
  // A column that names none of these rooms may be about others, such as dormitories.
  const bool is_about_rooms =
      std::any_of(roster.people.begin(), roster.people.end(),
                  [&](const Person& person) { return room_of(person) != rooms.end(); });
  const SeatFinder finder(rooms);
  for (std::size_t person = 0; person < needs.size(); ++person) {
    const std::vector<std::string>& values = roster.people[person].values;
    const auto refuse = [&](const auto& phrase, const std::string& value) {
      throw Error(
          at_person(roster, person, phrase(excerpt(roster.name_of(person)), excerpt(value))));
    };
    Need& need = needs[person];
    if (seat_column) need.pin = values[*seat_column];
    if (room_column && !values[*room_column].empty() && need.pin.find(':') == std::string::npos) {
      const auto room = room_of(roster.people[person]);
      if (room == rooms.end()) {
        if (is_about_rooms || (!need.pin.empty() && rooms.size() > 1))
          refuse(msg::pin_names_no_room, values[*room_column]);
      } else if (!need.pin.empty()) {
        need.pin = room->name + ':' + need.pin;
      } else if (rooms.size() > 1) {
        need.pin = room->name + ":*";
        for (std::size_t seat = 0; seat < room->seats.size(); ++seat) {
          need.pinned.push_back({static_cast<std::size_t>(room - rooms.begin()), seat});
        }
        continue;
      }
    }
    if (need.pin.empty()) continue;
    need.pinned = finder.find(need.pin);
    if (need.pinned.empty()) refuse(msg::pin_names_no_seat, need.pin);
  }
}

}  // namespace

std::optional<std::size_t> Roster::find_column(std::string_view name) const {
  auto found = std::find(columns.begin(), columns.end(), name);
  if (found == columns.end()) {
    const std::string key = without_spacing(name);
    found = std::find_if(columns.begin(), columns.end(), [&](const std::string& column) {
      return !key.empty() && without_spacing(column) == key;
    });
  }
  if (found == columns.end()) return std::nullopt;
  return static_cast<std::size_t>(found - columns.begin());
}

SeatColumn seat_column_of(const std::vector<Room>& rooms, const Roster& roster) {
  if (const std::optional<std::size_t> column = first_column(roster, "seat 座位")) return {column};
  const std::optional<std::size_t> column = first_column(
      roster, "seatnumber seatno seat# seatlabel assignedseat 座位号 座位编号 指定座位");
  if (!column) return {};
  // These may be the seats of the people's own classrooms.
  const SeatFinder finder(rooms);
  bool is_filled = false;
  for (const Person& person : roster.people) {
    const std::string& value = person.values[*column];
    if (!finder.find(value).empty()) return {column, column};
    is_filled = is_filled || !value.empty();
  }
  return {std::nullopt, is_filled ? column : std::nullopt};
}

std::vector<SeatIndex> find_seats(const std::vector<Room>& rooms, const std::string& text) {
  return SeatFinder(rooms).find(text);
}

bool is_true_value(std::string_view text) {
  static const std::vector<std::string_view> kYes = words(
      "true t yes y 1 1.0 x 是 有 真 需要 √ ✓ ✔ ☑ wahr ja vrai oui verdadero sí si vero waar", " ");
  return std::find(kYes.begin(), kYes.end(), folded(text)) != kYes.end();
}

bool is_false_value(std::string_view text) {
  static const std::vector<std::string_view> kNo = words(
      "false no n f 0 0.0 - / none n/a 否 不 不是 不需要 无 假 × ✗ falsch nein faux non falso "
      "onwaar nee",
      " ");
  return text.empty() || std::find(kNo.begin(), kNo.end(), folded(text)) != kNo.end();
}

Message at_person(const Roster& roster, std::size_t person, const Message& message) {
  const Person& who = roster.people[person];
  const std::string source =
      who.sheet.empty() ? roster.source : roster.source + '[' + who.sheet + ']';
  if (who.line != 0) return msg::at_line(source, who.line, message);
  return source.empty() ? message : msg::about(source, message);
}

void require_valid(const Roster& roster) {
  if (std::max(roster.id_column, roster.name_column.value_or(0)) >= roster.columns.size()) {
    throw Error(msg::roster_lacks_columns());
  }
  const std::string column = excerpt(roster.columns[roster.id_column]);
  std::unordered_map<std::string_view, const Person*> seen;
  for (std::size_t person = 0; person < roster.people.size(); ++person) {
    const auto refuse = [&](const Message& cause) {
      throw Error(at_person(roster, person, cause));
    };
    const std::size_t length = roster.people[person].values.size();
    if (length != roster.columns.size())
      refuse(msg::roster_row_length(length, roster.columns.size()));
    const std::string& id = roster.id_of(person);
    if (id.empty()) refuse(msg::roster_id_empty(column));
    const Person& first = *seen.emplace(id, &roster.people[person]).first->second;
    if (&first == &roster.people[person]) continue;
    const Message where = first.sheet.empty() ? msg::first_seen_on(first.line)
                                              : msg::first_seen_in(first.sheet, first.line);
    refuse(msg::roster_id_repeats(column, excerpt(id), first.line == 0 ? Message{} : where));
  }
}

std::vector<std::size_t> columns_of_unknown_needs(const std::vector<Room>& rooms,
                                                  const Roster& roster) {
  std::vector<std::size_t> columns;
  for (const std::string_view need : kCommonNeeds) {
    if (const std::optional<std::size_t> column = first_column(roster, need)) {
      columns.push_back(*column);
    }
  }
  const std::vector<std::string> attributes = attributes_of(rooms);
  for (const std::string& attribute : attributes) {
    std::erase(columns, column_asking_for(attribute, roster, attributes));
  }
  return columns;
}

std::vector<Need> needs_of(const std::vector<Room>& rooms, const Roster& roster) {
  const std::vector<std::string> attributes = attributes_of(rooms);
  std::vector<Need> needs(roster.people.size());
  for (const std::string& attribute : attributes) {
    const std::optional<std::size_t> column = column_asking_for(attribute, roster, attributes);
    if (!column || *column == roster.id_column) continue;
    for (std::size_t person = 0; person < needs.size(); ++person) {
      const std::string& value = roster.people[person].values[*column];
      if (is_true_value(value)) {
        needs[person].attributes.push_back(attribute);
      } else if (!is_false_value(value)) {
        throw Error(at_person(roster, person, msg::not_yes_or_no(excerpt(value), attribute)));
      }
    }
  }
  add_pins(rooms, roster, needs);
  return needs;
}

}  // namespace qipan
