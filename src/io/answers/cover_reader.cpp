// Tells apart the ways of writing down a cover.

#include <algorithm>
#include <array>

#include "core/utf8.hpp"
#include "io/answers/clutter.hpp"
#include "io/answers/json_answers.hpp"
#include "io/answers/npy_reader.hpp"
#include "io/answers/readers.hpp"
#include "io/drawings/drawing.hpp"
#include "io/tables/columns.hpp"
#include "io/text/numbers.hpp"
#include "io/text/sampled_input.hpp"
#include "messages/check.hpp"

namespace qipan::io {
namespace {

constexpr std::size_t kSampleBytes = 4096;

// The cells written as `3,4` or `(3, 4)` in a line. A grid's `3,4,4,5` has none.
std::vector<Cell> cells_in(std::string_view line) {
  std::string compact;
  bool in_brackets = false;
  for (const char c : line) {
    if (c == '(' || c == ')') in_brackets = c == '(';
    if (is_digit(c) || c == ',' || c == '-') {
      compact += c;
    } else if (!in_brackets || c == '(') {
      compact += ' ';
    }
  }
  std::vector<Cell> cells;
  for (const std::string_view word : words(compact, " ")) {
    const std::vector<std::string_view> parts = words(word, ",");
    if (parts.size() != 2 || word.starts_with(',')) continue;
    const std::optional<std::int64_t> row = read_integer(parts[0]);
    const std::optional<std::int64_t> col = read_integer(parts[1]);
    if (row && col) cells.push_back({*row, *col});
  }
  return cells;
}

// `3,4`, `(3, 4)` or `A: 3,4`, and nothing more.
bool is_one_cell(std::string_view line) {
  line.remove_prefix(line.find(':') + 1);
  return std::count(line.begin(), line.end(), ',') == 1 &&
         line.find_first_not_of("0123456789,() ") == std::string_view::npos;
}

// Pieces may have names, so words that make a whole row are one.
bool is_title_of_grid(std::string_view line, std::size_t width) {
  const std::vector<std::string_view> parts = words(line, " ");
  if (!is_heading_line(line)) return false;
  if (parts.size() > 1) return parts.size() != width;
  const bool is_chinese = !is_ascii(line) && marks_of(line).size() > 2 &&
                          marks_of(line).size() == characters(line).size();
  return is_chinese || (width > 1 && characters(line).size() != width);
}

// Without words such as `Answer:` or `共有` at its start. The line is in lower case.
std::string_view without_answer_words(std::string_view line) {
  constexpr std::array<std::string_view, 27> kWords{
      "the ", "my ",  "answer", "result", "count", "total",  "number of", "tilings", "there are",
      "is ",  "答案", "答",     "结果",   "总数",  "方案数", "铺法数",    "铺法",    "一共",
      "总共", "共",   "有",     "是",     "为",    ":",      "=",         " ",       "\t"};
  while (true) {
    const auto word = std::find_if(kWords.begin(), kWords.end(),
                                   [&](std::string_view start) { return line.starts_with(start); });
    if (word == kWords.end()) return line;
    line.remove_prefix(word->size());
  }
}

// The digits of `Answer: 162`, `6,728 tilings` or `共 162 种`; nothing for a number without words.
std::string worded_count(std::string_view line) {
  const std::string text = lower_case(line.substr(0, line.find_last_not_of(",;.\t ") + 1));
  const std::string_view rest = without_answer_words(text);
  const std::string_view number = rest.substr(0, rest.find_first_not_of("0123456789,"));
  const std::string unit(trim(rest.substr(number.size())));
  if (unit.empty()
          ? rest.size() == text.size()
          : !is_one_of(unit, "tiling tilings way ways solutions 种 种铺法 种方案 种。 。")) {
    return {};
  }
  const std::vector<std::string_view> groups = split(number, ",");
  std::string digits(groups.front());
  if (groups.size() > 1 && (digits.empty() || digits.size() > 3)) return {};
  for (const std::string_view group : std::span(groups).subspan(1)) {
    if (group.size() != 3) return {};
    digits += group;
  }
  return digits;
}

// A count in words is the whole answer, or else a title such as `Answer 1`. True if the former.
bool read_worded_count(TextReader& reader, const std::string& digits, bool may_be_title,
                       CoverClaims& claims) {
  const std::uint64_t line = reader.line();
  const std::string text = excerpt(trim(reader.read_line().value_or("")));
  skip_clutter(reader);
  if (reader.peek() == TextReader::kEnd && claims.is_count(digits)) {
    claims.count(digits, false, line);
    return true;
  }
  if (!may_be_title) {
    reject("unreadable",
           reader.peek() == TextReader::kEnd ? msg::unexpected_text(text) : msg::mixed_claims(),
           line);
  }
  return false;
}

// Skips titles and remarks. True if there is no more to read, since the answer is one claim.
bool read_opening(TextReader& reader, std::size_t width, GridScanner& grid, CoverClaims& claims) {
  while (grid.skip_blanks() != TextReader::kEnd) {
    const std::string_view start = reader.peek_line(kSampleBytes).substr(0, kSampleBytes);
    const std::string lowered = lower_case(start);
    const std::string_view claim = without_answer_words(lowered);
    if (claim.starts_with("impossible") || claim.starts_with("无解")) {
      claims.no_cover({}, reader.line());
      return true;
    }
    if (start.size() == kSampleBytes) return false;
    const std::string_view line = trim(start);
    const bool is_title = is_remark(line) || is_clutter(line) || is_title_of_grid(line, width);
    if (const std::string digits = worded_count(line); !digits.empty()) {
      if (read_worded_count(reader, digits, is_title, claims)) return true;
    } else if (is_title) {
      reader.read_line();
    } else {
      return false;
    }
  }
  return false;
}

// Pieces by their cells, and remarks among them.
void read_until_grid(TextReader& reader, std::size_t width, GridScanner& grid,
                     CoverClaims& claims) {
  for (bool in_list = false; grid.skip_blanks() != TextReader::kEnd; reader.read_line()) {
    const std::string_view line = trim(reader.peek_line(kSampleBytes));
    if (line.size() >= kSampleBytes) return;
    if (is_remark(line) || is_clutter(line)) continue;
    std::vector<Cell> cells = cells_in(line);
    if (cells.empty() || (cells.size() == 1 && !is_one_cell(line))) return;
    // The rows of a grid two wide look like cells.
    const bool may_be_rows =
        line.starts_with("[[") ||
        (cells.size() == 1 && line.find_first_of("(:") == std::string_view::npos);
    if (width == 2 && !in_list && may_be_rows) return;
    // A line of `--steps` names its block before the colon, and then its gap.
    if (cells.size() == 5 && cells_in(line.substr(0, line.find(':'))).size() == 1) {
      cells.erase(cells.begin(), cells.begin() + 2);
    }
    claims.piece(std::move(cells), reader.line());
    in_list = true;
  }
}

// A first line of digits alone is a count or a row, and only what follows it tells which.
void read_from_number(TextReader& reader, std::size_t width, GridScanner& grid,
                      CoverClaims& claims) {
  const std::uint64_t line = reader.line();
  const std::string text(reader.read_line().value_or(""));
  const std::string_view digits = trim(text);
  skip_clutter(reader);
  if (reader.peek() == TextReader::kEnd && claims.is_count(digits)) {
    claims.count(digits, false, line);
    return;
  }
  const bool packed = width > 1 && digits.size() == width;
  grid.take_row(text, packed, line);
  if (packed) {
    grid.scan_packed_lines();
  } else {
    grid.scan_lines();
  }
}

void read_grid(TextReader& reader, std::size_t width, GridScanner& grid) {
  const std::string_view line = trim(reader.peek_line(std::max(kSampleBytes, 4 * width)));
  if (line == "[" || (line.starts_with('[') && trim(line.substr(1)).starts_with('['))) {
    reader.get();
    grid.scan_bracketed_rows();
    reader.get();
    require_end(reader);
  } else if (width > 1 && line.find_first_of(" \t,;|") == std::string_view::npos &&
             characters(line).size() == width) {
    grid.scan_packed_lines();
  } else {
    grid.scan_lines();
  }
}

}  // namespace

void read_cover(Input& answer, std::int64_t width, LabelNames& names, CoverClaims& claims,
                const Budget& budget) {
  SampledInput input(answer, kNpyMagic.size());
  if (input.sample() == kNpyMagic) {
    read_cover_npy(answer, width, names, claims, budget);
    return;
  }
  TextReader reader(input, &budget);
  GridScanner grid(reader, static_cast<std::size_t>(width), names, claims, budget);
  skip_clutter(reader);
  if (grid.skip_blanks() == '{') {
    read_cover_json(reader, grid, claims, budget);
    return;
  }
  if (read_opening(reader, static_cast<std::size_t>(width), grid, claims)) return;
  read_until_grid(reader, static_cast<std::size_t>(width), grid, claims);
  if (is_all_digits(trim(reader.peek_line(kSampleBytes))) &&
      is_all_digits(trim(reader.peek_line(kMaxLineBytes)))) {
    read_from_number(reader, static_cast<std::size_t>(width), grid, claims);
    return;
  }
  claims.expect_grid();
  read_grid(reader, static_cast<std::size_t>(width), grid);
}

}  // namespace qipan::io
