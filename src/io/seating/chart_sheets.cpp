#include "io/seating/chart_sheets.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <span>

#include "core/utf8.hpp"
#include "io/seating/chart_words.hpp"
#include "io/tables/columns.hpp"
#include "messages/charts.hpp"
#include "messages/common.hpp"

namespace qipan::io {
namespace {

using Rows = std::span<const TableRow>;

constexpr std::size_t kMostRowsAbove = 50;

// `-1,5` and `120 cm`, folded and without the unit; empty for any other text.
std::string measure_in(std::string_view cell) {
  const std::string text = fold_width(cell);
  const std::size_t end = std::min(text.find_first_not_of("0123456789.,-"), text.size());
  const std::string_view number = std::string_view(text).substr(0, end);
  const std::string_view unit = trim(std::string_view(text).substr(end));
  const bool is_measure = has_digit(number) && number.find('-', 1) == std::string_view::npos &&
                          (unit.empty() || is_one_of(unit, "m cm mm ft in 米"));
  return is_measure ? std::string(number) : std::string();
}

std::size_t measures_in(const TableRow& row) {
  return static_cast<std::size_t>(
      std::count_if(row.cells.begin(), row.cells.end(),
                    [](const TableCell& cell) { return !measure_in(cell.text).empty(); }));
}

struct NumberColumn {
  std::vector<std::int64_t> digits;  // of each row, read without the decimal mark
  bool has_fractions = false;
};

std::optional<NumberColumn> number_column(Rows rows, std::size_t column) {
  NumberColumn numbers;
  for (const TableRow& row : rows) {
    std::string text = measure_in(row.text(column));
    if (text.empty()) return std::nullopt;
    const auto marks = std::erase_if(text, [](char c) { return c == '.' || c == ','; });
    numbers.has_fractions = numbers.has_fractions || marks > 0;
    numbers.digits.push_back(largest_number(text));
  }
  return numbers;
}

// Seat numbers differ, and either lie close together or step by little from a seat to the next.
bool are_seat_numbers(const std::vector<NumberColumn>& columns) {
  std::set<std::int64_t> all;
  std::size_t across = 0;
  std::size_t down = 0;
  const std::size_t rows = columns.front().digits.size();
  const auto is_step = [](std::int64_t a, std::int64_t b) { return std::abs(a - b) <= 2; };
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const std::vector<std::int64_t>& digits = columns[column].digits;
    for (std::size_t row = 0; row < rows; ++row) {
      if (!all.insert(digits[row]).second) return false;
      if (row > 0 && is_step(digits[row], digits[row - 1])) ++down;
      if (column > 0 && is_step(digits[row], columns[column - 1].digits[row])) ++across;
    }
  }
  constexpr std::int64_t kPastPositions = 100'000;
  return *all.rbegin() - *all.begin() < 2 * std::ssize(all) || *all.begin() >= kPastPositions ||
         2 * across > rows * (columns.size() - 1) || 2 * down > (rows - 1) * columns.size();
}

bool counts_rows(const NumberColumn& column) {
  return !column.has_fractions &&
         std::adjacent_find(column.digits.begin(), column.digits.end(),
                            [](auto a, auto b) { return b != a + 1; }) == column.digits.end();
}

bool may_be_label(std::string_view cell) {
  const std::string text = fold_width(cell);
  return has_digit(text) && !is_chart_heading(text) && !is_counting_word(word_of(text)) &&
         !room_named(text);
}

// The room that a row without seats is the title of.
std::optional<std::string> title_in(const TableRow& row) {
  constexpr std::size_t kMostCells = 8;
  if (row.filled() > kMostCells) return std::nullopt;
  std::vector<std::string> cells;
  for (const TableCell& cell : row.cells) {
    if (!cell.text.empty()) cells.push_back(fold_width(cell.text));
  }
  std::size_t used = 1;
  std::optional<std::string> name = room_named(cells[0]);
  if (!name && cells.size() > 1 && is_room_word(heading_key(cells[0]))) {
    name = room_named(cells[0] + ' ' + cells[used++]);
  }
  for (; name && used < cells.size(); ++used) {
    const bool is_value = asks_for_value(cells[used - 1]);
    if (room_named(cells[used]) || (may_be_label(cells[used]) && !is_value)) return std::nullopt;
  }
  return name;
}

// Titles that lie side by side or below their seats do not say where a room ends.
void note_other_titles(const Sheet& sheet, const Notes& on_note) {
  std::string first;
  for (const TableRow& row : sheet.rows) {
    for (const TableCell& cell : row.cells) {
      if (cell.text.size() < 5) continue;
      const std::string text = fold_width(cell.text);
      if (!room_named(text)) continue;
      if (first.empty()) first = text;
      if (text == first || shape_of(text) != shape_of(first) || text[0] != first[0]) continue;
      on_note(sheet.at(cell.line, msg::chart_not_parted(excerpt(first), excerpt(text))));
      return;
    }
  }
}

}  // namespace

