// Proves that a game's nim-values repeat for ever, by the theorem of Guy and Smith.
//
// Let a move take at most t stones. If G(n + p) = G(n) for all n with s <= n < 2s + p + t, where
// s >= 1, then it holds for all n >= s: each longer row splits as the one p shorter does. Plambeck
// showed the same for the elements of a misère quotient.
//
// Such a p shifts the later half of the values onto itself, and by the theorem of Fine and Wilf no
// smaller shift does. A rolling hash finds that shift in O(values) time and O(1) space.
#pragma once

#include <cstdint>
#include <optional>

#include "core/budget.hpp"
#include "game/octal/value_store.hpp"

namespace qipan::game {

/// The least period and preperiod, if `values` are enough to prove them.
std::optional<Period> proved_period(const ValueStore& values, std::uint64_t most_taken,
                                    const Budget& budget);

/// The same period for rows, which are `padding` stones shorter than their heaps.
Period without_padding(const Period& period, std::uint64_t padding);

/// The heap below `preperiod + period` that stands for `heap`.
inline std::uint64_t first_alike(std::uint64_t heap, const Period& period) {
  if (heap < period.preperiod) return heap;
  return period.preperiod + (heap - period.preperiod) % period.period;
}

}  // namespace qipan::game
