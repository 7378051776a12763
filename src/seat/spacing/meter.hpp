// Counts work, so that searches share time fairly and repeat exactly without a clock.
#pragma once

#include <cstdint>

#include "core/budget.hpp"
#include "messages/spacing.hpp"
#include "seat/spacing/spacing.hpp"

namespace qipan::seating::spacing {

/// In steps of about a nanosecond.
using Work = std::uint64_t;

inline constexpr Work kMicrosecond = 1000;
inline constexpr Work kMillisecond = 1000 * kMicrosecond;

class Meter {
 public:
  /// For a short job on another thread: it only counts.
  Meter() = default;
  Meter(const Budget& budget, std::uint64_t effort) : budget_(&budget), effort_(effort) {}

  /// Throws `Stopped` at a limit, and once the effort is used up.
  void spend(Work work) {
    spent_ += work;
    if (spent_ < next_poll_ || budget_ == nullptr) return;
    next_poll_ = spent_ + kMillisecond / 4;
    budget_->poll(progress_);
    if (spent_ / kMicrosecond >= effort_)
      throw Stopped{msg::spacing_effort_spent(), StopCause::Effort};
  }

  void report(Progress progress) { progress_ = progress; }
  Work spent() const { return spent_; }
  bool is_capped() const { return effort_ != kAnyEffort; }
  /// Null in a job.
  const Budget* budget() const { return budget_; }
  bool allows_memory(std::uint64_t bytes) const {
    return budget_ == nullptr || budget_->allows_memory(bytes);
  }

 private:
  const Budget* budget_ = nullptr;
  std::uint64_t effort_ = kAnyEffort;
  Work spent_ = 0;
  Work next_poll_ = 0;
  Progress progress_;
};

}  // namespace qipan::seating::spacing
