#include "io/answers/seat_captions.hpp"

#include <algorithm>
#include <array>

#include "board/seat_label.hpp"
#include "core/utf8.hpp"
#include "io/answers/clutter.hpp"
#include "io/drawings/drawing.hpp"
#include "io/tables/columns.hpp"
#include "io/text/numbers.hpp"

namespace qipan::io {
namespace {

using LineKind = LayoutLine::Kind;

constexpr std::size_t kLongestCaption = 1024;

// What stands between the words of any script.
std::vector<std::string_view> runs_of_letters_and_digits(std::string_view text) {
  const auto is_part = [](char c) { return is_letter(c) || is_digit(c); };
  std::vector<std::string_view> runs;
  for (auto start = std::find_if(text.begin(), text.end(), is_part); start != text.end();) {
    const auto end = std::find_if_not(start, text.end(), is_part);
    runs.emplace_back(start, end);
    start = std::find_if(end, text.end(), is_part);
  }
  return runs;
}

// A lone label or pair outside the room is more likely `A101` or a date.
bool mentions_seats(std::string_view text, const Board& room) {
  const std::vector<std::string_view> runs = runs_of_letters_and_digits(text);
  int outside = 0;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    std::optional<Cell> cell = cell_of_label(runs[i]);
    if (i + 1 < runs.size() && trim({runs[i].end(), runs[i + 1].begin()}) == ",") {
      const std::optional<std::int64_t> row = read_integer(runs[i]);
      const std::optional<std::int64_t> col = read_integer(runs[i + 1]);
      if (row && col) cell = Cell{*row, *col};
    }
    if (!cell) continue;
    if ((cell->row < room.rows() && cell->col < room.cols()) || ++outside > 2) return true;
  }
  return false;
}

bool has_only_labels(std::string_view text) {
  const std::vector<std::string_view> parts = words(text, kListSeparators);
  return !parts.empty() && std::all_of(parts.begin(), parts.end(), cell_of_label);
}

bool has_only_pairs(std::string_view text) {
  const std::vector<std::string_view> parts = words(text, kListSeparators);
  return !parts.empty() && parts.size() % 2 == 0 &&
         std::all_of(parts.begin(), parts.end(), read_integer);
}

std::vector<std::string_view> used_marks(std::string_view text) {
  std::vector<std::string_view> marks = marks_of(text);
  std::erase_if(marks, [](std::string_view mark) {
    return is_empty_place(mark) || mark == "#" || mark.find_first_of(kListSeparators) == 0;
  });
  return marks;
}

bool is_drawn_row(std::string_view text, const Board& room) {
  const std::vector<std::string_view> parts = words(text, kListSeparators);
  const bool is_parted = std::ssize(parts) == room.cols() &&
                         std::all_of(parts.begin(), parts.end(), [](std::string_view part) {
                           return first_character(part) == part;
                         });
  return (is_parted || std::ssize(characters(text)) == room.cols()) && used_marks(text).size() <= 1;
}

// `OOO O` and `座空座` are no words.
bool is_made_of_marks(std::string_view line) {
  const std::vector<std::string_view> marks = used_marks(line);
  if (marks.size() != 2) return marks.size() < 2 && !line.starts_with(':');
  return std::any_of(marks.begin(), marks.end(), [&](std::string_view mark) {
    return !is_digit(mark.front()) && line.find(mark) != line.rfind(mark);
  });
}

// Captions are in lower case from here on.
bool names_a_row(std::string_view caption) {
  const std::vector<std::string_view> parts = words(caption, " ");
  if (parts.empty()) return false;
  if (caption.ends_with("排") || caption.ends_with("行")) {
    return !caption.ends_with("安排") &&
           (caption.starts_with("第") || characters(caption).size() <= 3);
  }
  return (parts.size() == 1 && caption.size() <= 2 && !is_one_of(caption, "id by no n m k d") &&
          is_ascii(caption)) ||
         (parts.size() == 2 && (parts[0] == "row" || parts[1] == "row"));
}

bool names_used_seats(std::string_view caption) {
  const std::vector<std::string_view> parts = words(caption, " ");
  return !parts.empty() && std::all_of(parts.begin(), parts.end(), [](std::string_view word) {
    return is_one_of(
        word,
        "my the seat seats desks used kept keep chosen occupied answer layout solution "
        "座位 座位号 答案 答 保留 使用 布局 安排 座位安排 保留的座位 保留的课桌 使用的座位");
  });
}

bool names_unused_seats(std::string_view caption) {
  const std::vector<std::string_view> parts = words(caption, " ");
  return !parts.empty() && parts.size() <= 2 &&
         is_one_of(parts.front(), "spare removed empty unused broken 备用座位 搬走 空出 空位");
}

// What follows is a name, even if it looks like a label.
bool names_a_name(std::string_view caption) {
  return is_one_of(
      caption,
      "room hall name id class group date size problem question 教室 考场 姓名 学号 班级 日期");
}

// As qipan writes after a room's name, which may be anything: `hall b2, 9 seats`.
bool gives_room_size(std::string_view text) {
  const std::vector<std::string_view> parts = words(text.substr(text.rfind(',') + 1), " ");
  return parts.size() >= 2 && read_digits(parts[parts.size() - 2]) &&
         is_one_of(parts.back(), "seat seats desk desks 个座位 张课桌");
}

bool is_decimal(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ".");
  return parts.size() <= 2 && std::all_of(parts.begin(), parts.end(), read_digits);
}

