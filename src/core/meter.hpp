// Counts a search's work, so that methods share time fairly and repeat exactly without a clock.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "core/budget.hpp"

namespace qipan {

/// An allowance of work, in units of about a microsecond.
using Effort = std::uint64_t;
inline constexpr Effort kAnyEffort = std::numeric_limits<Effort>::max();

/// The size of a family of searches' steps. By default a step is about 10 ns, and polls come every
/// few milliseconds: soon enough for an interrupt, and too seldom to cost anything.
struct Pace {
  std::uint64_t steps_per_effort = 100;
  std::uint64_t steps_per_poll = 1 << 18;

  constexpr std::uint64_t steps_in(Effort effort) const {
    return effort > kAnyEffort / steps_per_effort ? kAnyEffort : effort * steps_per_effort;
  }
};

class Meter {
 public:
  /// For a short job on another thread: it only counts.
  Meter() = default;
  explicit Meter(const Budget& budget, Effort cap = kAnyEffort, Pace pace = {})
      : next_poll_(0),
        steps_per_poll_(pace.steps_per_poll),
        cap_(pace.steps_in(cap)),
        budget_(&budget) {}

  /// Makes the first poll past the cap throw `Stopped`. Otherwise the search must watch `left()`.
  void stop_at_cap(Message reason) { reason_at_cap_ = std::move(reason); }

  /// Polls the budget at the first step, and then at the pace.
  void spend(std::uint64_t steps = 1) {
    spent_ += steps;
    if (spent_ >= next_poll_) poll();
  }

  std::uint64_t spent() const { return spent_; }
  std::uint64_t left() const { return cap_ > spent_ ? cap_ - spent_ : 0; }
  bool is_capped() const { return cap_ != kAnyEffort; }

  /// Null in a job.
  const Budget* budget() const { return budget_; }
  bool allows_memory(std::uint64_t bytes) const {
    return budget_ == nullptr || budget_->allows_memory(bytes);
  }

  Progress progress;  ///< What each poll reports.

 private:
  void poll();

  std::uint64_t spent_ = 0;
  std::uint64_t next_poll_ = kAnyEffort;
  std::uint64_t steps_per_poll_ = 0;
  std::uint64_t cap_ = kAnyEffort;
  const Budget* budget_ = nullptr;
  std::optional<Message> reason_at_cap_;
};

}  // namespace qipan
