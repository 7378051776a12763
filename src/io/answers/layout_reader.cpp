// Layouts in text: a drawing of the room, or a list of the used seats.

#include <algorithm>
#include <array>

#include "board/seat_label.hpp"
#include "core/utf8.hpp"
#include "io/answers/clutter.hpp"
#include "io/answers/json_answers.hpp"
#include "io/answers/readers.hpp"
#include "io/numbers.hpp"
#include "io/tables/columns.hpp"
#include "messages/check.hpp"
#include "messages/common.hpp"
#include "messages/papers.hpp"

namespace qipan::io {
namespace {

constexpr std::size_t kMostBytes = std::size_t{96} << 20;
constexpr std::string_view kListSeparators = " \t,;()[]\"'";
constexpr std::array<std::string_view, 8> kEmptyMarks{".", "0", " ", "-", "_", "·", "□", "○"};

struct Line {
  std::string text;
  std::uint64_t number = 0;
};

std::string without_colors(std::string_view text) {
  std::string plain;
  for (std::size_t start = text.find("\x1B["); start != std::string_view::npos;
       start = text.find("\x1B[")) {
    plain += text.substr(0, start);
    text.remove_prefix(std::min(text.find('m', start), text.size() - 1) + 1);
  }
  return plain += text;
}

// A plan's text draws its spare seats too, and lists its people below the drawing.
bool is_legend_with_spares(std::string_view line) {
  const Message legend = msg::plan_legend_with_spares();
  return line == legend.english || line == fold_width(legend.chinese);
}

bool is_list_header(std::string_view line) {
  return line.starts_with(msg::paper_room.pattern(Language::English)) ||
         line.starts_with(msg::paper_room.pattern(Language::Chinese));
}

struct ListHeading {
  bool is_column_first = false;
};

std::optional<ListHeading> find_list_heading(std::string_view line) {
  constexpr std::size_t kLongestHeading = 1024;
  std::string heading;
  for (const std::string_view word : words(line.substr(0, kLongestHeading), kListSeparators)) {
    heading += lower_case(word) + '/';
  }
  if (is_one_of(heading, "x/y/ col/row/ column/row/ 列/行/")) return ListHeading{true};
  if (is_one_of(heading, "y/x/ row/col/ row/column/ 行/列/ label/")) return ListHeading{};
  return std::nullopt;
}

// From the first line that is no caption to the last that is not blank.
std::vector<Line> read_body(TextReader& reader, const Budget& budget) {
  std::vector<Line> lines;
  std::size_t bytes = 0;
  bool has_spares = false;
  while (const std::optional<std::string_view> text = reader.read_line()) {
    if (text->starts_with("```")) continue;
    if (lines.empty() && (is_clutter(*text) || text->find(':') != std::string_view::npos ||
                          (is_heading_line(*text) && !find_list_heading(*text)))) {
      has_spares = has_spares || is_legend_with_spares(*text);
      continue;
    }
    if (!lines.empty() && is_list_header(*text)) break;
    bytes += text->size() + sizeof(Line);
    if (bytes > kMostBytes)
      throw Error(msg::about(reader.name(), msg::drawing_too_large(kMostBytes)));
    budget.require_memory(bytes);
    std::string plain = without_colors(*text);
    if (has_spares) std::replace(plain.begin(), plain.end(), '+', '.');
    plain.erase(plain.find_last_not_of(" \t") + 1);
    lines.push_back({std::move(plain), reader.line() - 1});
  }
  while (!lines.empty() && lines.back().text.empty()) lines.pop_back();
  return lines;
}

bool only_bits(const Line& line) {
  const std::vector<std::string_view> parts = words(line.text, kListSeparators);
  return line.text.find_first_not_of(" \t,;()[]\"'01") == std::string::npos &&
         (parts.size() <= 1 || std::all_of(parts.begin(), parts.end(),
                                           [](std::string_view part) { return part.size() == 1; }));
}

bool is_list(const std::vector<Line>& lines, const Board& room) {
  const auto has_entries = [](const Line& line) {
    return !words(line.text, kListSeparators).empty();
  };
  const auto first = std::find_if(lines.begin(), lines.end(), has_entries);
  if (first == lines.end()) return true;
  const std::vector<std::string_view> parts = words(first->text, kListSeparators);
  if (cell_of_label(parts.front())) return true;
  if (!std::all_of(parts.begin(), parts.end(), read_integer)) return false;
  if (!only_bits(*first)) return true;
  if (parts.size() != 2) return false;
  // "1,0" is a seat, unless the lines make a 0/1 drawing of a room that is 2 wide.
  const bool fits = room.cols() == 2 && std::all_of(lines.begin(), lines.end(), only_bits) &&
                    std::count_if(lines.begin(), lines.end(), has_entries) == room.rows();
  return !fits || (room.rows() <= 2 && first->text.find(',') != std::string::npos);
}

void read_list(std::span<const Line> lines, bool column_first, LayoutClaims& claims) {
  for (const Line& line : lines) {
    const std::vector<std::string_view> parts = words(line.text, kListSeparators);
    for (std::size_t i = 0; i < parts.size(); ++i) {
      std::optional<Cell> cell = cell_of_label(parts[i]);
      const std::optional<std::int64_t> first = read_integer(parts[i]);
      if (first && i + 1 < parts.size()) {
        if (const std::optional<std::int64_t> second = read_integer(parts[++i])) {
          cell = column_first ? Cell{*second, *first} : Cell{*first, *second};
        }
      }
      if (!cell) reject("unreadable", msg::not_a_seat(excerpt(parts[i])), line.number);
      claims.seat(*cell, line.number);
    }
  }
}

class DrawingReader {
 public:
  DrawingReader(const Board& room, LayoutClaims& claims) : room_(room), claims_(claims) {}

