// Jobs whose results go end to end, though their sizes are not known beforehand. Unlike a
// pipeline's, each result is delivered by the thread that has it in its cache.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "core/budget.hpp"

namespace qipan {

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
