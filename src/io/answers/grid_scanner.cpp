#include "io/answers/grid_scanner.hpp"

#include <array>
#include <bit>
#include <cstring>

#include "io/answers/clutter.hpp"
#include "io/text/numbers.hpp"
#include "messages/check.hpp"

namespace qipan::io {
namespace {

constexpr std::string_view kSeparators = " \t,;|\"'";
constexpr std::string_view kWordEnds = " \t,;|\"'\n[]\x1B";
constexpr std::array<std::string_view, 9> kBlanks{".", "#", "*", "-", "_", "·", "■", "×", "null"};
// Labels that are no plain numbers: one for each place of the largest puzzle.
constexpr std::size_t kMostNames = std::size_t{1} << 24;
constexpr std::size_t kBytesPerName = 160;

struct Digits {
  std::uint64_t value;
  int count;
};

// The digits among the eight bytes at `text`, all at once.
Digits leading_digits(const char* text) {
  constexpr std::uint64_t kEachByte = 0x0101010101010101;
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, text, sizeof bytes);
  bytes ^= '0' * kEachByte;
  const int count = std::countr_zero((bytes | (bytes + 6 * kEachByte)) & (0xF0 * kEachByte)) / 8;
  if (count == 0) return {0, 0};
  bytes <<= 64 - 8 * count;
  bytes = (bytes * 10 + (bytes >> 8)) & 0x00FF00FF00FF00FF;
  bytes = (bytes * 100 + (bytes >> 16)) & 0x0000FFFF0000FFFF;
  return {(bytes * 10'000 + (bytes >> 32)) & 0xFFFFFFFF, count};
}

}  // namespace

// A grid's line may start with '#' too, but has no words.
bool is_remark(std::string_view line) {
  if (line.ends_with(':')) {
    // Several numbers and no word are a row or a piece, whatever follows them.
    return !has_only(line, "0123456789 \t,;():") || words(line, " \t,;():").size() < 2;
  }
  const std::vector<std::string_view> parts = words(line, " \t,;|");
  const auto is_word = [](auto word) { return word.size() > 3 && !is_digit(word.back()); };
  return line.starts_with('#') && parts.size() > 1 && std::ranges::any_of(parts, is_word);
}

int GridScanner::skip_blanks() {
  for (int next = reader_.peek();; next = reader_.peek()) {
    if (next != ' ' && next != '\t' && next != '\n') return next;
    if (next == '\t') {
      if (std::exchange(indent_line_, reader_.line()) != reader_.line()) indent_tabs_ = 0;
      ++indent_tabs_;
    }
    reader_.get();
  }
}

bool GridScanner::is_rule(std::string_view line) {
  if (line.starts_with("+--")) return line.size() > width_ && has_only(line, "+-");
  if (line.starts_with('|')) {
    if (table_top_ == 0 || reader_.line() > table_bottom_ + 1) table_top_ = reader_.line();
    table_bottom_ = reader_.line();
  }
  return is_table_rule(line, line.starts_with('|') && reader_.line() == table_top_ + 1);
}

void GridScanner::skip_remarks() {
  constexpr std::size_t kLongestRemark = 4096;
  for (int next = skip_blanks(); next != TextReader::kEnd; next = skip_blanks()) {
    const bool follows_blank = reader_.line() > last_line_ + 1;
    const bool may_be_rule = next == '|' || next == '+' || next == '-' || next == ':';
    if (!follows_blank && next != '`' && !may_be_rule) return;
    const std::string_view line = trim(reader_.peek_line(kLongestRemark));
    if (line.size() >= kLongestRemark) return;
    if (is_rule(line)) {
      if (!follows_blank) last_line_ = reader_.line();
    } else if (!is_clutter(line) && !(follows_blank && is_remark(line))) {
      return;
    } else if (!is_clutter(line) && !line.starts_with('#')) {
      pass_title(line, claims_);
    }
    reader_.read_line();
  }
}

void GridScanner::start_fields(std::uint64_t line) {
  empty_fields_.assign(indent_line_ == line ? std::min(indent_tabs_, width_) : 0, 0);
  delimiter_ = 0;
  has_entry_ = false;
}

void GridScanner::end_field(char delimiter) {
  const bool is_border = delimiter == '|' && delimiter_ == 0;
  if (!has_entry_ && !is_border && empty_fields_.size() < width_) {
    empty_fields_.push_back(row_.size());
  }
  delimiter_ = delimiter;
  has_entry_ = false;
}

// A spreadsheet's empty cells are bare ones, if they are just what a short row lacks.
void GridScanner::fill_empty_fields() {
  if (row_.size() >= width_) return;
  if (delimiter_ != 0 && delimiter_ != '|') end_field(delimiter_);
  const std::size_t lacking = width_ - row_.size();
  if (empty_fields_.size() < lacking) return;
  if (empty_fields_.size() > lacking && empty_fields_[lacking] < row_.size()) return;
  std::size_t entries = row_.size();
  row_.resize(width_);
  for (std::size_t empties = lacking; empties > 0; --empties) {
    for (; entries > empty_fields_[empties - 1]; --entries) {
      row_[entries + empties - 1] = row_[entries - 1];
    }
    row_[entries + empties - 1] = LabelNames::kBlank;
  }
}

// Takes numbers that a space or a comma follows, and leaves anything else to `scan_entries`.
void GridScanner::scan_plain_numbers() {
  constexpr std::size_t kLookAhead = 20;
  constexpr int kMostDigits = 18;
  const std::string_view text = reader_.buffered();
  if (std::endian::native != std::endian::little || text.size() <= kLookAhead) return;
  const char* const limit = text.data() + text.size() - kLookAhead;
  const char* next = text.data();
  while (next < limit && row_.size() < width_) {
    Digits number = leading_digits(next);
    if (number.count == 0) {
      if (*next != ' ') break;
      ++next;
      continue;
    }
    for (; is_digit(next[number.count]) && number.count < kMostDigits; ++number.count) {
      number.value = number.value * 10 + static_cast<unsigned>(next[number.count] - '0');
    }
    const char after = next[number.count];
    if (after != ' ' && after != ',' && after != '\t') break;
    row_.push_back(number.value);
    next += number.count + 1;
  }
  const std::string_view taken = text.substr(0, static_cast<std::size_t>(next - text.data()));
  if (const std::size_t last = taken.find_last_not_of(' '); last != kAbsent) {
    has_entry_ = is_digit(taken[last]);
    if (!has_entry_) delimiter_ = taken[last];
  }
  reader_.skip(taken.size());
}

// Returns the character that ended the entries, without taking it.
int GridScanner::scan_entries(bool stop_at_line_end) {
  while (true) {
    scan_plain_numbers();
    const int next = reader_.peek();
    if (next == TextReader::kEnd || next == '[' || next == ']' ||
        (next == '\n' && stop_at_line_end)) {
      return next;
    }
    if (next == '\x1B') {
      // What `--color always` writes around each number.
      reader_.read_word("m\n");
      if (reader_.peek() == 'm') reader_.get();
    } else if (next == '\n' || contains(kSeparators, static_cast<char>(next))) {
      if (next == ',' || next == ';' || next == '\t' || next == '|') {
        end_field(static_cast<char>(next));
      }
      reader_.get();
    } else {
      row_.push_back(label_of(reader_.read_word(kWordEnds)));
      has_entry_ = true;
      if (row_.size() > width_ && stop_at_line_end) end_line(reader_.line());
      if (row_.size() > width_) end_row(reader_.line());
    }
  }
}

Label GridScanner::label_of(std::string_view word) {
  constexpr std::int64_t kFirstLong = 1'000'000'000'000'000'000;
  constexpr std::size_t kLongestWord = 64;
  const std::optional<std::int64_t> number = read_integer(word);
  if (number && *number >= 0 && *number < kFirstLong) return static_cast<Label>(*number);
  if (number == -1) return LabelNames::kMinusOne;
  if (std::ranges::count(kBlanks, word) > 0) return LabelNames::kBlank;

  if (names_.size() > kMostNames) {
    fail(reader_.name(), reader_.line(), msg::too_many_items(kMostNames));
  }
  budget_.require_memory(names_.size() * kBytesPerName);
  if (number) return names_.add(std::to_string(*number), LabelNames::kLongNumber);
  if (word.size() <= kLongestWord) {
    if (read_digits(word)) {
      return names_.add(word.substr(word.find_first_not_of('0')), LabelNames::kLongNumber);
    }
    const bool is_name = is_letter(word.front()) && std::ranges::all_of(word, is_alphanumeric);
    const bool is_symbol = first_character(word) == word && printable(word) == word &&
                           word.find_first_of("()[]{}") != 0;
    if (is_name || is_symbol) return names_.add(word, LabelNames::kLetter);
  }
  reject("unreadable", msg::not_a_label(excerpt(word)), reader_.line());
}

void GridScanner::end_row(std::uint64_t line) {
  claims_.row(row_, line);
  row_.clear();
}

void GridScanner::end_line(std::uint64_t line) {
  if (line > last_line_ + 1) claims_.blank_line();
  last_line_ = line;
  end_row(line);
}

// Brackets around a printed list are decoration here, but must pair up.
void GridScanner::take_bracket() {
  const bool opens = reader_.get() == '[';
  if (opens ? trim(reader_.peek_line(2)).starts_with(']') : open_brackets_ == 0) {
    reject("unreadable", msg::unpaired_brackets(), reader_.line());
  }
  open_brackets_ = opens ? open_brackets_ + 1 : open_brackets_ - 1;
}

void GridScanner::scan_lines(bool packed) {
  for (skip_remarks(); reader_.peek() != TextReader::kEnd; skip_remarks()) {
    if (packed) {
      take_row(trim(reader_.peek_line(kMaxLineBytes)), true, reader_.line());
      reader_.read_line();
      continue;
    }
    start_fields(reader_.line());
    for (int end = scan_entries(true); end == '[' || end == ']'; end = scan_entries(true))
      take_bracket();
    if (!row_.empty()) {
      fill_empty_fields();
      end_line(reader_.line());
    }
    reader_.get();
  }
  if (open_brackets_ > 0) reject("unreadable", msg::unclosed_grid(), last_line_);
}

void GridScanner::take_row(std::string_view text, bool packed, std::uint64_t line) {
  if (packed) {
    for (const std::string_view entry : characters(trim(text))) {
      row_.push_back(entry == " " ? LabelNames::kBlank : label_of(entry));
    }
  } else {
    start_fields(line);
    row_.push_back(label_of(trim(text)));
    has_entry_ = true;
    for (const char c : text) {
      if (c == '\t') end_field(c);
    }
    fill_empty_fields();
  }
  end_line(line);
}

void GridScanner::scan_bracketed_rows() {
  claims_.expect_grid();
  for (int next = reader_.skip_blanks(); next != ']'; next = reader_.skip_blanks()) {
    const std::uint64_t line = reader_.line();
    if (next == '[') {
      reader_.get();
      next = scan_entries(false);
    }
    if (next == TextReader::kEnd) reject("unreadable", msg::unclosed_grid(), reader_.line());
    if (next != ']') reject_text(reader_.peek_line(1), reader_.line());
    reader_.get();
    end_row(line);
    if (reader_.skip_blanks() == ',') reader_.get();
  }
}

}  // namespace qipan::io