  void read(const std::vector<Line>& lines) {
    // Where spaces are the empty places, editors strip them, and a blank line is a row.
    const bool by_spaces = std::all_of(lines.begin(), lines.end(), [&](const Line& line) {
      const std::vector<std::string_view> marks = characters(line.text);
      return std::ssize(marks) <= room_.cols() &&
             std::all_of(marks.begin(), marks.end(),
                         [](std::string_view mark) { return mark == " " || !is_empty(mark); });
    });
    std::int64_t row = 0;
    for (const Line& line : lines) {
      if (line.text.empty() && !by_spaces) continue;
      if (row == room_.rows()) reject("wrong_size", msg::too_many_rows(row), line.number);
      const std::vector<std::string_view> marks = marks_of(line, by_spaces);
      if (!by_spaces) require_width(std::ssize(marks), row, line);
      for (std::size_t col = 0; col < marks.size(); ++col) {
        read_mark(marks[col], {row, static_cast<std::int64_t>(col)}, line);
      }
      ++row;
    }
    if (row < room_.rows() && !by_spaces) {
      reject("wrong_size", msg::too_few_rows(row, room_.rows()), lines.back().number);
    }
  }

 private:
  static bool is_empty(std::string_view mark) {
    return std::find(kEmptyMarks.begin(), kEmptyMarks.end(), mark) != kEmptyMarks.end();
  }

  std::vector<std::string_view> marks_of(const Line& line, bool by_spaces) const {
    if (!by_spaces && line.text.find_first_of(kListSeparators) != std::string::npos) {
      std::vector<std::string_view> parts = words(line.text, kListSeparators);
      if (std::ssize(parts) == room_.cols()) return parts;
      if (parts.size() == 1 && room_.gaps().empty()) return characters(parts.front());
    }
    return characters(line.text);
  }

  // A line may stop short where the room does.
  void require_width(std::int64_t width, std::int64_t row, const Line& line) const {
    const std::span<const Gap> gaps = room_.gaps_in_row(row);
    const bool ends_in_gap = !gaps.empty() && gaps.back().left + gaps.back().width == room_.cols();
    if (width > room_.cols() || width < (ends_in_gap ? gaps.back().left : room_.cols())) {
      reject("wrong_size", msg::wrong_row_length(row, width, room_.cols()), line.number);
    }
  }

  void read_mark(std::string_view mark, Cell cell, const Line& line) {
    if (is_empty(mark) || (mark == "#" && !room_.contains(cell))) return;
    if (desk_mark_.empty()) desk_mark_ = mark;
    if (mark != desk_mark_) {
      reject("unreadable", msg::two_desk_marks(excerpt(desk_mark_), excerpt(mark)), line.number,
             {cell});
    }
    claims_.seat(cell, line.number);
  }

  const Board& room_;
  LayoutClaims& claims_;
  std::string desk_mark_;
};

}  // namespace

Message read_layout(Input& answer, const Board& room, LayoutClaims& claims, const Budget& budget) {
  TextReader reader(answer, &budget);
  skip_clutter(reader);
  if (reader.peek() == TextReader::kEnd) reject("unreadable", msg::empty_answer(), 0);
  if (trim(reader.peek_line(1)).starts_with('{')) return read_layout_json(reader, claims);

  const std::vector<Line> lines = read_body(reader, budget);
  if (lines.empty()) reject("unreadable", msg::no_layout(), 0);
  if (const std::optional<ListHeading> heading = find_list_heading(lines.front().text)) {
    read_list(std::span(lines).subspan(1), heading->is_column_first, claims);
  } else if (is_list(lines, room)) {
    read_list(lines, false, claims);
  } else {
    DrawingReader(room, claims).read(lines);
  }
  return {};
}

}  // namespace qipan::io
