// Numbered jobs on several threads. The calling thread works too, and alone polls the budget.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "core/budget.hpp"

namespace qipan {

/// Runs `work(0)` here and `work(1)` .. on new threads. The first exception calls `cancel`, and is
/// rethrown once all have ended. Threads that the system refuses are done without.
void run_team(unsigned size, const std::function<void(unsigned)>& work,
              const std::function<void()>& cancel);

/// Runs `job(0)` .. `job(count - 1)` in any order.
void run_jobs(std::uint64_t count, const Budget& budget,
              const std::function<void(std::uint64_t)>& job);

/// Jobs whose results are used in order. Each result lives in a slot, which the caller owns, from
/// `produce` until `consume` returns.
struct Pipeline {
  /// Each thread keeps to its own slots, so that they stay in its cache.
  static constexpr std::size_t kSlotsPerThread = 2;
  /// With `WithinThreads`, a result does not wait for the earlier ones of other threads.
  enum class Order : std::uint8_t { Strict, WithinThreads };

  std::uint64_t jobs = 0;
  unsigned threads = 1;
  std::function<void(std::uint64_t job, std::size_t slot)> produce;  ///< On any thread.
  std::function<void(std::uint64_t job, std::size_t slot)> consume;  ///< On the calling thread.
  Order order = Order::Strict;
};

void run_pipeline(const Pipeline& pipeline, const Budget& budget);

}  // namespace qipan
