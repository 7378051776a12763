#include "io/seating/rooms/chart_cells.hpp"

#include "io/seating/headings.hpp"
#include "io/text/numbers.hpp"
#include "messages/rooms.hpp"

namespace qipan::io {
namespace {

bool is_date(std::string_view text) {
  if (text.size() < 8 || !has_only(text, "0123456789-/.")) return false;
  const std::vector<std::string_view> parts = split(text, "-/.");
  return parts.size() == 3 && (parts.front().size() == 4 || parts.back().size() == 4);
}

// At most 16 characters, two of them past ASCII, with a digit and no blank, bracket or colon.
bool is_code(std::string_view text) {
  const auto starts_wide = [](char c) { return (c & 0xC0) == 0xC0; };
  return text.size() <= 16 && has_digit(text) && !is_date(text) && !has_any(text, " \n(:") &&
         std::ranges::count_if(text, starts_wide) <= 2;
}

CellRole role_of(ChartCell& cell) {
  const std::string_view text = cell.text;
  // Most cells are too short to hold a known word.
  if (is_code(text) && is_ascii(text) && std::ranges::count_if(text, is_letter) < 3) {
    return CellRole::Label;
  }
  if (text.size() == 1) return CellRole::Mark;
  const Meaning meaning = cell.meaning = meaning_of(text);
  const bool has_colon = contains(text, ':');
  if (!has_digit(text)) {
    const bool is_place = meaning == Meaning::Front || meaning == Meaning::Place;
    if (first_character(text) == text && !is_place) return CellRole::Mark;
    return meaning == Meaning::Unknown && !has_colon ? CellRole::Word : CellRole::Caption;
  }
  if (const Remarked parts = split_remark(text); is_code(parts.label) && !parts.remark.empty()) {
    if (meaning_of(parts.remark) == Meaning::Broken) return CellRole::Broken;
    static const std::vector<std::string_view> needs = words(kNeedHeadings, " ");
    const auto need = std::ranges::find(needs, heading_key(parts.remark));
    if (need != needs.end() && parts.is_bracketed) {
      cell.need = *need;
      cell.text = std::string(parts.label);
      return CellRole::Label;
    }
    if (is_letter(text.front()) && meaning != Meaning::Room) return CellRole::Phrase;
  }
  const bool is_known = meaning >= Meaning::Front && meaning <= Meaning::Detail;
  if (is_known || has_colon || is_date(text)) return CellRole::Caption;
  return is_code(text) ? CellRole::Label : CellRole::Phrase;
}

// `Room,A101` and `Capacity,80` say as much as one cell would, unless more labels follow.
void join_values(ChartCells row) {
  bool follows_seats = false;
  for (std::size_t at = 0; at + 1 < row.size(); ++at) {
    ChartCell& key = row[at];
    follows_seats = follows_seats || is_label(key);
    if (key.role != CellRole::Caption || has_digit(key.text) || !is_label(row[at + 1])) continue;
    const bool names_room = key.meaning == Meaning::Room || key.meaning == Meaning::RoomHeading;
    // A `Hall` between seats is a way to walk.
    const bool asks = key.meaning == Meaning::Count || key.meaning == Meaning::Detail ||
                      (!follows_seats && names_room) ||
                      (key.text.ends_with(':') && key.meaning == Meaning::Unknown && at == 0 &&
                       is_real_word(key.text));
    if (!asks || (at + 2 < row.size() && is_label(row[at + 2]))) continue;
    key.text += ' ' + std::exchange(row[at + 1].text, {});
    row[at + 1].role = CellRole::Caption;
  }
}

}  // namespace

std::vector<ChartCell> chart_cells(const Sheet& sheet) {
  std::size_t count = 0;
  for (const TableRow& row : sheet.rows) count += row.filled();
  if (count > kMaxSeats) fail(sheet.source, msg::chart_too_large(kMaxSeats));
  std::vector<ChartCell> cells;
  cells.reserve(count);
  for (const TableRow& row : sheet.rows) {
    const std::size_t first = cells.size();
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      const Cell at{row.index, static_cast<std::int64_t>(column)};
      ChartCell cell{at, fold_width(sheet.value(row, column)), &row};
      if (cell.text.empty()) continue;
      cell.role = role_of(cell);
      cells.push_back(std::move(cell));
    }
    const ChartCells added = ChartCells(cells).subspan(first);
    join_values(added);
    if (added.empty() || !is_total(row)) continue;
    for (ChartCell& cell : added) {
      if (is_all_digits(cell.text)) cell.role = CellRole::Caption;
    }
  }
  std::erase_if(cells, [](const ChartCell& cell) { return cell.text.empty(); });
  // Programs that hold numbers as decimals write every 1 as `1.0`.
  const auto has_plain_number = [](const ChartCell& cell) {
    return is_digit(cell.text[0]) && !(contains(cell.text, ".0") && read_integer(cell.text));
  };
  if (std::ranges::any_of(cells, has_plain_number)) return cells;
  for (ChartCell& cell : cells) {
    if (!is_digit(cell.text[0])) continue;
    cell.text = std::to_string(read_integer(cell.text).value_or(0));
    cell.role = CellRole::Label;
  }
  return cells;
}

bool is_mostly_words(ChartCells cells, CellTest counts) {
  return std::ranges::count_if(cells, counts) <=
         std::ranges::count_if(cells, [](const ChartCell& cell) {
           return cell.role == CellRole::Phrase ||
                  (cell.role == CellRole::Word && is_real_word(cell.text));
         });
}

std::int64_t number_in(std::string_view text) {
  constexpr std::int64_t kMost = 100'000'000'000'000'000;
  std::int64_t number = 0;
  bool goes_on = false;
  for (const char c : text) {
    if (is_digit(c)) number = std::min(kMost, (goes_on ? 10 * number : 0) + (c - '0'));
    goes_on = is_digit(c);
  }
  return number;
}

}  // namespace qipan::io
