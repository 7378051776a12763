// Charts: cells that lie as the seats do, each with a label or a mark.

#include <algorithm>
#include <map>
#include <set>

#include "board/grid_board.hpp"
#include "core/utf8.hpp"
#include "io/seating/chart_words.hpp"
#include "io/seating/label_chart.hpp"
#include "io/seating/room_forms.hpp"
#include "messages/common.hpp"
#include "messages/sheet_notes.hpp"
#include "messages/tables.hpp"

namespace qipan::io {
namespace {

using Entry = ChartEntry;

// Moves the entries to the top-left corner, and returns the rectangle that holds them.
RoomGrid crop(std::vector<Entry>& entries, const Sheet& sheet, Pitch pitch) {
  Cell least = entries.front().cell;
  for (const Entry& entry : entries) least.col = std::min(least.col, entry.cell.col);
  RoomGrid grid{.pitch = pitch};
  for (Entry& entry : entries) {
    entry.cell = {entry.cell.row - least.row, entry.cell.col - least.col};
    grid.rows = std::max(grid.rows, entry.cell.row + 1);
    grid.cols = std::max(grid.cols, entry.cell.col + 1);
  }
  if (static_cast<std::size_t>(grid.rows * grid.cols) > kMaxSeats) {
    throw Error(msg::about(sheet.source, msg::chart_too_large(kMaxSeats)));
  }
  return grid;
}

std::set<std::string> seat_marks(const std::vector<Entry>& entries, const Sheet& sheet,
                                 const RoomOptions& options) {
  std::set<std::string> marks;
  const std::string named = fold_width(options.cells);
  for (const std::string_view mark : characters(named)) marks.emplace(mark);
  if (!marks.empty()) return marks;
  for (const Entry& entry : entries) marks.insert(entry.text);
  for (const char* const gap : {"#", "0", "-", "_"}) {
    if (marks.size() > 1) marks.erase(gap);
  }
  if (marks.size() > 1) {
    throw Error(msg::about(sheet.source, msg::unclear_marks(*marks.begin(), *marks.rbegin())));
  }
  return marks;
}

// The rows at the top that hold one cell of several characters.
std::size_t title_rows(const Sheet& sheet) {
  const auto first = std::find_if(sheet.rows.begin(), sheet.rows.end(), [](const TableRow& row) {
    return row.filled() > 1 || first_character(row.cells.back().text) == row.cells.back().text;
  });
  return static_cast<std::size_t>(first - sheet.rows.begin());
}

Room read_marks(const Sheet& sheet, const std::string& name, const RoomOptions& options) {
  std::vector<Entry> entries = entries_of(sheet);
  if (const std::size_t titles = title_rows(sheet); titles > 0) {
    std::erase_if(entries,
                  [&](const Entry& entry) { return entry.cell.row < sheet.rows[titles].index; });
    if (options.on_note) {
      options.on_note(msg::about(
          sheet.source, msg::chart_captions(excerpt(sheet.rows.front().cells.back().text))));
    }
  }
  if (entries.empty()) return {name};
  const RoomGrid grid = crop(entries, sheet, options.pitch);
  const std::set<std::string> marks = seat_marks(entries, sheet, options);
  std::erase_if(entries, [&](const Entry& entry) { return !marks.contains(entry.text); });
  if (entries.empty()) return {name};
  return room_of(board_of(grid, entries), name, options.pitch, options.labels);
}

void refuse_repeats(const std::vector<Entry>& seats, const Sheet& sheet) {
  std::map<std::string_view, const Entry*> first_with;
  for (const Entry& seat : seats) {
    const Entry* const earlier = first_with.emplace(seat.text, &seat).first->second;
    if (earlier == &seat) continue;
    throw Error(msg::at_column(
        sheet.source, seat.line, seat.cell.col + 1,
        msg::chart_repeats_label(excerpt(seat.text), earlier->line, earlier->cell.col + 1)));
  }
}

std::string listed(std::vector<Entry> captions) {
  constexpr std::size_t kMostBytes = 200;
  std::sort(captions.begin(), captions.end(),
            [](const Entry& a, const Entry& b) { return a.cell < b.cell; });
  std::set<std::string_view> seen;
  std::string list;
  for (const Entry& caption : captions) {
    if (list.size() > kMostBytes) return list + ", ...";
    if (seen.insert(caption.text).second)
      list += (list.empty() ? "" : ", ") + excerpt(caption.text);
  }
  return list;
}

}  // namespace

bool has_digits(const Sheet& sheet) {
  return std::any_of(sheet.rows.begin(), sheet.rows.end(), [](const TableRow& row) {
    return std::any_of(row.cells.begin(), row.cells.end(),
                       [](const TableCell& cell) { return has_digit(fold_width(cell.text)); });
  });
}

bool is_chart_of_marks(const Sheet& sheet) {
  constexpr std::size_t kMostMarks = 3;
  std::set<std::string_view> marks;
  std::size_t count = 0;
  const std::size_t titles = title_rows(sheet);
  for (const TableRow& row : std::span(sheet.rows).subspan(titles)) {
    for (const TableCell& cell : row.cells) {
      if (cell.text.empty()) continue;
      marks.insert(cell.text);
      ++count;
      if (first_character(cell.text) != cell.text || marks.size() > kMostMarks) return false;
    }
  }
  return count > marks.size() || (titles == 0 && !has_digits(sheet));
}

Room read_chart(const Sheet& sheet, const std::string& name, const RoomOptions& options) {
  if (is_chart_of_marks(sheet)) return read_marks(sheet, name, options);
  LabelChart chart = sort_chart(sheet, name);
  std::vector<Entry>& seats = chart.seats;
  if (seats.empty()) return {name};
  refuse_repeats(seats, sheet);
  const auto note = [&](const Message& remark) {
    if (options.on_note) options.on_note(msg::about(sheet.source, remark));
  };
  if (!chart.captions.empty()) note(msg::chart_captions(listed(chart.captions)));
  if (!chart.broken.empty()) note(msg::chart_broken_seats(listed(chart.broken)));
  if (!chart.odd.empty()) note(msg::chart_odd_labels(listed(chart.odd)));

  const auto front = std::find_if(chart.captions.begin(), chart.captions.end(),
                                  [](const Entry& entry) { return names_the_front(entry.text); });
  if (front != chart.captions.end() && front->cell.row > seats.back().cell.row) {
    note(msg::chart_turned(front->text));
    std::reverse(seats.begin(), seats.end());
    for (Entry& seat : seats) seat.cell = {-seat.cell.row, -seat.cell.col};
  }
  const RoomGrid grid = crop(seats, sheet, options.pitch);
  Room room = room_of(board_of(grid, seats), name, options.pitch);
  std::set<std::string_view> needs;
  for (std::size_t index = 0; index < seats.size(); ++index) {
    room.seats[index].label = std::move(seats[index].text);
    room.seats[index].line = seats[index].line;
    if (seats[index].need.empty()) continue;
    room.seats[index].attributes.emplace_back(seats[index].need);
    needs.insert(seats[index].need);
  }
  room.attributes.assign(needs.begin(), needs.end());
  return room;
}

}  // namespace qipan::io
