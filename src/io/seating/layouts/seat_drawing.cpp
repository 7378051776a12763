// A drawing has the room's size. Only one that shows its empty places as blanks or empty cells may
// stop short, since editors and spreadsheets drop those at the ends.

#include "io/seating/layouts/seat_drawing.hpp"

#include "io/answers/clutter.hpp"
#include "io/text/numbers.hpp"
#include "messages/check.hpp"
#include "messages/saved_plans.hpp"

namespace qipan::io {
namespace {

bool is_blank_row(const DrawnLine& line) { return is_empty_row(line.text); }

// The marks of a row, empty for a blank, and without the blanks at its end.
std::vector<std::string_view> places_of(std::string_view row, std::int64_t cols) {
  std::vector<std::string_view> places;
  // The rows that qipan draws may be very many.
  if (std::ranges::all_of(row, [](char c) { return c == '.' || c == 'O' || c == '#'; })) {
    places.resize(row.size());
    for (std::size_t col = 0; col < row.size(); ++col) places[col] = {&row[col], 1};
    return places;
  }
  const bool has_brackets = has_any(row, "[]()");
  if (!has_brackets && has_any(row, ",;\t")) {
    // A spreadsheet may pad the row with a separator of its own.
    row = trim_end(row, ",;\t ");
    const std::size_t first = row.find_first_of(",;");
    places = split_fields(row, first == kAbsent ? "\t" : row.substr(first, 1));
  } else {
    places = characters(trim_end(row, " "));
    if (has_brackets || std::ssize(places) > cols) places = words(row, kListSeparators);
    std::ranges::replace(places, std::string_view(" "), std::string_view());
  }
  while (!places.empty() && places.back().empty()) places.pop_back();
  if (places.size() != 1 || first_character(places[0]) == places[0]) return places;
  return characters(places[0]);
}

// How a drawing shows its empty places.
struct Emptiness {
  bool has_dots = false;    // some have a mark
  bool has_blanks = false;  // some are left blank
};

Emptiness emptiness_of(const std::vector<DrawnLine>& lines, std::int64_t cols) {
  Emptiness shown;
  bool has_started = false;
  for (auto line = lines.begin(); line != lines.end() && !shown.has_dots; ++line) {
    const std::vector<std::string_view> places = places_of(line->text, cols);
    has_started = has_started || !has_only(line->text, " ");
    shown.has_dots = std::ranges::any_of(places, is_empty_place);
    shown.has_blanks |= (has_started && places.empty()) ||
                        std::ranges::count(places, std::string_view()) > 0 ||
                        trim_end(line->text, ",;\t ") != line->text;
  }
  return shown;
}

// Blank lines are rows as far as the room has rows for them, but not above the first.
void drop_spacing(std::vector<DrawnLine>& lines, std::int64_t rows) {
  const auto is_void = [](const DrawnLine& line) { return has_only(line.text, " "); };
  lines.erase(lines.begin(), std::ranges::find_if_not(lines, is_void));
  const std::int64_t above = std::ranges::find_if_not(lines, is_blank_row) - lines.begin();
  const std::int64_t extra = std::clamp<std::int64_t>(std::ssize(lines) - rows, 0, above);
  lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(extra));
  if (std::ssize(lines) > rows) std::erase_if(lines, is_void);
}

// A row may stop where the room does.
std::int64_t least_width(const Board& room, std::int64_t row) {
  const std::span<const Gap> gaps = room.gaps_in_row(row);
  const bool ends_in_gap = !gaps.empty() && gaps.back().left + gaps.back().width == room.cols();
  return ends_in_gap ? gaps.back().left : room.cols();
}

}  // namespace

bool is_empty_place(std::string_view mark) { return is_one_of(mark, ". 0 - _ · □ ○"); }

