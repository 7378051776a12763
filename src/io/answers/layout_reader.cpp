// Layouts in text: a drawing of the room, or a list of the used seats.

#include <algorithm>

#include "board/seat_label.hpp"
#include "core/utf8.hpp"
#include "io/answers/clutter.hpp"
#include "io/answers/json_answers.hpp"
#include "io/answers/readers.hpp"
#include "io/answers/seat_captions.hpp"
#include "io/tables/columns.hpp"
#include "io/text/numbers.hpp"
#include "messages/answer_files.hpp"
#include "messages/check.hpp"
#include "messages/common.hpp"
#include "messages/papers.hpp"

namespace qipan::io {
namespace {

constexpr std::size_t kMostBytes = std::size_t{96} << 20;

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
  // `0,0 0,1` is two pairs.
  const std::vector<std::string_view> groups = words(first->text, " ");
  if (groups.size() > 1 && std::all_of(groups.begin(), groups.end(), [](std::string_view group) {
        return words(group, kListSeparators).size() == 2;
      })) {
    return true;
  }
  if (parts.size() != 2) return false;
  // "1,0" is a seat, unless the lines make a 0/1 drawing of a room that is 2 wide.
  const bool fits = room.cols() == 2 && std::all_of(lines.begin(), lines.end(), only_bits) &&
                    std::count_if(lines.begin(), lines.end(), has_entries) == room.rows();
  return !fits || (room.rows() <= 2 && first->text.find(',') != std::string::npos);
}

bool is_row_of_empty_cells(std::string_view line) {
  return line.find_first_not_of(",;\t ") == std::string_view::npos &&
         line.find_first_not_of(' ') != std::string_view::npos;
}

// From the first line that is no title to the last that is not blank.
class LayoutBody {
 public:
  explicit LayoutBody(const Board& room) : room_(room) {}

  /// False once the layout has ended.
  bool add(std::string_view text, std::uint64_t number) {
    if (text.starts_with("```")) return true;
    std::string plain = without_colors(text);
    if (!take_off_borders(plain)) return true;
    if (lines.empty() && is_clutter(plain)) {
      empty_rows_above = is_row_of_empty_cells(plain) ? empty_rows_above + 1 : 0;
      return true;
    }
    if (!lines.empty() && lines.back().text.empty() && is_list_header(plain) &&
        read_layout_line(plain, room_).kind == LayoutLine::Kind::Plain && !is_list(lines, room_)) {
      return false;
    }
    if ((lines.empty() || has_captions_ || plain.find(':') != std::string::npos) &&
        !find_list_heading(plain) && !take_off_caption(plain, number)) {
      return true;
    }
    if (has_spares_) std::replace(plain.begin(), plain.end(), '+', '.');
    plain.erase(plain.find_last_not_of(' ') + 1);
    bytes += text.size() + sizeof(Line);
    lines.push_back({std::move(plain), number});
    return true;
  }

  void trim_ends() {
    for (Line& line : lines) line.text.erase(line.text.find_last_not_of(" \t") + 1);
    while (!lines.empty() && lines.back().text.empty()) lines.pop_back();
  }

  std::vector<Line> lines;
  std::int64_t empty_rows_above = 0;
  std::size_t bytes = 0;

 private:
  // A row of a Markdown table becomes one of CSV. False for the table's rule.
  bool take_off_borders(std::string& text) {
    if (text.find('|') == std::string::npos) return true;
    const std::string_view row = trim(text);
    if (is_table_rule(row, ++table_rows_ == 2 && std::ssize(characters(row)) > room_.cols())) {
      return false;
    }
    if (std::ssize(characters(row)) > room_.cols() && row.starts_with('|') && row.ends_with('|')) {
      text = std::string(row.substr(1, row.size() - 2));
      std::replace(text.begin(), text.end(), '|', ',');
    }
    return true;
  }

  // False for a title.
  bool take_off_caption(std::string& text, std::uint64_t number) {
    const LayoutLine line = read_layout_line(text, room_);
    if (line.kind == LayoutLine::Kind::Unclear) {
      reject("unreadable", msg::title_holds_seats(excerpt(trim(text))), number);
    }
    if (line.kind == LayoutLine::Kind::Captioned) {
      has_captions_ = true;
      text = std::string(line.seats);
      return !lines.empty() || !text.empty();
    }
    if (line.kind == LayoutLine::Kind::Plain || !lines.empty()) return true;
    has_spares_ = has_spares_ || is_legend_with_spares(text);
    empty_rows_above = 0;
    return false;
  }

