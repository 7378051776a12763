#include "io/drawings/drawing.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include "core/text_width.hpp"
#include "io/text/sampled_input.hpp"
#include "io/text/text_reader.hpp"
#include "messages/common.hpp"
#include "messages/drawings.hpp"

namespace qipan::io {
namespace {

constexpr std::size_t kMaxDrawingBytes = std::size_t{1} << 25;
// A line may cost a gap, and so far more memory than a character.
constexpr std::size_t kBytesPerLine = 16;
constexpr std::string_view kFence = "```";

// Among full-width marks, it takes two spaces to look like one place.
class NarrowSpaces {
 public:
  void look_at(std::string_view line) {
    if (has_single_ || line.find(' ') == std::string_view::npos) return;
    std::size_t spaces = 0;
    for_each_mark(line, [&](Cell /*at*/, std::string_view mark) {
      if (mark != " " && spaces > 0) {
        (spaces % 2 == 0 && is_wide(mark) ? has_pairs_ : has_single_) = true;
      }
      spaces = mark == " " ? spaces + 1 : 0;
    });
  }
  bool may_be_paired() const { return has_pairs_ && !has_single_; }

 private:
  bool has_pairs_ = false;
  bool has_single_ = false;
};

// Editors turn three dots into one character as they are typed.
std::string with_plain_dots(std::string text) {
  constexpr std::string_view kEllipsis = "…";
  for (std::size_t at = text.find(kEllipsis); at != std::string::npos;
       at = text.find(kEllipsis, at)) {
    text.replace(at, kEllipsis.size(), "...");
  }
  return text;
}

bool is_title(std::string_view line, const std::vector<std::string_view>& marks,
              std::size_t width) {
  constexpr std::size_t kLongestTitle = 400;
  if (line.size() > kLongestTitle) return false;
  const auto is_mark = [&](std::string_view character) {
    return std::find(marks.begin(), marks.end(), character) != marks.end();
  };
  if (declared_separator(line)) return true;
  if (line.starts_with(kFence)) return !is_mark("`");
  std::size_t own = 0;
  std::size_t foreign = 0;
  std::set<std::string_view> different;
  for (const std::string_view character : characters(line)) {
    if (is_mark(character)) {
      own += character.find_first_of(" \t,;") == 0 ? 0U : 1U;
    } else if (is_word_character(character)) {
      ++foreign;
      different.insert(character);
    }
  }
  const bool is_plain = is_ascii(line);
  const bool has_digit = std::any_of(line.begin(), line.end(), is_digit);
  const bool is_size = line.find(' ') != std::string_view::npos && has_digit && own == 0;
  const bool is_capitalized = line.size() > 1 && line[0] <= 'Z' && line[1] >= 'a';
  const bool may_be_row = is_plain && line.size() == width && !is_capitalized &&
                          line.find_first_of(" :") == std::string_view::npos;
  return !may_be_row && foreign >= own &&
         different.size() >= (is_size                  ? 1U
                              : has_digit || !is_plain ? 2U
                                                       : 3U);
}

std::optional<std::string> without_delimiter(std::string_view text, char delimiter) {
  if (text.find(delimiter) == std::string_view::npos) return std::nullopt;
  const std::array ends{delimiter, '\n'};
  std::string compact;
  bool has_mark = false;
  while (!text.empty()) {
    const auto end = std::find_first_of(text.begin(), text.end(), ends.begin(), ends.end());
    std::string_view field = trim({text.begin(), end});
    if (field.size() >= 2 && field.starts_with('"') && field.ends_with('"')) {
      field = trim(field.substr(1, field.size() - 2));
    }
    if (!field.empty() && first_character(field) != field) return std::nullopt;
    has_mark = has_mark || !field.empty();
    compact += field.empty() ? " " : field;
    if (end == text.end() || *end == '\n' || end + 1 == text.end()) {
      compact.erase(compact.find_last_not_of(' ') + 1) += '\n';
    }
    text = {end == text.end() ? end : end + 1, text.end()};
  }
  if (!has_mark) return std::nullopt;
  return compact.erase(compact.find_last_not_of('\n') + 1);
}

std::optional<std::string> without_blank_columns(std::string_view text) {
  std::array<bool, 2> is_blank{true, true};
  std::int64_t width = 0;
  for (std::string_view rest = text; !rest.empty() && (is_blank[0] || is_blank[1]);) {
    for_each_mark(take_line(rest), [&](Cell at, std::string_view mark) {
      width = std::max(width, at.col + 1);
      if (mark.find_first_of(" \t,;") != 0) is_blank.at(at.col % 2 == 0 ? 0 : 1) = false;
    });
  }
  if (width < 3 || is_blank[0] == is_blank[1]) return std::nullopt;
  std::string compact;
  while (!text.empty()) {
    for_each_mark(take_line(text), [&](Cell at, std::string_view mark) {
      if (!is_blank.at(at.col % 2 == 0 ? 0 : 1)) compact += mark;
    });
    if (!text.empty()) compact += '\n';
  }
  return compact;
}

}  // namespace

std::string read_drawing_text(Input& input, const DrawingOptions& options) {
  const auto fail = [&](const Message& cause) { throw Error(msg::about(input.name(), cause)); };
  const bool keeps_spaces = fold_width(options.cells).find(' ') != std::string::npos;
  const bool keeps_ellipsis = options.cells.find("…") != std::string::npos;
  SampledInput file(input);
  if (starts_binary_file(file.sample())) fail(msg::drawing_is_not_text());
  TextReader reader(file);
  reader.keep_full_width();
  std::string text;
  std::size_t bytes = 0;
  NarrowSpaces spaces;
  while (const std::optional<std::string_view> line = reader.read_line()) {
    if (line->find('\0') != std::string_view::npos) {
      fail(msg::drawing_is_not_text());
    }
    bytes += line->size() + kBytesPerLine;
    if (bytes > kMaxDrawingBytes) {
      fail(msg::drawing_too_large(kMaxDrawingBytes));
    }
    spaces.look_at(*line);
    if (is_ascii(*line)) {
      text += *line;
    } else {
      text += keeps_ellipsis ? fold_width(*line) : with_plain_dots(fold_width(*line));
    }
    if (!keeps_spaces) text.erase(text.find_last_not_of(" \t") + 1);
    text += '\n';
  }
  text.erase(text.find_last_not_of('\n') + 1);
  if (declared_separator(std::string_view(text).substr(0, text.find('\n'))) == '|') {
    std::replace(text.begin(), text.end(), '|', ';');
  }
  if (text.starts_with(kFence) && text.ends_with("\n```") && marks_of(text).size() > 1) {
    text.erase(text.rfind('\n'));
  }
  if (spaces.may_be_paired() && options.on_note) options.on_note(msg::narrow_spaces(input.name()));
  return text;
}

std::vector<std::string_view> marks_of(std::string_view text) {
  constexpr std::size_t kMostMarks = 64;
  std::vector<std::string_view> marks;
  std::array<bool, 256> is_known{};
  is_known[' '] = true;
  for_each_mark(text, [&](Cell /*at*/, std::string_view mark) {
    if (mark.size() == 1 && std::exchange(is_known[static_cast<unsigned char>(mark[0])], true)) {
      return;
    }
    if (marks.size() < kMostMarks && std::find(marks.begin(), marks.end(), mark) == marks.end()) {
      marks.push_back(mark);
    }
  });
  return marks;
}

Cell first_place_of(std::string_view mark, std::string_view text) {
  Cell place;
  for_each_mark(text.substr(0, text.find(mark) + 1),
                [&](Cell at, std::string_view) { place = at; });
  return place;
}

bool is_word_character(std::string_view mark) {
  return is_letter(mark.front()) || is_digit(mark.front()) || (mark >= "\u3040" && mark < "\uE000");
}

std::string_view below_title(std::string_view text, std::string_view cells) {
  constexpr std::size_t kMostLines = 8;
  std::vector<std::string_view> lines;
  std::string_view rest = text;
  while (lines.size() < kMostLines && rest.find('\n') != std::string_view::npos) {
    lines.push_back(take_line(rest));
  }
  std::vector<std::string_view> marks = marks_of(rest);
  for (const std::string_view mark : characters(cells)) marks.push_back(mark);
  for (; !lines.empty(); lines.pop_back()) {
    const std::string_view drawing =
        rest.substr(std::min(rest.find_first_not_of('\n'), rest.size()));
    const std::size_t width = std::min(drawing.find('\n'), drawing.size());
    const auto is_above = [&](std::string_view line) {
      return line.find_first_not_of(",;") == std::string_view::npos || is_title(line, marks, width);
    };
    if (is_title(lines.back(), marks, width) && std::all_of(lines.begin(), lines.end(), is_above)) {
      if (declared_separator(lines.back())) return rest;
      return rest.substr(rest.rfind('\n', rest.find_first_not_of(",;\n")) + 1);
    }
    for (const std::string_view mark : marks_of(lines.back())) marks.push_back(mark);
    rest = text.substr(text.size() - rest.size() - lines.back().size() - 1);
  }
  return text;
}

std::string_view above_footer(std::string_view text, std::string_view cells) {
  constexpr std::size_t kMostLines = 8;
  std::vector<std::string_view> lines;  // from the last upwards
  std::string_view rest = text;
  for (std::size_t end = rest.rfind('\n');
       lines.size() < kMostLines && end != std::string_view::npos; end = rest.rfind('\n')) {
    lines.push_back(rest.substr(end + 1));
    rest = rest.substr(0, end);
  }
  if (lines.empty() || !is_title(lines.front(), {}, 0)) return text;
  std::vector<std::string_view> marks = marks_of(rest);
  for (const std::string_view mark : characters(cells)) marks.push_back(mark);
  for (; !lines.empty(); lines.pop_back()) {
    const std::size_t width = rest.size() - (rest.rfind('\n') + 1);
    const auto is_below = [&](std::string_view line) {
      return line.find_first_not_of(",;") == std::string_view::npos || is_title(line, marks, width);
    };
    if (!trim(rest).empty() && std::all_of(lines.begin(), lines.end(), is_below)) return rest;
    for (const std::string_view mark : marks_of(lines.back())) marks.push_back(mark);
    rest = text.substr(0, rest.size() + lines.back().size() + 1);
  }
  return text;
}

std::optional<char> declared_separator(std::string_view line) {
  constexpr std::string_view kKey = "sep=";
  if (line.starts_with('"')) line.remove_prefix(1);
  if (lower_case(line.substr(0, kKey.size())) != kKey) return std::nullopt;
  line.remove_prefix(kKey.size());
  // Trimming takes a tab away.
  if (line.empty()) return '\t';
  if (line.find_first_not_of("\",;\t ", 1) != std::string_view::npos) return std::nullopt;
  return line.front();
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
  if (step < 3) return std::nullopt;
  SpacedColumns columns{step, {}};
  while (!text.empty()) {
    for_each_mark(take_line(text), [&](Cell at, std::string_view mark) {
      if (at.col % step == first % step) columns.compact += mark;
    });
    if (!text.empty()) columns.compact += '\n';
  }
  return columns;
}

std::optional<std::string> without_separators(std::string_view text) {
  for (const char delimiter : {'\t', ';', ','}) {
    if (std::optional<std::string> compact = without_delimiter(text, delimiter)) return compact;
  }
  return without_blank_columns(text);
}

}  // namespace qipan::io
