// The inner loops of a sweep: they make one range of the next layer's keys.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "tile/frontier/step.hpp"

namespace qipan::tiling::frontier {

struct Task {
  const Layer& from;
  const Step& step;
  const std::vector<Word>& cell_mask;
  /// If set, a value is the least waste so far, up to this. Otherwise it is a number of ways.
  std::optional<Word> most_waste;
};

/// Sorted records.
struct Run {
  const Word* records = nullptr;
  std::size_t size = 0;
};

/// One thread's working memory.
struct alignas(64) Scratch {
  Buffer buffer;
  std::vector<Run> runs;
  std::vector<Word> key;
  Run result;
  std::vector<Word> seen;  ///< The bitwise or of the records that it has finished.
};

struct Kernel {
  static Kernel for_task(const Task& task);

  /// Sets `scratch.result` to the keys from `low` to before `high`; null is no bound.
  void (*gather)(const Task& task, const Word* low, const Word* high, Scratch& scratch);
  /// Copies the result to `out`, moved on by a cell if the step asks.
  void (*finish)(const Task& task, Scratch& scratch, Word* out);
};

}  // namespace qipan::tiling::frontier