bool holds_pairs(const std::vector<DrawnLine>& lines, const DrawnLine& first, const Board& room) {
  const std::vector<std::string_view> parts = words(first.text, kListSeparators);
  if (!std::all_of(parts.begin(), parts.end(), read_integer)) return false;
  const auto has_only_bits = [](auto& line) { return has_only(line.text, " \t,;[]\"'01"); };
  const auto is_mark = [](std::string_view place) { return place.size() <= 1; };
  const std::vector<std::string_view> places = places_of(first.text, room.cols());
  if (parts.size() == 1) return !has_only_bits(first);
  if (!has_only_bits(first) || !std::ranges::all_of(places, is_mark)) return true;
  const bool has_commas = contains(first.text, ',');
  if (parts.size() > 2 || (has_commas && places.size() > 2)) return false;
  // "1,0" is a seat, unless such lines fill the room, and are too many for its seats to be apart.
  const auto rows = std::ranges::count_if(lines, [](auto& line) { return !line.text.empty(); });
  return rows != room.rows() || !std::ranges::all_of(lines, has_only_bits) ||
         (has_commas && rows <= 2) || (room.cols() != 2 && !first.text.ends_with(','));
}

void read_seat_drawing(std::vector<DrawnLine> lines, const Board& room, SeatDraft& answer) {
  while (is_blank_row(lines.back())) lines.pop_back();
  const std::uint64_t last_line = lines.back().number;
  const Emptiness shown = answer.has_legend ? Emptiness{true} : emptiness_of(lines, room.cols());
  if (shown.has_dots) {
    std::erase_if(lines, is_blank_row);
  } else {
    drop_spacing(lines, room.rows());
  }
  // The legend of a plan, unlike that of a rectangle, has a mark for gaps.
  const bool marks_gaps = answer.has_legend && answer.find("empty") != nullptr;
  StatedDrawing& drawing = answer.drawings.back();
  std::string desk;
  const auto read_place = [&](std::string_view mark, Cell cell, std::uint64_t line) {
    if (mark == "." && marks_gaps && !room.contains(cell)) {
      reject("no_such_seat", msg::no_such_seat(cell), line, {cell});
    }
    if (mark == "." || (mark == "#" && !room.contains(cell))) return;
    if (answer.has_legend) {
      if (mark != "O" && mark != "+") {
        reject("unreadable", msg::mark_not_in_legend(excerpt(mark), cell), line, {cell});
      }
      return answer.add_cell({cell, line}, mark == "O" ? drawing.used : drawing.spare);
    }
    if (mark.empty() && shown.has_dots && room.contains(cell)) {
      reject("wrong_size", msg::seat_not_drawn(cell), line, {cell});
    }
    if (mark.empty() || is_empty_place(mark)) return;
    if (desk.empty()) desk = first_character(mark);
    if (mark != desk) {
      reject("unreadable", msg::two_desk_marks(excerpt(desk), excerpt(mark)), line, {cell});
    }
    answer.add_cell({cell, line}, drawing.used);
  };

  const bool may_be_short = !shown.has_dots && shown.has_blanks;
  std::int64_t row = 0;
  for (const auto& [text, line] : lines) {
    if (row == room.rows()) reject("wrong_size", msg::too_many_rows(row), line);
    const std::vector<std::string_view> places = places_of(text, room.cols());
    const std::int64_t least = answer.has_legend ? room.cols() : least_width(room, row);
    if (std::ssize(places) > room.cols() || (std::ssize(places) < least && !may_be_short)) {
      reject("wrong_size", msg::wrong_row_length(row, places.size(), room.cols()), line);
    }
    for (Cell at{row++, 0}; at.col < std::ssize(places); ++at.col) {
      read_place(places[static_cast<std::size_t>(at.col)], at, line);
    }
  }
  if (row < room.rows() && (!may_be_short || last_line == answer.open_line)) {
    reject("wrong_size", msg::too_few_rows(row, room.rows()), last_line);
  }
  if (!shown.has_dots && !shown.has_blanks && !is_one_of(desk, "O o X x # 1 * @ ● ■ 座")) {
    reject("unreadable", msg::no_layout(), last_line);
  }
}

}  // namespace qipan::io
