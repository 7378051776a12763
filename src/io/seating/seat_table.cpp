// Tables of seats: a label, a position, and a yes or no for each attribute.

#include <algorithm>
#include <array>
#include <unordered_map>

#include "board/room_needs.hpp"
#include "core/utf8.hpp"
#include "io/seating/chart_words.hpp"
#include "io/seating/headings.hpp"
#include "io/seating/room_forms.hpp"
#include "io/text/numbers.hpp"
#include "messages/common.hpp"
#include "messages/rooms.hpp"
#include "messages/tables.hpp"

namespace qipan::io {
namespace {

constexpr std::string_view kOtherLabelHeadings = "id name number no feature 编号 名称 标签 列 号";
constexpr std::string_view kRowHeadings = "row 排 排号 行 行号";
constexpr std::string_view kUsableHeadings = "usable available 可用";
constexpr std::string_view kConditionHeadings = "status state condition zustand 状态 座位状态 状况";

bool is_unit(std::string_view text) {
  return text == "-" ||
         is_one_of(heading_key(text),
                   "m cm mm in ft inch inches feet metres meters unit units 米 厘米 毫米");
}

class SeatTable {
 public:
  SeatTable(const Header& header, const RoomOptions& options)
      : header_(header),
        options_(options),
        position_{required(header.find(kXHeadings), "x"), required(header.find(kYHeadings), "y")},
        label_(required(header.find(kSeatHeadings) ? header.find(kSeatHeadings)
                                                   : header.find(kOtherLabelHeadings),
                        "label")),
        row_(header.find(kRowHeadings)),
        room_(header.find(kRoomHeadings)),
        condition_(header.find(kConditionHeadings)),
        decimals_(header, position_) {
    for (const std::size_t column : {position_[0], position_[1], label_}) {
      header.require_single(column);
    }
    find_flags();
  }

  std::vector<Room> read(const std::string& name) {
    std::vector<Room> rooms;
    std::unordered_map<std::string, std::size_t> room_index;
    std::size_t unusable = 0;
    for_each_seat(options_.on_note, [&](const TableRow& row) {
      if (!is_usable(row)) {
        ++unusable;
        return;
      }
      const std::string room_name = room_ ? filled(row, *room_) : name;
      const std::size_t index = room_index.try_emplace(room_name, rooms.size()).first->second;
      if (index == rooms.size()) {
        rooms.push_back({room_name, {}, {}, attributes_where(nullptr), header_.sheet().source});
      }
      rooms[index].seats.push_back({label_of(row), decimals_.read(row, position_[0]),
                                    decimals_.read(row, position_[1]), Cell{},
                                    attributes_where(&row), row.line()});
    });
    if (rooms.empty())
      throw Error(header_.sheet().at(header_.row().line(), msg::no_seats_listed()));
    if (unusable > 0) note(msg::about(header_.sheet().source, msg::unusable_seats(unusable)));
    if (rooms.size() == 1 && !options_.name.empty()) rooms.front().name = name;
    if (header_.key(label_) == "feature")
      std::for_each(rooms.begin(), rooms.end(), number_if_alike);
    return rooms;
  }

 private:
  std::size_t required(std::optional<std::size_t> column, std::string_view name) const {
    if (!column) header_.fail_for_lack_of(name);
    return *column;
  }

  void note(const Message& remark) const {
    if (options_.on_note) options_.on_note(remark);
  }

  void for_each_seat(const Notes& on_note,
                     const std::function<void(const TableRow&)>& visit) const {
    header_.for_each_record(on_note, [&](const TableRow& row) {
      const bool gives_units = row.index == header_.row().index + 1 &&
                               heading_key(row.text(label_)).empty() &&
                               is_unit(row.text(position_[0])) && is_unit(row.text(position_[1]));
      // Decimal commas without quotation marks spill into the nameless columns of a spreadsheet.
      if (header_.sheet().separator == "," && row.cells.size() > header_.size() &&
          read_digits(row.cells.back().text)) {
        throw Error(
            header_.sheet().at(row.line(), msg::row_too_wide(row.cells.size(), header_.size())));
      }
      if (!gives_units) visit(row);
    });
  }