// Where the seats start in a line without a colon.
std::size_t start_of_seats(std::string_view line) {
  for (const std::string_view run : runs_of_letters_and_digits(line)) {
    const auto start = static_cast<std::size_t>(run.data() - line.data());
    if (cell_of_label(run)) return start;
  }
  return line.size();
}

}  // namespace

bool is_empty_place(std::string_view mark) {
  constexpr std::array<std::string_view, 8> kMarks{".", "0", " ", "-", "_", "·", "□", "○"};
  return std::find(kMarks.begin(), kMarks.end(), mark) != kMarks.end();
}

LayoutLine read_layout_line(std::string_view line, const Board& room) {
  line = trim(line);
  const std::size_t colon = line.find(':');
  const bool has_colon = colon != std::string_view::npos;
  const std::size_t end = has_colon ? colon : start_of_seats(line.substr(0, kLongestCaption));
  if (!has_colon && end == kLongestCaption) return {};
  const std::string caption =
      lower_case(trim(line.substr(0, line.substr(0, end).find_last_not_of(",;\t ") + 1)));
  const std::string_view value = trim(line.substr(has_colon ? end + 1 : end));
  const bool is_row = names_a_row(caption) && !mentions_seats(caption, room);
  const bool is_list = names_used_seats(caption);

  if ((is_row || is_list) && has_only_labels(value)) return {LineKind::Captioned, value};
  if (!has_colon && (!is_heading_line(line) || is_made_of_marks(line))) return {};
  if (has_colon && is_row) {
    if (value.empty() || is_drawn_row(value, room)) return {LineKind::Captioned, value};
    // A short caption may number a question. After a row's, numbers could be columns or a pair.
    const bool is_title = caption.size() <= 2 && used_marks(value).size() > 2 &&
                          !mentions_seats(line, room) && !has_only_pairs(value);
    return {is_title ? LineKind::Title : LineKind::Unclear};
  }
  if (has_colon && names_unused_seats(caption)) return {LineKind::Title};
  if (names_a_name(caption)) {
    const std::string_view after_name =
        value.substr(std::min(value.find_first_of(kListSeparators), value.size()));
    if (gives_room_size(value) || !mentions_seats(after_name, room)) return {LineKind::Title};
  }
  if (has_only_pairs(value) || (!is_decimal(value) && is_drawn_row(value, room))) {
    return {is_list ? LineKind::Captioned : LineKind::Unclear, value};
  }
  const bool has_seats =
      mentions_seats(line, room) || is_made_of_marks(line) ||
      (has_colon && has_only_labels(value) && words(value, kListSeparators).size() > 1);
  return {has_seats ? LineKind::Unclear : LineKind::Title};
}

}  // namespace qipan::io