  const Board& room_;
  std::uint64_t table_rows_ = 0;
  bool has_spares_ = false;
  bool has_captions_ = false;
};

std::vector<std::string_view> fields_of(const Line& line, char delimiter) {
  std::vector<std::string_view> fields = split(line.text, {&delimiter, 1});
  for (std::string_view& field : fields) {
    if (field.size() >= 2 && field.starts_with('"') && field.ends_with('"')) {
      field = trim(field.substr(1, field.size() - 2));
    }
  }
  return fields;
}

// Whether the lines are a spreadsheet's drawing, with one mark a cell and some cells empty.
bool is_sheet_of_marks(const LayoutBody& body, char delimiter, const Board& room) {
  const auto has_delimiter = [&](const Line& line) {
    return line.text.find(delimiter) != std::string::npos;
  };
  if (std::none_of(body.lines.begin(), body.lines.end(), has_delimiter)) return false;
  bool has_empty = body.empty_rows_above > 0;
  bool has_inner_empty = false;
  bool has_digit = false;
  bool marks_unused = false;
  bool is_full = true;
  std::int64_t rows = 0;
  for (const Line& line : body.lines) {
    if (line.text.empty()) continue;
    const std::vector<std::string_view> fields = fields_of(line, delimiter);
    bool follows_empty = false;
    for (std::size_t col = 0; col < fields.size(); ++col) {
      const std::string_view field = fields[col];
      if (field.empty()) {
        follows_empty = true;
        has_empty = has_empty || static_cast<std::int64_t>(col) < room.cols();
        continue;
      }
      if (first_character(field) != field || (is_digit(field[0]) && field[0] > '1')) return false;
      has_inner_empty = has_inner_empty || follows_empty;
      has_digit = has_digit || is_digit(field[0]);
      marks_unused = marks_unused || is_empty_place(field);
    }
    is_full = is_full && (std::ssize(fields) >= room.cols() || is_row_of_empty_cells(line.text));
    ++rows;
  }
  // Spreadsheets leave out the empty rows at the end. `1,1,` is a pair, unless it fills the room.
  const bool may_be_short = !marks_unused && (!has_digit || has_inner_empty);
  return has_empty && (may_be_short || (is_full && rows + body.empty_rows_above >= room.rows()));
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
             std::all_of(marks.begin(), marks.end(), [](std::string_view mark) {
               return mark == " " || !is_empty_place(mark);
             });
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

  void read_sheet(const LayoutBody& body, char delimiter) {
    std::span<const Line> lines = body.lines;
    while (std::ssize(lines) > room_.rows() &&
           (lines.back().text.empty() || is_row_of_empty_cells(lines.back().text))) {
      lines = lines.first(lines.size() - 1);
    }
    // An editor strips a row of tabs, but blank lines that the room has no rows for are spacing.
    const std::int64_t spare_rows = room_.rows() - std::ssize(lines);
    std::int64_t row = std::clamp<std::int64_t>(spare_rows, 0, body.empty_rows_above);
    for (const Line& line : lines) {
      if (line.text.empty() && spare_rows < 0) continue;
      if (row == room_.rows()) reject("wrong_size", msg::too_many_rows(row), line.number);
      Cell at{row++, 0};
      for (const std::string_view field : fields_of(line, delimiter)) {
        if (!field.empty() && at.col >= room_.cols()) {
          reject("wrong_size", msg::row_too_long(at.row, room_.cols()), line.number);
        }
        if (!field.empty()) read_mark(field, at, line);
        ++at.col;
      }
    }
  }

 private:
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
    if (is_empty_place(mark) || (mark == "#" && !room_.contains(cell))) return;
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
  LayoutBody body(room);
  constexpr std::size_t kOpeningBytes = 1024;
  while (reader.peek() != TextReader::kEnd && is_clutter(reader.peek_line(kOpeningBytes))) {
    const std::uint64_t number = reader.line();
    body.add(reader.read_line().value_or(""), number);
  }
  if (reader.peek() == TextReader::kEnd) reject("unreadable", msg::empty_answer(), 0);
  if (trim(reader.peek_line(1)).starts_with('{')) return read_layout_json(reader, claims);

  while (const std::optional<std::string_view> text = reader.read_line()) {
    if (!body.add(*text, reader.line() - 1)) break;
    if (body.bytes > kMostBytes) {
      throw Error(msg::about(reader.name(), msg::drawing_too_large(kMostBytes)));
    }
    budget.require_memory(body.bytes);
  }
  for (const char delimiter : {'\t', ';', ','}) {
    if (!is_sheet_of_marks(body, delimiter, room)) continue;
    DrawingReader(room, claims).read_sheet(body, delimiter);
    return {};
  }
  body.trim_ends();
  const std::vector<Line>& lines = body.lines;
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
