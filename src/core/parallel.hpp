// Numbered jobs on several threads. The calling thread works too, and alone polls the budget.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "core/budget.hpp"

namespace qipan {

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

/// Jobs whose results go end to end, though their sizes are not known beforehand. Unlike a
/// pipeline's, each result is delivered by the thread that has it in its cache.
struct Relay {
  /// A thread keeps to its own slots, and uses its first one when it can.
  static constexpr std::size_t kSlotsPerThread = 4;

  std::size_t jobs = 0;
  unsigned threads = 1;
  /// Leaves a result in the slot, and returns its size.
  std::function<std::size_t(std::size_t job, std::size_t slot)> produce;
  /// Makes room for a total size, and returns how much there now is. It runs on the calling thread,
  /// while nothing is being delivered.
  std::function<std::size_t(std::size_t size)> make_room;
  std::function<void(std::size_t slot, std::size_t offset)> deliver;
};

/// Returns the total size.
std::size_t run_relay(const Relay& relay, const Budget& budget);

}  // namespace qipan
