#include "progress_line.hpp"

#include <algorithm>
#include <cmath>

#include "environment.hpp"
#include "messages/cli.hpp"

namespace qipan::cli {
namespace {

constexpr std::string_view kEraseLine = "\r\x1B[K";

Message duration_of(double seconds) {
  constexpr double kMinute = 60;
  constexpr double kHour = 60 * kMinute;
  constexpr double kDay = 24 * kHour;
  if (seconds < 2 * kMinute) return msg::seconds(std::ceil(seconds));
  if (seconds < 2 * kHour) return msg::minutes(std::round(seconds / kMinute));
  if (seconds < 2 * kDay) return msg::hours(std::round(seconds / kHour));
  return msg::days(std::round(seconds / kDay));
}

}  // namespace

void ProgressLine::show(const Progress& progress, double now) {
  constexpr double kSecondsBetween = 0.2;
  const double share =
      progress.total == 0
          ? -1
          : std::min(1.0, static_cast<double>(progress.done) / static_cast<double>(progress.total));
  pace_.record(share, now);
  if (now < next_) return;
  next_ = now + (on_terminal_ ? kSecondsBetween : 1 + now / 2);
  const std::string text = describe(share, now).in(language_);
  // The cursor goes back to the start, so that a result on the same terminal overwrites this.
  print_error(on_terminal_ ? std::string(kEraseLine) + text + '\r' : text + '\n');
  is_shown_ = on_terminal_;
}

Message ProgressLine::describe(double share, double now) {
  constexpr std::size_t kBarWidth = 20;
  const Message spent = duration_of(std::floor(now));
  // A run may make several calls, each with a progress of its own.
  if (share < shown_share_) return msg::working(spent);
  shown_share_ = share;
  std::string bar(static_cast<std::size_t>(share * kBarWidth), '#');
  bar.resize(kBarWidth, '-');
  const auto percent = static_cast<int>(100 * share);
  const std::optional<double> left = pace_.seconds_left();
  return left && percent > 0 ? msg::progress(bar, percent, duration_of(*left))
                             : msg::progress_so_far(bar, percent, spent);
}

void ProgressLine::clear() {
  if (std::exchange(is_shown_, false)) print_error(kEraseLine);
}

}  // namespace qipan::cli
