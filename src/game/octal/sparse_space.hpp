// Sorts nim-values into common and rare ones, so that two common parts make a rare option.
//
// A value is common if it has an odd number of a mask's bits (Berlekamp, Conway and Guy). Where all
// splitting moves take numbers of one parity, the heap's own parity may count as one more bit
// (Flammenkamp). A Walsh-Hadamard transform rates all masks at once, in O(span log span).
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "qipan/game.hpp"

namespace qipan::game {

/// With no mask, every value is rare.
struct SparseSpace {
  Nimber mask = 0;
  bool uses_parity = false;
  std::size_t taken = 0;  ///< What some splitting move takes.

  /// Whether only a split with one rare part can give `value` from so many stones.
  bool is_common_option(Nimber value, std::size_t total) const {
    const std::size_t bits = static_cast<std::size_t>(__builtin_parity(value & mask));
    return (bits + (uses_parity ? total : 0)) % 2 == 1;
  }
  bool is_common(Nimber value, std::size_t heap) const {
    return is_common_option(value, heap + taken);
  }

  /// Numbers the values of either kind in order, by dropping the mask's lowest bit. XOR is kept.
  Nimber rank(Nimber value) const { return (value & below()) | (value >> 1 & ~below()); }
  Nimber common_option(Nimber rank, std::size_t total) const {
    const Nimber value = (rank & below()) | (rank & ~below()) << 1;
    return is_common_option(value, total) ? value : value | (below() + 1);
  }

 private:
  Nimber below() const { return ~mask & (mask - 1); }
};

/// How many even heaps, and how many odd ones, have each value. The length is a power of two.
using ValueCounts = std::vector<std::array<std::int64_t, 2>>;

struct RatedSpace {
  SparseSpace space;
  std::size_t rare_heaps = 0;
};

/// The space with the fewest rare heaps, for a game whose splitting moves take `splits` stones.
inline RatedSpace best_space(ValueCounts counts, std::span<const std::size_t> splits) {
  for (std::size_t bit = 1; bit < counts.size(); bit *= 2) {
    for (std::size_t value = 0; value < counts.size(); ++value) {
      if ((value & bit) != 0) continue;
      for (std::size_t parity = 0; parity < 2; ++parity) {
        const std::int64_t with_bit = counts[value | bit][parity];
        counts[value | bit][parity] = counts[value][parity] - with_bit;
        counts[value][parity] += with_bit;
      }
    }
  }
  // Each entry now holds the heaps with an even number of the mask's bits, less the others.
  const std::int64_t heaps = counts[0][0] + counts[0][1];
  RatedSpace best{{}, static_cast<std::size_t>(heaps)};
  const auto consider = [&](const SparseSpace& space, std::int64_t rare_less_common) {
    const auto rare = static_cast<std::size_t>((heaps + rare_less_common) / 2);
    if (rare < best.rare_heaps) best = {space, rare};
  };
  const std::size_t taken = splits.front();
  const bool one_parity =
      std::ranges::all_of(splits, [&](std::size_t other) { return other % 2 == taken % 2; });
  for (Nimber mask = 1; mask < counts.size(); ++mask) {
    const std::int64_t alike = counts[mask][taken % 2];
    const std::int64_t unlike = counts[mask][1 - taken % 2];
    consider({mask, false, taken}, alike + unlike);
    if (one_parity) consider({mask, true, taken}, alike - unlike);
  }
  return best;
}

}  // namespace qipan::game
