// Charts: cells that lie as the seats do, each with a label or a mark.

#include <algorithm>
#include <map>
#include <set>

#include "board/grid_board.hpp"
#include "core/utf8.hpp"
#include "io/seating/chart_rulers.hpp"
#include "io/seating/chart_words.hpp"
#include "io/seating/label_chart.hpp"
#include "io/seating/room_forms.hpp"
#include "io/tables/columns.hpp"
#include "messages/common.hpp"
#include "messages/rooms.hpp"
#include "messages/sheet_notes.hpp"
#include "messages/tables.hpp"

namespace qipan::io {
namespace {

using Entry = ChartEntry;

constexpr std::size_t kMostMarks = 3;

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

void note_on(const Sheet& sheet, const RoomOptions& options, const Message& remark) {
  if (options.on_note) options.on_note(msg::about(sheet.source, remark));
}

void put_front_on_top(LabelChart& chart, const Sheet& sheet, const RoomOptions& options) {
  const auto front = std::find_if(chart.captions.begin(), chart.captions.end(),
                                  [](const Entry& entry) { return names_the_front(entry.text); });
  if (front == chart.captions.end() || front->cell.row <= chart.seats.back().cell.row) return;
  note_on(sheet, options, msg::chart_turned(front->text));
  std::reverse(chart.seats.begin(), chart.seats.end());
  for (Entry& seat : chart.seats) seat.cell = {-seat.cell.row, -seat.cell.col};
}

template <class Test>
void make_captions(LabelChart& chart, Test test) {
  std::copy_if(chart.seats.begin(), chart.seats.end(), std::back_inserter(chart.captions), test);
  std::erase_if(chart.seats, test);
}

LabelChart marks_below_titles(const Sheet& sheet) {
  LabelChart chart{entries_of(sheet)};
  const std::size_t titles = title_rows(sheet);
  make_captions(chart, [&](const Entry& entry) {
    return titles == sheet.rows.size() || entry.cell.row < sheet.rows[titles].index;
  });
  return chart;
}

// Spares a chart of labels the search for marks.
bool has_many_marks(const Sheet& sheet) {
  std::map<std::string_view, std::size_t> uses;
  for (const TableRow& row : sheet.rows) {
    for (const TableCell& cell : row.cells) {
      if (cell.text.empty() || first_character(cell.text) != cell.text) continue;
      if (cell.text.find_first_of("#-_/|") == std::string::npos && ++uses[cell.text] > 2)
        return true;
    }
  }
  return false;
}

// Such as `LH`, which may be a seat.
bool has_word_among_marks(const LabelChart& chart) {
  const auto [left, right] =
      std::minmax_element(chart.seats.begin(), chart.seats.end(),
                          [](const Entry& a, const Entry& b) { return a.cell.col < b.cell.col; });
  const Cell least{chart.seats.front().cell.row, left->cell.col};
  const Cell most{chart.seats.back().cell.row, right->cell.col};
  return std::any_of(chart.captions.begin(), chart.captions.end(), [&](const Entry& entry) {
    return entry.cell.row >= least.row && entry.cell.row <= most.row &&
           entry.cell.col >= least.col && entry.cell.col <= most.col &&
           !is_chart_heading(entry.text);
  });
}

// Marks with rulers or words round them.
std::optional<LabelChart> framed_marks(const Sheet& sheet) {
  if (!has_many_marks(sheet)) return std::nullopt;
  LabelChart chart = marks_below_titles(sheet);
  std::vector<Entry>& marks = chart.seats;
  const std::size_t titles = chart.captions.size();
  const auto is_single = [](const Entry& entry) {
    return first_character(entry.text) == entry.text;
  };
  make_captions(chart, [&](const Entry& entry) {
    return is_chart_heading(entry.text) || room_named(entry.text) ||
           (!is_single(entry) && (!has_digit(entry.text) || is_counting_word(word_of(entry.text))));
  });
  // The corner between two rulers may hold a sign.
  if (marks.size() > 2 && marks[0].text.find_first_not_of("\\/#") == std::string::npos &&
      is_one_of(marks[1].text + marks[2].text, "12 AB")) {
    marks.erase(marks.begin());
  }
  const std::vector<ChartLine> rulers = find_rulers_of_marks(marks);
  make_captions(chart, [&](const Entry& entry) { return is_on(rulers, entry); });
  if (chart.captions.size() == titles) return std::nullopt;

  std::set<std::string_view> kinds;
  std::set<std::int64_t> lines;
  for (const Entry& mark : marks) {
    kinds.insert(mark.text);
    const bool is_number = has_digit(mark.text) && mark.text != "0" && mark.text != "1";
    if (!is_single(mark) || is_number || kinds.size() > kMostMarks) return std::nullopt;
    if (rulers.size() == 1) lines.insert(rulers[0].is_row ? mark.cell.row : mark.cell.col);
  }
  // One line of marks beside 1, 2, 3 may say something about the seats 1, 2 and 3.
  if (marks.size() <= kinds.size() || lines.size() == 1 || has_word_among_marks(chart))
    return std::nullopt;
  return chart;
}

Room read_marks(LabelChart chart, const Sheet& sheet, const std::string& name,
                const RoomOptions& options) {
  std::vector<Entry>& entries = chart.seats;
  if (!chart.captions.empty()) note_on(sheet, options, msg::chart_captions(listed(chart.captions)));
  if (entries.empty()) return {name};
  put_front_on_top(chart, sheet, options);
  const RoomGrid grid = crop(entries, sheet, options.pitch);
  const std::set<std::string> marks = seat_marks(entries, sheet, options);
  std::erase_if(entries, [&](const Entry& entry) { return !marks.contains(entry.text); });
  if (entries.empty()) return {name};
  return room_of(board_of(grid, entries), name, options.pitch, options.labels);
}

bool holds_only_marks(const Sheet& sheet) {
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

}  // namespace

bool has_digits(const Sheet& sheet) {
  return std::any_of(sheet.rows.begin(), sheet.rows.end(), [](const TableRow& row) {
    return std::any_of(row.cells.begin(), row.cells.end(),
                       [](const TableCell& cell) { return has_digit(fold_width(cell.text)); });
  });
}

bool is_chart_of_marks(const Sheet& sheet) {
  return holds_only_marks(sheet) || framed_marks(sheet);
}

Room read_chart(const Sheet& sheet, const std::string& name, const RoomOptions& options) {
  const bool is_bare = holds_only_marks(sheet);
  // With `--cells`, what looks like a ruler among few marks may be meant as seats.
  if (!is_bare || options.cells.empty()) {
    if (std::optional<LabelChart> marks = framed_marks(sheet)) {
      return read_marks(std::move(*marks), sheet, name, options);
    }
  }
  if (is_bare) return read_marks(marks_below_titles(sheet), sheet, name, options);
  LabelChart chart = sort_chart(sheet, name);
  std::vector<Entry>& seats = chart.seats;
  if (seats.empty()) return {name};
  refuse_repeats(seats, sheet);
  const auto note = [&](const Message& remark) { note_on(sheet, options, remark); };
  if (!chart.captions.empty()) note(msg::chart_captions(listed(chart.captions)));
  if (!chart.broken.empty()) note(msg::chart_broken_seats(listed(chart.broken)));
  if (!chart.odd.empty()) note(msg::chart_odd_labels(listed(chart.odd)));

  put_front_on_top(chart, sheet, options);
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