std::optional<std::uint32_t> find_positions(const Sheet& sheet) {
  constexpr std::size_t kMostColumns = 12;
  Rows rows = sheet.rows;
  for (std::size_t above = 0; !rows.empty() && measures_in(rows.front()) < 2; ++above) {
    if (above == kMostRowsAbove) return std::nullopt;
    rows = rows.subspan(1);
  }
  if (rows.size() > 2 && measures_in(rows.back()) < 2) rows = rows.first(rows.size() - 1);
  std::size_t width = 0;
  for (const TableRow& row : rows) width = std::max(width, row.cells.size());
  if (width > kMostColumns) return std::nullopt;

  std::vector<NumberColumn> numbers;
  std::size_t names = 0;   // columns with some other text in each row
  std::size_t labels = 0;  // those with such as `A1`
  for (std::size_t column = 0; column < width; ++column) {
    const auto in_each_row = [&](auto test) {
      return std::all_of(rows.begin(), rows.end(),
                         [&](const TableRow& row) { return test(row.text(column)); });
    };
    if (std::optional<NumberColumn> found = number_column(rows, column)) {
      numbers.push_back(std::move(*found));
    } else if (in_each_row([](std::string_view text) { return !text.empty(); })) {
      ++names;
      labels += in_each_row(may_be_label) ? 1U : 0U;
    }
  }
  if (numbers.size() < 2 || labels > 2) return std::nullopt;
  const bool has_fractions = std::any_of(numbers.begin(), numbers.end(),
                                         [](const NumberColumn& one) { return one.has_fractions; });
  if (has_fractions && labels > 0 && numbers.size() <= 3) return rows.front().line();
  if (rows.size() < 2 || are_seat_numbers(numbers)) return std::nullopt;
  if (numbers.size() == 3 && names == 0 &&
      (counts_rows(numbers[0]) || (has_fractions && !numbers[0].has_fractions))) {
    numbers.erase(numbers.begin());
    if (are_seat_numbers(numbers) || (!has_fractions && rows.size() < 3)) return std::nullopt;
    ++names;
  }
  // A ruler above or below leaves its corner blank.
  if (labels == 0 && rows.size() > 2 && !rows[1].text(0).empty() &&
      (rows.front().text(0).empty() || rows.back().text(0).empty())) {
    return std::nullopt;
  }
  if (numbers.size() != 2 || (names == 0 && !has_fractions)) return std::nullopt;
  return rows.front().line();
}

std::optional<std::uint32_t> find_summary_header(const Sheet& sheet) {
  const auto header = std::find_if(sheet.rows.begin(), sheet.rows.end(),
                                   [](const TableRow& row) { return row.filled() > 1; });
  if (header == sheet.rows.end() || header + 1 == sheet.rows.end()) return std::nullopt;
  bool names_rooms = false;
  bool counts = false;
  for (std::size_t column = 0; column < std::max(header->cells.size(), header[1].cells.size());
       ++column) {
    const std::string key = heading_key(header->text(column));
    if (has_digit(key) || (key.empty() && !header[1].text(column).empty())) return std::nullopt;
    names_rooms = names_rooms || is_room_word(key);
    counts = counts || is_counting_word(key);
  }
  return names_rooms && counts ? std::optional(header->line()) : std::nullopt;
}

std::vector<Sheet> part_at_titles(const Sheet& sheet, const Notes& on_note) {
  struct Block {
    std::string name;
    std::size_t first = 0;
    std::size_t end = 0;
  };
  std::vector<Block> blocks;
  bool has_seats_above = false;
  for (std::size_t at = 0; at < sheet.rows.size(); ++at) {
    const TableRow& row = sheet.rows[at];
    std::optional<std::string> name = title_in(row);
    if (name && !blocks.empty() && blocks.back().first == at) blocks.pop_back();
    if (name && (blocks.empty() || blocks.back().name != *name)) {
      blocks.push_back({std::move(*name), at + 1, at + 1});
    } else if (!blocks.empty()) {
      blocks.back().end = at + 1;
    } else if (!has_seats_above) {
      has_seats_above = std::count_if(row.cells.begin(), row.cells.end(), [](const auto& cell) {
                          return cell.text.size() == 1 || may_be_label(cell.text);
                        }) > 1;
    }
  }
  std::erase_if(blocks, [](const Block& block) { return block.first == block.end; });
  if (has_seats_above || blocks.size() < 2) {
    if (on_note) note_other_titles(sheet, on_note);
    return {};
  }
  constexpr std::size_t kMostBytes = 200;
  std::vector<Sheet> parts;
  std::string names;
  for (const Block& block : blocks) {
    const Rows rows = Rows(sheet.rows).subspan(block.first, block.end - block.first);
    parts.push_back({block.name, sheet.source, {rows.begin(), rows.end()}});
    if (names.ends_with(", ...")) continue;
    names +=
        (names.empty() ? "" : ", ") + (names.size() > kMostBytes ? "..." : excerpt(block.name));
  }
  if (on_note) on_note(msg::about(sheet.source, msg::chart_parted(parts.size(), names)));
  return parts;
}

}  // namespace qipan::io
