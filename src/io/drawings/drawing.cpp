#include "io/drawings/drawing.hpp"

#include <numeric>

#include "core/text_width.hpp"
#include "io/text/sampled_input.hpp"
#include "io/text/text_reader.hpp"
#include "messages/drawings.hpp"

namespace qipan::io {
namespace {

constexpr std::size_t kMaxDrawingBytes = std::size_t{1} << 25;
// A line may cost a gap, and so far more memory than a character.
constexpr std::size_t kBytesPerLine = 16;
constexpr std::string_view kFence = "```";

// Among full-width marks it takes two spaces to look like one place. Gives the column of such a
// pair, or 0 if there is none, or -1 if the line has a run of spaces that is no such pairs.
std::int64_t paired_spaces(std::string_view line) {
  std::int64_t column = 0;
  std::int64_t spaces = 0;
  for_each_mark(line, [&](Cell at, std::string_view mark) {
    if (mark != " " && spaces > 0 && column >= 0) {
      column = spaces % 2 == 0 && is_wide(mark) ? at.col - spaces + 1 : -1;
    }
    spaces = mark == " " ? spaces + 1 : 0;
  });
  return column;
}

// Editors turn three dots into one character as they are typed.
std::string with_plain_dots(std::string text) {
  constexpr std::string_view kEllipsis = "…";
  for (std::size_t at = 0; (at = text.find(kEllipsis, at)) != kAbsent;) {
    text.replace(at, kEllipsis.size(), "...");
  }
  return text;
}

bool is_no_row(std::string_view line, std::string_view cells) {
  const auto is_padding = [&](char c) { return contains(",;\"", c) && !contains(cells, c); };
  const auto is_wordy = [](char c) { return is_letter(c) || is_past_ascii(c); };
  return std::ranges::all_of(line, is_padding) || declared_separator(line) ||
         line.starts_with(kFence) ||
         (line.ends_with(':') && std::ranges::any_of(line, is_wordy) && marks_of(line).size() > 2);
}

// Of the first lines, the fullest with the fewest different letters and digits is surely a row.
std::string_view plainest_line(std::string_view text, std::string_view cells) {
  constexpr int kEnoughLines = 16;
  std::string_view plainest;
  std::ptrdiff_t fewest = 0;
  const auto filled = [](std::string_view line) {
    return std::ssize(line) - std::ranges::count(line, ' ');
  };
  for (int count = 0; count < kEnoughLines && !text.empty();) {
    const std::string_view line = take_line(text);
    if (is_no_row(line, cells)) continue;
    const auto kinds = std::ranges::count_if(marks_of(line), is_word_character);
    if (count++ == 0 || kinds < fewest || (kinds == fewest && filled(line) > filled(plainest))) {
      plainest = line;
      fewest = kinds;
    }
  }
  return plainest;
}

// `row` is one of the drawing, which is made of `marks`.
bool is_title(std::string_view line, std::string_view row, std::string_view marks) {
  constexpr std::size_t kLongestTitle = 400;
  if (line.size() > kLongestTitle) return false;
  std::size_t own = 0;
  std::size_t foreign = 0;
  std::set<std::string_view> different;
  for (const std::string_view character : characters(line)) {
    if (character.find_first_of(" \t,;\"") == 0) continue;
    if (contains(marks, character)) {
      ++own;
    } else if (is_word_character(character)) {
      ++foreign;
      different.insert(character);
    }
  }
  const bool is_spelled =
      (line.size() > 1 && is_letter(line[0]) && line[0] <= 'Z' && line[1] >= 'a') ||
      (own == 0 && different.size() > 3 && marks.size() <= 3);
  if (line.size() == row.size() && contains(line, ' ') == contains(row, ' ') && is_ascii(line) &&
      !is_spelled) {
    return false;  // it has the shape of a row
  }
  const std::vector<std::string_view> parts = words(line, " ");
  const bool is_size = parts.size() == 2 && is_all_digits(parts[0]) && is_all_digits(parts[1]) &&
                       !contains(row.substr(0, kLongestTitle), ' ');
  const auto dots = static_cast<std::size_t>(std::ranges::count(line, '.'));
  return foreign >= own && foreign > dots && different.size() >= (is_size ? 1U : 2U);
}

std::optional<std::string> without_delimiter(std::string_view text, std::string_view delimiter) {
  if (!contains(text, delimiter)) return std::nullopt;
  std::string compact;
  while (!text.empty()) {
    for (FieldScanner fields(take_line(text), delimiter); !fields.at_end();) {
      const std::string_view mark = trim(fields.next().text);
      if (!mark.empty() && first_character(mark) != mark) return std::nullopt;
      compact += mark.empty() ? " " : mark;
    }
    compact.erase(compact.find_last_not_of(' ') + 1) += '\n';
  }
  compact.erase(compact.find_last_not_of('\n') + 1);
  return compact.empty() ? std::nullopt : std::optional(std::move(compact));
}

}  // namespace

std::string read_drawing_text(Input& input, std::string_view cells) {
  const bool keeps_spaces = contains(cells, ' ');
  const bool keeps_ellipsis = contains(cells, "…");
  SampledInput file(input);
  if (starts_binary_file(file.sample())) fail(input.name(), msg::drawing_is_not_text());
  TextReader reader(file);
  reader.keep_full_width();
  std::string text;
  std::size_t bytes = 0;
  Cell pair;  // of spaces; the column is as from `paired_spaces`
  while (const std::optional<std::string_view> line = reader.read_line()) {
    bytes += line->size() + kBytesPerLine;
    if (bytes > kMaxDrawingBytes) fail(input.name(), msg::drawing_too_large(kMaxDrawingBytes));
    if (pair.col >= 0 && line->find(' ') != kAbsent) {
      const std::int64_t column = paired_spaces(*line);
      if (column < 0 || pair.col == 0)
        pair = {static_cast<std::int64_t>(reader.line()) - 1, column};
    }
    if (is_ascii(*line)) {
      text += *line;
    } else {
      text += keeps_ellipsis ? fold_width(*line) : with_plain_dots(fold_width(*line));
    }
    if (!keeps_spaces) text.erase(text.find_last_not_of(" \t") + 1);
    text += '\n';
  }
  text.erase(text.find_last_not_of('\n') + 1);
  if (declared_separator(std::string_view(text).substr(0, text.find('\n'))) == "|") {
    std::ranges::replace(text, '|', ';');
  }
  if (pair.col > 0)
    throw Error(msg::at_column(input.name(), pair.row, pair.col, msg::one_place_or_two()));
  return text;
}

std::vector<std::string_view> marks_of(std::string_view text) {
  constexpr std::size_t kMostMarks = 64;
  std::vector<std::string_view> marks;
  std::array<bool, 256> is_known{};
  is_known[' '] = true;
  for_each_mark(text, [&](Cell /*at*/, std::string_view mark) {
    if (mark.size() == 1 && std::exchange(is_known[std::uint8_t(mark[0])], true)) return;
    if (marks.size() < kMostMarks && std::ranges::find(marks, mark) == marks.end()) {
      marks.push_back(mark);
    }
  });
  return marks;
}

void fail_at_mark(std::string_view file, std::int64_t line, std::string_view text,
                  std::string_view mark, const Message& cause) {
  Cell last;
  for_each_mark(text.substr(0, text.find(mark) + 1), [&](Cell at, std::string_view) { last = at; });
  throw Error(msg::at_column(file, line + last.row, last.col + 1, cause));
}

bool is_word_character(std::string_view mark) {
  return is_alphanumeric(mark.front()) || (mark >= "\u3040" && mark < "\uE000");
}

std::string_view between_titles(std::string_view text, std::string_view cells) {
  const std::string_view row = plainest_line(text, cells);
  if (row.empty()) return text;
  std::string marks(cells);
  for (const std::string_view mark : marks_of(row)) marks += mark;
  const auto is_outside = [&](std::string_view line) {
    return is_no_row(line, cells) || is_title(line, row, marks);
  };
  for (std::string_view rest = text; is_outside(take_line(rest));) text = rest;
  while (is_outside(text.substr(text.rfind('\n') + 1))) text = text.substr(0, text.rfind('\n'));
  return text;
}

std::optional<SpacedColumns> find_spaced_columns(std::string_view text) {
  std::int64_t first = -1;
  std::int64_t step = 0;
  for (std::string_view rest = text; !rest.empty() && step != 1;) {
    for_each_mark(take_line(rest), [&](Cell at, std::string_view mark) {
      if (mark == " " || step == 1) return;
      if (first < 0) first = at.col;
      step = std::gcd(step, at.col - first);
    });
  }
  if (step < 2) return std::nullopt;
  SpacedColumns columns{step, {}};
  while (!text.empty()) {
    for_each_mark(take_line(text), [&](Cell at, std::string_view mark) {
      if (at.col % step == first % step) columns.compact += mark;
    });
    if (!text.empty()) columns.compact += '\n';
  }
  return columns;
}

std::optional<std::string> without_delimiters(std::string_view text) {
  for (const std::string_view delimiter : {"\t", ";", ","}) {
    if (std::optional<std::string> compact = without_delimiter(text, delimiter)) return compact;
  }
  return std::nullopt;
}

}  // namespace qipan::io