  // Every other column that holds only yes and no.
  void find_flags() {
    struct Tally {
      std::size_t yes = 0;
      std::size_t other = 0;
      TableCell first_other{};
    };
    std::vector<Tally> tallies(header_.size());
    for_each_seat({}, [&](const TableRow& row) {
      for (std::size_t column = 0; column < std::min(tallies.size(), row.cells.size()); ++column) {
        if (!may_be_flag(column) || is_false_value(row.text(column))) continue;
        if (is_true_value(row.text(column))) {
          ++tallies[column].yes;
        } else if (tallies[column].other++ == 0) {
          tallies[column].first_other = row.cells[column];
        }
      }
    });
    for (std::size_t column = 0; column < tallies.size(); ++column) {
      if (!may_be_flag(column)) continue;
      const std::string& key = header_.key(column);
      const Tally& tally = tallies[column];
      const bool is_state = is_one_of(key, kBrokenHeadings) || is_one_of(key, kUsableHeadings);
      if (tally.other == 0) {
        (is_state ? states_ : attributes_).push_back(column);
        continue;
      }
      const std::string value = excerpt(tally.first_other.text);
      const std::uint32_t line = tally.first_other.line;
      // A slip must not quietly cost somebody the seat that they need.
      if (is_state || is_one_of(key, kNeedHeadings)) {
        throw Error(header_.sheet().at(line, msg::not_yes_or_no(value, header_.name(column))));
      }
      if (tally.yes >= tally.other) {
        note(header_.sheet().at(line, msg::column_not_attribute(header_.name(column), value)));
      }
    }
  }

  bool may_be_flag(std::size_t column) const {
    return !header_.name(column).empty() && column != position_[0] && column != position_[1] &&
           column != label_ && column != row_ && column != room_ && header_.key(column) != "seat";
  }

  bool is_usable(const TableRow& row) const {
    if (condition_ && says_broken(row.text(*condition_))) return false;
    return std::all_of(states_.begin(), states_.end(), [&](std::size_t column) {
      return row.text(column).empty() ||
             is_true_value(row.text(column)) == is_one_of(header_.key(column), kUsableHeadings);
    });
  }

  // Those of one seat, or with no row all of them.
  std::vector<std::string> attributes_where(const TableRow* row) const {
    std::vector<std::string> names;
    for (const std::size_t column : attributes_) {
      if (row == nullptr || is_true_value(row->text(column))) {
        names.push_back(lower_case(header_.name(column)));
      }
    }
    return names;
  }

  std::string filled(const TableRow& row, std::size_t column) const {
    if (row.text(column).empty()) {
      throw Error(header_.sheet().at(row.line(column), msg::empty_cell(header_.name(column))));
    }
    return std::string(row.text(column));
  }

  // Row `A` and seat `3` are `A3`; row `1` and seat `3` are `1-3`.
  std::string label_of(const TableRow& row) const {
    std::string seat = fold_width(filled(row, label_));
    if (!row_ || header_.key(label_).ends_with("label") || seat.empty() ||
        !is_digit(seat.front())) {
      return seat;
    }
    const std::string prefix = fold_width(row.text(*row_));
    return prefix + (!prefix.empty() && is_digit(prefix.back()) ? "-" : "") + seat;
  }

  // Exports of floor plans call every seat "Chair".
  static void number_if_alike(Room& room) {
    const auto differ = [](const RoomSeat& a, const RoomSeat& b) { return a.label != b.label; };
    if (room.seats.size() < 2 ||
        std::adjacent_find(room.seats.begin(), room.seats.end(), differ) != room.seats.end()) {
      return;
    }
    std::size_t number = 0;
    for (RoomSeat& seat : room.seats) seat.label = std::to_string(++number);
  }

  const Header& header_;
  const RoomOptions& options_;
  std::array<std::size_t, 2> position_;
  std::size_t label_;
  std::optional<std::size_t> row_;
  std::optional<std::size_t> room_;
  std::optional<std::size_t> condition_;
  DecimalReader decimals_;
  std::vector<std::size_t> attributes_;
  std::vector<std::size_t> states_;
};

}  // namespace

std::optional<Header> find_seat_header(const Sheet& sheet) {
  return find_header(sheet, [](const Header& header) {
    const int axes = (header.find(kXHeadings) ? 1 : 0) + (header.find(kYHeadings) ? 1 : 0);
    const bool has_label = header.find(kSeatHeadings) || header.find(kOtherLabelHeadings);
    // A chart may have a row called X, or the word "seat" in its corner before 1, 2, 3.
    const bool has_numbers = std::any_of(
        header.row().cells.begin(), header.row().cells.end(),
        [](const TableCell& cell) { return !cell.text.empty() && is_digit(cell.text[0]); });
    // A roster given as a room must fail as a table, or its ids would pass for labels.
    const bool is_roster = find_id_column(header) && find_name_column(header);
    const bool is_table =
        is_roster || axes == 2 || (has_label && axes == 1) ||
        (header.find("label seat 座位号") && header.row().filled() > 1 && !has_numbers);
    return is_table ? 1 + 2 * axes + (has_label ? 1 : 0) : 0;
  });
}

std::vector<Room> read_seat_table(const Header& header, const std::string& name,
                                  const RoomOptions& options) {
  return SeatTable(header, options).read(name);
}

}  // namespace qipan::io
