// Covering as many cells as possible.
#pragma once

#include <cstdint>
#include <functional>

#include "core/budget.hpp"
#include "tile/finding.hpp"

namespace qipan::tiling {

struct PackListener {
  /// Hears of each exact method when it is first tried.
  std::function<void(Method)> on_method{};
  /// Gets the best so far, at most once a round, whenever it or the bound has improved.
  std::function<void(const Packing&)> on_better{};
};

/// The puzzle allows gaps, and has the kinds of `kinds_to_pack`. A limit is not thrown: it gives
/// the best packing so far and a proved bound. That packing is empty if none with the least numbers
/// of copies was found in time.
Packing pack(const Puzzle& puzzle, std::uint64_t seed, const Budget& budget,
             const PackListener& listener = {});

}  // namespace qipan::tiling
