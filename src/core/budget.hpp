// One call's `Limits`, while it runs.
#pragma once

#include <chrono>
#include <cstdint>
#include <utility>

#include "qipan/basics.hpp"

namespace qipan {

/// Unwinds work that met a limit. It never leaves the library: see `within`.
struct Stopped {
  Message reason;
  StopCause cause = StopCause::Reach;

  Outcome outcome() const { return {Status::Stopped, reason, {}, cause}; }
  /// Whether the whole call must end. After any other stop, another method may still succeed.
  bool ends_call() const { return cause == StopCause::Time || cause == StopCause::Interrupt; }
};

/// Throws the stop that `outcome` holds, if any.
void pass_on_stop(const Outcome& outcome);

/// Only the thread that made a budget may use it.
class Budget {
 public:
  explicit Budget(Limits limits);

  unsigned threads() const;
  /// For handing the rest of the work to a public function.
  Limits remaining() const;

  /// Reports progress, and throws `Stopped` once time is up or a stop is asked for.
  void poll(Progress progress = {}) const;

  /// For tight loops: polls on every 4096th call.
  void tick(Progress progress = {}) {
    if (++ticks_ % 4096 == 0) poll(progress);
  }

  void log(const Message& remark) const {
    if (limits_.on_log) limits_.on_log(remark);
  }

  bool allows_memory(std::uint64_t bytes) const;
  /// Throws `Stopped` unless the work may hold `bytes` at once.
  void require_memory(std::uint64_t bytes) const;

 private:
  double seconds_spent() const;

  Limits limits_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::uint64_t ticks_ = 0;
};

/// Runs `work`, and says whether it finished or was stopped.
template <class Work>
Outcome within(Work&& work) {
  try {
    std::forward<Work>(work)();
    return {};
  } catch (const Stopped& stopped) {
    return stopped.outcome();
  }
}

/// Runs `work`, which may set `outcome` itself, and sets it to the stop if there is one.
template <class Work>
void keep_stop(Outcome& outcome, Work&& work) {
  if (Outcome ending = within(std::forward<Work>(work)); ending.status == Status::Stopped) {
    outcome = std::move(ending);
  }
}

}  // namespace qipan
