// The time that is left, where the pace so far gives grounds to name one.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

namespace qipan::cli {

class Pace {
 public:
  /// `share` of the work is done at `now`, in seconds. A lower share starts afresh, and a negative
  /// one is unknown.
  void record(double share, double now) {
    if (share < last_.share || last_.share < 0) marks_.clear();
    last_ = {share, now};
    // Marks lie ever further apart, so that there are few.
    if (marks_.empty() || now - marks_.back().time > 0.05 + (now - marks_.front().time) / 50) {
      marks_.push_back(last_);
    }
  }

  /// Nothing unless the second half of the time so far got about as far as the first.
  std::optional<double> seconds_left() const {
    constexpr double kLeastSeconds = 0.5;
    constexpr double kMostChange = 1.25;
    if (marks_.empty() || last_.time - marks_.front().time < kLeastSeconds) return std::nullopt;
    const Mark& first = marks_.front();
    const auto middle = std::find_if(marks_.begin(), marks_.end(), [&](const Mark& mark) {
      return 2 * mark.time >= first.time + last_.time;
    });
    if (middle == marks_.end() || middle->time >= last_.time) return std::nullopt;
    const auto [slow, fast] = std::minmax({speed(first, *middle), speed(*middle, last_)});
    if (slow <= 0 || fast > kMostChange * slow) return std::nullopt;
    return (1 - last_.share) / speed(first, last_);
  }

 private:
  struct Mark {
    double share = 0;
    double time = 0;
  };

  static double speed(Mark from, Mark to) {
    return (to.share - from.share) / (to.time - from.time);
  }

  std::vector<Mark> marks_;
  Mark last_;
};

}  // namespace qipan::cli
