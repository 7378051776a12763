// Tells apart the ways of writing down a cover.

#include "io/answers/clutter.hpp"
#include "io/answers/forms.hpp"
#include "io/answers/readers.hpp"
#include "io/games/move_text.hpp"
#include "messages/check.hpp"

namespace qipan::io {
namespace {

// More than the line of any piece: 64 cells, with coordinates of 19 digits.
constexpr std::size_t kSampleBytes = 4096;

// `3,4`, `(3, 4)` or `A: 3,4`, and nothing more.
bool is_one_cell(std::string_view line) {
  line.remove_prefix(line.find(':') + 1);
  return std::ranges::count(line, ',') == 1 && has_only(line, "0123456789,() ");
}

// Pieces may have names, so words that make a whole row are one.
bool is_title_of_grid(std::string_view line, std::size_t width) {
  const std::vector<std::string_view> parts = words(line, " ");
  if (!is_heading_line(line)) return false;
  if (parts.size() > 1) return parts.size() != width;
  // A packed row of Chinese characters repeats them.
  const std::vector<std::string_view> marks = characters(line);
  const bool is_chinese = marks.size() > 2 && marks.size() < line.size() &&
                          std::ranges::adjacent_find(marks) == marks.end();
  return is_chinese || (width > 1 && marks.size() != width);
}

// Lines with a word or a sign in them, and under them nothing but numbers. `text` may be cut.
bool starts_with_title_of_numbers(std::string_view text) {
  const auto is_worded = [](std::string_view line) {
    const auto is_wordy = [](char c) { return is_letter(c) || is_past_ascii(c); };
    const auto is_word = [&](char a, char b) { return a != b && is_wordy(a) && is_wordy(b); };
    return has_any(line, ":=") || line.starts_with("---") ||
           std::ranges::adjacent_find(line, is_word) != line.end();
  };
  if (!is_worded(take_line(text))) return false;
  for (std::string_view rest = text; !rest.empty() && is_worded(take_line(rest));) text = rest;
  return has_digit(text) && has_only(text, "0123456789-.#x*_,;[]| \t\n");
}

// Without words such as `Answer:` or `共有` at its start. The line is in lower case.
std::string_view without_answer_words(std::string_view line) {
  return without_words(
      line,
      {"the ", "my ",  "answer", "result", "count", "total",  "number of", "tilings", "there are",
       "is ",  "答案", "答",     "结果",   "总数",  "方案数", "铺法数",    "铺法",    "一共",
       "总共", "共",   "有",     "是",     "为",    ":",      "=",         " ",       "\t"});
}

// The digits of `Answer: 162`, `6,728 tilings` or `共 162 种`; nothing for a number without words.
std::string worded_count(std::string_view line) {
  const std::string text = lower_case(trim_end(line, ",;.\t "));
  const std::string_view rest = without_answer_words(text);
  const std::string_view number = rest.substr(0, rest.find_first_not_of("0123456789,"));
  const std::string_view unknown =
      without_words(rest.substr(number.size()),
                    {" ", "tilings", "tiling", "ways", "way", "solutions", "种", "铺法", "方案"});
  if (number.size() == text.size() || !unknown.empty()) return {};
  const std::vector<std::string_view> groups = split(number, ",");
  std::string digits(groups.front());
  if (groups.size() > 1 && (digits.empty() || digits.size() > 3)) return {};
  for (const std::string_view group : std::span(groups).subspan(1)) {
    if (group.size() != 3) return {};
    digits += group;
  }
  return digits;
}

// Reads titles, and sentences. True if there is no more to read, since the answer is one claim.
bool read_opening(TextReader& reader, std::size_t width, GridScanner& grid, CoverClaims& claims,
                  const Budget& budget) {
  std::optional<Statement> title;
  while (grid.skip_blanks() != TextReader::kEnd) {
    const std::string_view sample = reader.peek_text(kSampleBytes);
    const std::string_view start = sample.substr(0, sample.find('\n'));
    const std::string lowered = lower_case(start);
    const std::string_view claim = without_answer_words(lowered);
    if (const std::string_view rest =
            without_words(claim, {"impossible", "no solution", "无解", "不可能"});
        rest != claim) {
      const std::uint64_t line = reader.line();
      claims.no_cover(read_proof_text(reader, lowered.size() - rest.size(), budget), line);
      return true;
    }
    if (start.size() == kSampleBytes) return false;
    const std::string_view line = trim(start);
    const bool is_comment = is_clutter(line) || (line.starts_with('#') && is_remark(line));
    const std::string digits = worded_count(line);
    const bool is_title =
        is_remark(line) || is_title_of_grid(line, width) ||
        (digits.empty() && starts_with_title_of_numbers(sample) && !step_in(line, grid));
    std::optional<CoverFigures> summary =
        is_comment ? std::nullopt : summary_in(line, reader.line());
    if (!is_comment && !is_title && digits.empty() && !summary) return false;
    const Statement said = read_statement(reader);
    skip_clutter(reader);
    const bool is_last = reader.peek() == TextReader::kEnd;
    if (summary) {
      claims.state(std::move(*summary));
      title.reset();
    } else if (!digits.empty() && is_last && claims.is_count(digits)) {
      claims.count(digits, false, said.line);
      return true;
    } else if (!digits.empty() && !is_title) {
      reject("unreadable", is_last ? msg::unexpected_text(excerpt(said.text)) : msg::mixed_claims(),
             said.line);
    } else if (!is_comment) {
      pass_title(said.text, claims);
      title = said;
    }
  }
  if (title) reject("unreadable", msg::only_a_title(excerpt(title->text)), title->line);
  return true;
}

// Pieces by their cells, and remarks among them.
void read_until_grid(TextReader& reader, std::size_t width, GridScanner& grid,
                     CoverClaims& claims) {
  std::uint64_t last_step = 0;
  for (bool in_list = false; grid.skip_blanks() != TextReader::kEnd; reader.read_line()) {
    const std::string_view line = trim(reader.peek_line(kSampleBytes));
    if (line.size() >= kSampleBytes) return;
    if (is_clutter(line)) continue;
    if (is_remark(line)) {
      if (!line.starts_with('#')) pass_title(line, claims);
      continue;
    }
    if (std::optional<ClaimedPiece> step = step_in(line, grid)) {
      claims.piece(std::move(*step), last_step = reader.line());
      continue;
    }
    std::vector<Cell> cells = cells_in(line);
    if (cells.empty() || (cells.size() == 1 && !is_one_cell(line))) return;
    // The rows of a grid two wide look like cells.
    const bool may_be_rows = line.starts_with("[[") || (cells.size() == 1 && !has_any(line, "(:"));
    if (width == 2 && !in_list && may_be_rows) return;
    require_paired_brackets(without_line_number(line), reader.line());
    claims.piece({std::move(cells)}, reader.line());
    in_list = true;
  }
  if (last_step != 0) reject("cut_short", msg::steps_lack_grid(), last_step);
}

// A first line of digits alone is a count or a row, and only what follows it tells which.
void read_from_number(TextReader& reader, std::size_t width, GridScanner& grid,
                      CoverClaims& claims) {
  const std::uint64_t line = reader.line();
  const std::string text(reader.read_line().value_or(""));
  const std::string_view digits = trim(text);
  skip_clutter(reader);
  if (reader.peek() == TextReader::kEnd && claims.is_count(digits)) {
    return claims.count(digits, false, line);
  }
  const bool packed = width > 1 && digits.size() == width;
  grid.take_row(text, packed, line);
  grid.scan_lines(packed);
}

void read_grid(TextReader& reader, std::size_t width, GridScanner& grid) {
  const std::string_view line = trim(reader.peek_line(std::max(kSampleBytes, 4 * width)));
  if (line == "[" || (line.starts_with('[') && trim(line.substr(1)).starts_with('['))) {
    reader.get();
    grid.scan_bracketed_rows();
    reader.get();
    require_end(reader);
  } else {
    grid.scan_lines(width > 1 && !has_any(line, " \t,;|") && characters(line).size() == width);
  }
}

}  // namespace

void read_cover(Input& answer, LabelNames& names, CoverClaims& claims, const Budget& budget) {
  SampledInput input(answer, kNpyMagic.size());
  if (input.sample() == kNpyMagic) return read_cover_npy(answer, names, claims, budget);
  const auto width = static_cast<std::size_t>(claims.view().width);
  TextReader reader(input, &budget);
  GridScanner grid(reader, width, names, claims, budget);
  skip_clutter(reader);
  if (grid.skip_blanks() == '{') return read_cover_json(reader, grid, claims, budget);
  if (read_opening(reader, width, grid, claims, budget)) return;
  read_until_grid(reader, width, grid, claims);
  if (is_all_digits(trim(reader.peek_line(kSampleBytes))) &&
      is_all_digits(trim(reader.peek_line(kMaxLineBytes)))) {
    return read_from_number(reader, width, grid, claims);
  }
  claims.expect_grid();
  read_grid(reader, width, grid);
}

}  // namespace qipan::io
