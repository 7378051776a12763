#include "io/tables/number_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>

#include "core/utf8.hpp"
#include "io/text/decimal.hpp"

namespace qipan::io {
namespace {

constexpr char kDigit = '\0';
constexpr char kDigitIfAny = '\1';
constexpr std::string_view kDigits("\0\1", 2);

// ECMA-376 part 1, 18.8.30, with the East Asian ones.
bool is_built_in_date(int id) {
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
         (id >= 50 && id <= 58);
}

std::string date_text(double serial, bool from_1904) {
  using namespace std::chrono;
  constexpr std::int64_t kDay = 86400;
  const std::int64_t total = std::llround(serial * kDay);
  const std::int64_t second = total % kDay;
  std::string time = fmt::format("{:02}:{:02}", second / 3600, second / 60 % 60);
  if (second % 60 != 0) time += fmt::format(":{:02}", second % 60);
  if (total < kDay) return time;
  const sys_days start = from_1904 ? year(1904) / 1 / 1 : year(1899) / 12 / 30;
  const year_month_day date(start + days(total / kDay));
  return fmt::format("{:04}-{:02}-{:02}{}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                     second == 0 ? "" : " " + time);
}

}  // namespace

NumberFormat::NumberFormat(int id, std::string_view code) {
  constexpr std::size_t kLongestCode = 255;
  code = code.substr(0, kLongestCode);
  is_date_ = code.empty() && is_built_in_date(id);
  if (code.empty() && id == 2) code = "0.00";
  if (code.starts_with("0.0"))
    decimals_ = std::min(code.find_first_not_of('0', 2), code.size()) - 2;
  bool is_plain = true;
  for (std::size_t at = 0; at < code.size() && code[at] != ';'; ++at) {
    const char c = code[at];
    if (c == '"' || c == '[') {
      const std::size_t end = std::min(code.find(c == '"' ? '"' : ']', at + 1), code.size());
      if (c == '"') pattern_ += code.substr(at + 1, end - at - 1);
      at = end;
    } else if (c == '\\' || c == '_' || c == '*') {
      if (++at < code.size() && c == '\\') pattern_ += code[at];
    } else if (c == '0' || c == '#') {
      pattern_ += c == '0' ? kDigit : kDigitIfAny;
    } else if (is_digit(c) || c == '-' || c == ' ') {
      pattern_ += c;
    } else {
      is_date_ = is_date_ || std::string_view("ymdhsYMDHS").find(c) != std::string_view::npos;
      is_plain = false;
    }
  }
  // What only follows a number is its unit, but a letter or digit before it is part of a name.
  const std::size_t first = pattern_.find_first_of(kDigits);
  const std::string_view before = std::string_view(pattern_).substr(0, first);
  const bool has_prefix =
      std::any_of(before.begin(), before.end(), [](char c) { return is_letter(c) || is_digit(c); });
  const bool pads = pattern_.find(kDigit) < pattern_.find_last_of(kDigits);
  if (!is_plain || first == std::string::npos || !(has_prefix || pads)) pattern_.clear();
}

std::string NumberFormat::padded(std::string digits) const {
  std::string text = pattern_;
  for (std::size_t at = text.size(); at-- > 0;) {
    if (text[at] != kDigit && text[at] != kDigitIfAny) continue;
    if (!digits.empty()) {
      text[at] = digits.back();
      digits.pop_back();
    } else {
      text.replace(at, 1, text[at] == kDigit ? "0" : "");
    }
  }
  return text.insert(pattern_.find_first_of(kDigits), digits);
}

std::string NumberFormat::show(std::string_view stored, bool dates_from_1904) const {
  constexpr double kLastDay = 2958465;  // the end of the year 9999
  constexpr double kFirstRounded = 1e15;
  stored = trim(stored);
  double value = 0;
  const char* const end = stored.data() + stored.size();
  const std::from_chars_result read = read_double(stored.data(), end, value);
  // Spreadsheets keep 15 digits. A longer number stays as it is stored, which shows any loss.
  if (read.ec != std::errc() || read.ptr != end || !(std::abs(value) < kFirstRounded)) {
    return std::string(stored);
  }
  if (is_date_ && value >= 0 && value <= kLastDay) return date_text(value, dates_from_1904);
  std::string text = fmt::format("{}", value);
  if (is_all_digits(text)) return pattern_.empty() ? text : padded(std::move(text));
  const std::size_t point = text.find('.');
  if (point != std::string::npos && text.find('e') == std::string::npos) {
    text.resize(std::max(text.size(), point + 1 + decimals_), '0');
  }
  return text;
}

}  // namespace qipan::io
