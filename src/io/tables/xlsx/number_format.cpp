#include "io/tables/xlsx/number_format.hpp"

#include <fmt/core.h>

#include <array>
#include <chrono>
#include <cmath>
#include <tuple>

#include "io/text/numbers.hpp"

namespace qipan::io {
namespace {

using Section = NumberFormat::Section;

// The places of a pattern, for `0`, `#`, `?`, the point, `General` and `@`. XML has no such bytes.
enum Slot : char { Digit = 1, DigitIfAny, DigitOrBlank, Point, General, Text };
constexpr std::string_view kDigitSlots = "\1\2\3";

bool is_slot(char c) { return c >= Digit && c <= Text; }
bool is_digit_slot(char c) { return c >= Digit && c <= DigitOrBlank; }
std::string_view unfilled(char slot) { return slot == Digit ? "0" : slot == DigitIfAny ? "" : " "; }

std::string_view built_in_code(int id) {
  // Dates need only their letters. Fractions, exponents, money and Thai digits get a code that is
  // not understood.
  constexpr std::array<std::tuple<int, int, std::string_view>, 23> kRanges{
      {{1, 1, "0"},        {2, 2, "0.00"},        {3, 3, "#,##0"},
       {4, 4, "#,##0.00"}, {5, 8, "[?]"},         {9, 9, "0%"},
       {10, 10, "0.00%"},  {11, 13, "[?]"},       {14, 17, "d"},
       {18, 21, "h"},      {22, 22, "dh"},        {27, 31, "d"},
       {32, 33, "h"},      {34, 36, "dh"},        {37, 38, "#,##0;(#,##0)"},
       {41, 44, "[?]"},    {45, 45, "s"},         {39, 40, "#,##0.00;(#,##0.00)"},
       {47, 47, "s"},      {46, 46, "[h]:mm:ss"}, {48, 48, "[?]"},
       {50, 58, "dh"},     {59, 81, "[?]"}}};
  for (const auto& [first, last, code] : kRanges) {
    if (id >= first && id <= last) return code;
  }
  return "General";
}

// What stands in square brackets: a currency and locale, a condition, a duration or a colour.
void read_bracket(std::string_view inside, Section& section) {
  constexpr std::string_view kColours = "black blue cyan green magenta red white yellow";
  constexpr std::size_t kLocaleDigits = 6;  // more of them choose other numerals
  const std::string word = lower_case(inside);
  if (word.starts_with('$')) {
    const std::size_t dash = std::min(inside.find('-'), inside.size());
    section.pattern += inside.substr(1, dash - 1);
    const std::string_view locale = inside.substr(std::min(dash + 1, inside.size()));
    const bool has_numerals = locale.size() > kLocaleDigits && is_digit(locale.front()) &&
                              locale.substr(0, locale.size() - kLocaleDigits) != "1";
    section.is_understood &= !has_numerals;
  } else if (word.find_first_of("<>=") == 0) {
    section.relation = word.substr(0, word.find_first_not_of("<>="));
    const std::optional<double> bound = read_decimal(inside.substr(section.relation.size()));
    section.bound = bound.value_or(0);
    section.is_understood &= bound.has_value();
  } else if (word.find_first_of("hms") == 0 && word.find_first_not_of(word[0]) == kAbsent) {
    section.clock += static_cast<char>(word[0] - 'a' + 'A');
  } else if (!word.starts_with("color") && !is_one_of(word, kColours)) {
    section.is_understood = false;
  }
}

// Takes one section off `code`, up to its semicolon.
Section take_section(std::string_view& code) {
  const auto take = [&](std::size_t size) {
    const std::string_view taken = code.substr(0, size);
    code.remove_prefix(taken.size());
    return taken;
  };
  const auto take_character = [&] { return take(code.empty() ? 0 : first_character(code).size()); };
  const auto take_word = [&](std::string_view word) {
    return lower_case(code.substr(0, word.size())) == word && !take(word.size()).empty();
  };
  Section section;
  std::string& pattern = section.pattern;
  while (!code.empty() && code.front() != ';') {
    if (take_word("general") || take_word("g/通用格式")) {
      pattern += static_cast<char>(General);
      continue;
    }
    const bool follows_digit = !pattern.empty() && is_digit_slot(pattern.back());
    const std::string_view character = take_character();
    const char c = character.front();
    if (c == '"' || c == '[') {
      const std::string_view inside = take(code.find(c == '"' ? '"' : ']'));
      take(1);
      if (c == '"') pattern += inside;
      if (c == '[') read_bracket(inside, section);
    } else if (c == '\\') {
      pattern += take_character();
    } else if (c == '_' || c == '*') {  // room for a character, and filling
      take_character();
      if (c == '_') pattern += ' ';
    } else if (const std::size_t slot = std::string_view("0#?.").find(c); slot != kAbsent) {
      pattern += c == '.' && contains(pattern, Point) ? c : static_cast<char>(Digit + slot);
    } else if (c == '@') {
      pattern += static_cast<char>(Text);
    } else if (c == ',' && follows_digit) {
      const bool is_inside = code.find_first_of("0#?") == 0;
      section.is_grouped |= is_inside;
      section.shift -= is_inside ? 0 : 3;
    } else if (contains("ymdhsYMDHS", c)) {
      section.clock += static_cast<char>(c | 0x20);
    } else {
      // Exponents, fractions, eras and the names of days.
      const bool is_special = (c == '/' && follows_digit) || (c | 0x20) == 'e' || c == 'g' ||
                              c == 'b' || (c == 'a' && code.starts_with("aa"));
      section.is_understood &= !is_special;
      if (c == '%') section.shift += 2;
      pattern += character;
    }
  }
  // The only digits in a time are those after its seconds' point.
  if (!section.clock.empty()) {
    section.is_understood = pattern.find_first_of(kDigitSlots) >= pattern.find(Point);
  }
  return section;
}

bool holds(const Section& section, double value) {
  const char sign = value < section.bound ? '<' : value > section.bound ? '>' : '=';
  return section.relation.empty() || contains(section.relation, sign);
}

// The digits of `value` times 10^shift. A spreadsheet rounds its 15 decimal digits, half upwards.
std::string rounded_digits(double value, int shift) {
  constexpr int kKept = 15;
  std::string digits = fmt::format("{:.14e}", value);
  const int whole = std::stoi(digits.substr(digits.find('e') + 1)) + 1 + shift;
  digits.erase(1, 1).resize(kKept);
  if (value == 0 || whole < 0) return {};
  if (whole >= kKept) return digits.append(static_cast<std::size_t>(whole - kKept), '0');
  const auto rounded =
      (std::stoull(digits.substr(0, static_cast<std::size_t>(whole) + 1)) + 5) / 10;
  return rounded == 0 ? "" : std::to_string(rounded);
}

// From the right. The first place takes all the digits that are left.
std::string fill_whole(std::string_view pattern, std::string digits, bool is_grouped) {
  std::string text;
  int placed = 0;
  const auto place = [&](char digit) {
    if (is_grouped && placed > 0 && placed % 3 == 0) text += ',';
    text += digit;
    ++placed;
  };
  const std::size_t first = pattern.find_first_of(kDigitSlots);
  for (std::size_t at = pattern.size(); at-- > 0;) {
    if (!is_digit_slot(pattern[at])) {
      text += pattern[at];
    } else if (digits.empty() && pattern[at] != Digit) {
      text += unfilled(pattern[at]);
    } else {
      do {
        place(digits.empty() ? '0' : digits.back());
        if (!digits.empty()) digits.pop_back();
      } while (at == first && !digits.empty());
    }
  }
  return std::string(text.rbegin(), text.rend()) + (first == kAbsent ? digits : "");
}

std::string fill_digits(const Section& section, double value) {
  const std::string_view pattern = section.pattern;
  const std::size_t point = std::min(pattern.find(Point), pattern.size());
  const auto decimals = static_cast<std::size_t>(
      std::count_if(pattern.data() + point, pattern.data() + pattern.size(), is_digit_slot));
  std::string digits = rounded_digits(value, section.shift + static_cast<int>(decimals));
  digits.insert(0, decimals - std::min(decimals, digits.size()), '0');
  std::size_t next = digits.size() - decimals;
  std::string text =
      fill_whole(pattern.substr(0, point), digits.substr(0, next), section.is_grouped);
  for (const char c : pattern.substr(point)) {
    if (!is_digit_slot(c)) {
      text += c == Point ? '.' : c;
    } else if (digits.find_first_not_of('0', next) == kAbsent) {
      text += unfilled(c);
    } else {
      text += digits[next++];
    }
  }
  return text;
}

std::string fill_slots(std::string_view pattern, Slot slot, std::string_view filling) {
  std::string text;
  for (const char c : pattern) {
    if (c == slot) text += filling;
    if (c == Point) text += '.';
    if (!is_slot(c)) text += c;
  }
  return text;
}

constexpr std::int64_t kDaySeconds = 86400;
constexpr double kDayAfterLast = 2958466;  // the start of the year 10000
// Spreadsheets count a 29 February 1900 that never was, so the days before it are one out.
constexpr std::int64_t kFalseLeapDay = 60;
constexpr std::chrono::sys_days kDayZero = std::chrono::year(1899) / 12 / 30;
constexpr std::chrono::sys_days kDayZeroOf1904 = std::chrono::year(1904) / 1 / 1;

std::string day_text(std::int64_t day, bool from_1904) {
  if (!from_1904 && day == kFalseLeapDay) return "1900-02-29";
  if (!from_1904 && day < kFalseLeapDay) ++day;
  const std::chrono::year_month_day date((from_1904 ? kDayZeroOf1904 : kDayZero) +
                                         std::chrono::days(day));
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

}  // namespace

std::optional<std::string> date_text(double days, std::string_view clock, bool from_1904) {
  if (days < 0 || days >= kDayAfterLast) return std::nullopt;
  const auto has = [&](std::string_view letters) { return has_any(clock, letters); };
  const std::int64_t total = std::llround(days * kDaySeconds);
  const std::string seconds = fmt::format(":{:02}", total % 60);
  const std::string minutes = fmt::format(":{:02}", total / 60 % 60);
  if (has("HMS")) {
    const int unit = has("H") ? 3600 : has("M") ? 60 : 1;
    return fmt::format("{}{}{}", total / unit, has("m") ? minutes : "", has("s") ? seconds : "");
  }
  std::string time =
      fmt::format("{:02}{}{}", total / 3600 % 24, minutes, total % 60 == 0 ? "" : seconds);
  if ((has("hs") && !has("yd")) || (total < kDaySeconds && !from_1904)) return time;
  const bool has_time = has("hs") && total % kDaySeconds != 0;
  return day_text(total / kDaySeconds, from_1904) + (has_time ? " " + time : "");
}

std::optional<double> days_of_iso_date(std::string_view text) {
  std::vector<double> parts;
  for (const std::string_view word : words(text, "-: PTHMSZ")) {
    const std::optional<double> part = read_decimal(word);
    if (!part || *part < 0 || *part >= kDayAfterLast) return std::nullopt;
    parts.push_back(*part);
  }
  double days = 0;
  if (text.find('-') == 4 && parts.size() >= 3) {
    const auto date = std::chrono::year(static_cast<int>(parts[0])) / static_cast<int>(parts[1]) /
                      static_cast<int>(parts[2]);
    if (!date.ok()) return std::nullopt;
    const auto count = (std::chrono::sys_days(date) - kDayZero).count();
    days = static_cast<double>(count > 0 && count <= kFalseLeapDay ? count - 1 : count);
    parts.erase(parts.begin(), parts.begin() + 3);
    if (parts.empty()) return days;
  }
  if (parts.size() == 2 && contains(text, ':')) parts.push_back(0);
  if (parts.size() != 3) return std::nullopt;
  return days + (parts[0] * 3600 + parts[1] * 60 + parts[2]) / kDaySeconds;
}

NumberFormat::NumberFormat(int id, std::string_view code) {
  constexpr std::size_t kLongestCode = 255;
  constexpr std::size_t kMostSections = 4;
  code = code.empty() ? built_in_code(id) : code.substr(0, kLongestCode);
  sections_.push_back(take_section(code));
  while (!code.empty() && sections_.size() < kMostSections) {
    code.remove_prefix(1);
    sections_.push_back(take_section(code));
  }
  const std::string& last = sections_.back().pattern;
  // A text is never multiplied, nor hidden.
  if (std::ranges::count(last, Text) == 1) text_pattern_ = last;
  if (contains(last, Text) || sections_.size() == kMostSections) sections_.pop_back();
  if (sections_.empty()) {
    // Spreadsheets differ on whether a number gets the literals of a format for text.
    sections_.push_back({.pattern = {General}, .is_understood = text_pattern_.size() == 1});
  }
}

std::optional<std::string> NumberFormat::show(double value, bool dates_from_1904) const {
  auto section = sections_.begin();
  if (!section->relation.empty()) {
    while (section != sections_.end() && !holds(*section, value)) ++section;
    if (section == sections_.end() || value < 0) return std::nullopt;
  } else if (value < 0 && sections_.size() > 1) {
    ++section;
  } else if (value == 0 && sections_.size() > 2) {
    section += 2;
  }
  if (!section->is_understood) return std::nullopt;
  if (!section->clock.empty()) return date_text(value, section->clock, dates_from_1904);
  const std::string_view pattern = section->pattern;
  const std::string text =
      !has_any(pattern, kDigitSlots)
          ? fill_slots(pattern, General, fmt::format("{:.15g}", std::abs(value)))
          : fill_digits(*section, std::abs(value));
  if (std::ranges::any_of(text, is_slot)) return std::nullopt;
  const bool has_sign = value < 0 && section == sections_.begin();
  return has_sign && has_any(text, "123456789") ? '-' + text : text;
}

std::string NumberFormat::show_text(std::string text) const {
  if (text_pattern_.size() < 2 || text.empty()) return text;
  return fill_slots(text_pattern_, Text, text);
}

}  // namespace qipan::io
