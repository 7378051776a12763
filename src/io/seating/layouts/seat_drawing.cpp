// A drawing has the room's size. Only one that shows its empty places as blanks or empty cells may
// stop short, since editors and spreadsheets drop those at the ends.

#include "io/seating/layouts/seat_drawing.hpp"

#include <algorithm>

#include "board/answers.hpp"
#include "core/utf8.hpp"
#include "io/answers/clutter.hpp"
#include "io/seating/plan_file.hpp"
#include "io/tables/columns.hpp"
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
  if (std::all_of(row.begin(), row.end(),
                  [](char c) { return c == '.' || c == 'O' || c == '#'; })) {
    places.resize(row.size());
    for (std::size_t col = 0; col < row.size(); ++col) places[col] = {&row[col], 1};
    return places;
  }
  const bool has_brackets = row.find_first_of("[]()") != std::string_view::npos;
  if (!has_brackets && row.find_first_of(",;\t") != std::string_view::npos) {
    // A spreadsheet may pad the row with a separator of its own.
    row = row.substr(0, row.find_last_not_of(",;\t ") + 1);
    const std::size_t first = row.find_first_of(",;");
    places = split_fields(row, first == std::string_view::npos ? "\t" : row.substr(first, 1));
  } else {
    places = characters(row.substr(0, row.find_last_not_of(' ') + 1));
    if (has_brackets || std::ssize(places) > cols) places = words(row, kListSeparators);
    std::replace(places.begin(), places.end(), std::string_view(" "), std::string_view());
  }
  while (!places.empty() && places.back().empty()) places.pop_back();
  if (places.size() != 1 || first_character(places[0]) == places[0]) return places;
  return characters(places[0]);
}

class SeatDrawing {
 public:
  SeatDrawing(const Board& room, SeatAnswer& answer, const Budget& budget)
      : room_(room), answer_(answer), budget_(budget) {}

  void read(std::vector<DrawnLine> lines) {
    while (is_blank_row(lines.back())) lines.pop_back();
    const DrawnLine last = lines.back();
    look_over(lines);
    if (has_dots_) {
      std::erase_if(lines, is_blank_row);
    } else {
      drop_spacing(lines);
    }
    const bool may_be_short = !has_dots_ && has_blanks_;
    std::int64_t row = 0;
    for (const DrawnLine& line : lines) {
      if (row == room_.rows()) reject("wrong_size", msg::too_many_rows(row), line.number);
      const std::vector<std::string_view> places = places_of(line.text, room_.cols());
      require_width(std::ssize(places), row, may_be_short, line);
      for (Cell at{row++, 0}; at.col < std::ssize(places); ++at.col) {
        read_place(places[static_cast<std::size_t>(at.col)], at, line.number);
      }
    }
    if (row < room_.rows() && (!may_be_short || last.number == answer_.open_line)) {
      reject("wrong_size", msg::too_few_rows(row, room_.rows()), last.number);
    }
    if (!has_dots_ && !has_blanks_ && !is_one_of(desk_, "O o X x # 1 * @ ● ■ 座")) {
      reject("unreadable", msg::no_layout(), last.number);
    }
  }

 private:
  void look_over(const std::vector<DrawnLine>& lines) {
    has_dots_ = answer_.has_legend;
    bool has_started = false;
    for (auto line = lines.begin(); line != lines.end() && !has_dots_; ++line) {
      const std::vector<std::string_view> places = places_of(line->text, room_.cols());
      has_started = has_started || line->text.find_first_not_of(' ') != std::string::npos;
      has_dots_ = std::any_of(places.begin(), places.end(), is_empty_place);
      has_blanks_ =
          has_blanks_ || (has_started && places.empty()) ||
          std::count(places.begin(), places.end(), std::string_view()) > 0 ||
          line->text.find_last_of(",;\t ") + 1 == std::max<std::size_t>(line->text.size(), 1);
    }
  }

