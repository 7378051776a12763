#include "io/tables/xlsx/dates.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cmath>
#include <cstdint>
#include <vector>

#include "core/utf8.hpp"
#include "io/text/decimal.hpp"

namespace qipan::io {
namespace {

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
  const auto has = [&](std::string_view letters) {
    return clock.find_first_of(letters) != std::string_view::npos;
  };
  const std::int64_t total = std::llround(days * kDaySeconds);
  const std::string seconds = fmt::format(":{:02}", total % 60);
  const std::string minutes = fmt::format(":{:02}", total / 60 % 60);
  if (has("HMS")) {
    const int unit = has("H") ? 3600 : has("M") ? 60 : 1;
    return fmt::format("{}{}{}", total / unit, has("m") ? minutes : "", has("s") ? seconds : "");
  }
  const std::string time =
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
  if (parts.size() == 2 && text.find(':') != std::string_view::npos) parts.push_back(0);
  if (parts.size() != 3) return std::nullopt;
  return days + (parts[0] * 3600 + parts[1] * 60 + parts[2]) / kDaySeconds;
}

}  // namespace qipan::io