  // Blank lines are rows as far as the room has rows for them, but not above the first.
  void drop_spacing(std::vector<DrawnLine>& lines) const {
    const auto is_void = [](const DrawnLine& line) {
      return line.text.find_first_not_of(' ') == std::string::npos;
    };
    lines.erase(lines.begin(), std::find_if_not(lines.begin(), lines.end(), is_void));
    const std::int64_t above =
        std::find_if_not(lines.begin(), lines.end(), is_blank_row) - lines.begin();
    const std::int64_t extra = std::clamp<std::int64_t>(std::ssize(lines) - room_.rows(), 0, above);
    lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(extra));
    if (std::ssize(lines) > room_.rows()) std::erase_if(lines, is_void);
  }

  // A row may also stop where the room does.
  void require_width(std::int64_t width, std::int64_t row, bool may_be_short,
                     const DrawnLine& line) const {
    const std::span<const Gap> gaps = room_.gaps_in_row(row);
    const bool ends_in_gap = !answer_.has_legend && !gaps.empty() &&
                             gaps.back().left + gaps.back().width == room_.cols();
    const std::int64_t least = may_be_short ? 0 : ends_in_gap ? gaps.back().left : room_.cols();
    if (width > room_.cols() || width < least) {
      reject("wrong_size", msg::wrong_row_length(row, width, room_.cols()), line.number);
    }
  }

  void read_place(std::string_view mark, Cell cell, std::uint64_t line) {
    StatedDrawing& drawing = answer_.drawings.back();
    if (mark == "." && marks_gaps_ && !room_.contains(cell)) {
      reject("no_such_seat", msg::no_such_seat(cell), line, {cell});
    }
    if (mark == "." || (mark == "#" && !room_.contains(cell))) return;
    if (answer_.has_legend) {
      if (mark != "O" && mark != "+") {
        reject("unreadable", msg::mark_not_in_legend(excerpt(mark), cell), line, {cell});
      }
      return add_cell({cell, line}, mark == "O" ? drawing.used : drawing.spare, budget_);
    }
    if (mark.empty() && has_dots_ && room_.contains(cell)) {
      reject("wrong_size", msg::seat_not_drawn(cell), line, {cell});
    }
    if (mark.empty() || is_empty_place(mark)) return;
    if (desk_.empty()) desk_ = first_character(mark);
    if (mark != desk_) {
      reject("unreadable", msg::two_desk_marks(excerpt(desk_), excerpt(mark)), line, {cell});
    }
    add_cell({cell, line}, drawing.used, budget_);
  }

  const Board& room_;
  SeatAnswer& answer_;
  const Budget& budget_;
  std::string desk_;
  // The legend of a plan, unlike that of a rectangle, has a mark for gaps.
  const bool marks_gaps_ = answer_.has_legend && answer_.find("empty") != nullptr;
  bool has_dots_ = false;    // some empty place has a mark
  bool has_blanks_ = false;  // some place is left blank
};

}  // namespace

bool is_empty_place(std::string_view mark) { return is_one_of(mark, ". 0 - _ · □ ○"); }

bool holds_pairs(const std::vector<DrawnLine>& lines, const DrawnLine& first, const Board& room) {
  const std::vector<std::string_view> parts = words(first.text, kListSeparators);
  if (!std::all_of(parts.begin(), parts.end(), read_integer)) {
    return false;
  }
  const auto has_only_bits = [](const DrawnLine& line) {
    return line.text.find_first_not_of(" \t,;[]\"'01") == std::string::npos;
  };
  const auto is_mark = [](std::string_view place) { return place.size() <= 1; };
  const std::vector<std::string_view> places = places_of(first.text, room.cols());
  if (parts.size() == 1) return !has_only_bits(first);
  if (!has_only_bits(first) || !std::all_of(places.begin(), places.end(), is_mark)) return true;
  const bool has_commas = first.text.find(',') != std::string::npos;
  if (parts.size() > 2 || (has_commas && places.size() > 2)) return false;
  // "1,0" is a seat, unless such lines fill the room, and are too many for its seats to be apart.
  const auto rows = std::count_if(lines.begin(), lines.end(),
                                  [](const DrawnLine& line) { return !line.text.empty(); });
  return rows != room.rows() || !std::all_of(lines.begin(), lines.end(), has_only_bits) ||
         (has_commas && rows <= 2) || (room.cols() != 2 && !first.text.ends_with(','));
}

void read_seat_drawing(std::vector<DrawnLine> lines, const Board& room, SeatAnswer& answer,
                       const Budget& budget) {
  SeatDrawing(room, answer, budget).read(std::move(lines));
}

}  // namespace qipan::io
