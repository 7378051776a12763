// The three inner loops of the nim-values, in the processor's widest vectors, and their batches.
//
// A "total" is the number of stones in the two parts of a split.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace qipan::game {

/// A set of 128 numbers, as the bits of bytes.
using Slab = std::array<std::uint8_t, 16>;
inline constexpr std::uint32_t kSlabBits = 128;
/// Totals whose slabs are gathered at once: they fill eight AVX-512 registers.
inline constexpr std::size_t kSlabBlock = 32;
/// Totals whose witnesses are tried at once: a bit each fills four AVX2 registers.
inline constexpr std::size_t kWitnessBlock = 1024;

/// Totals come in batches. Splits with a part of at least `batch` stones need only the values from
/// before their batch, so those are done for all of it at once, on any thread.
struct Schedule {
  std::size_t first = 0;  ///< The least total.
  std::size_t end = 0;    ///< The plan is replaced before it has so many values.
  std::size_t batch = 0;  ///< A power of two, and more than a move takes.

  /// Results are kept for two batches.
  std::size_t slots() const { return 2 * batch; }
  std::size_t slot(std::size_t total) const { return (total - first) & (slots() - 1); }
};

struct RankedHeap {
  std::uint32_t heap;
  std::uint32_t rank;
};

/// Heaps by the low three bits of their rank. Each list is quickest in the order of rank.
using RankedHeaps = std::array<std::vector<RankedHeap>, 8>;

/// Slab s of heap h is `slabs[s * stride + (h & mask)]`; the first block is repeated at the end.
struct SlabRing {
  const Slab* slabs;
  std::size_t stride;
  std::size_t mask;
};

using Lanes = std::array<std::uint64_t, kWitnessBlock / 64>;

struct Kernels {
  /// For each total from `first` on, and each of `heaps`, adds to `out` the other part's set with
  /// every member XORed by the heap's rank. Only slab number `slab` of the result is made.
  void (*gather)(const SlabRing& ring, const RankedHeaps& heaps, std::size_t first,
                 std::uint32_t slab, Slab* out);
  /// Adds to `lanes` the bits from `bits[start + offset]` on, for each offset. `start` is a
  /// multiple of 8, and the offsets are in the order of their remainders by 8.
  void (*overlay)(const std::uint8_t* bits, std::size_t start,
                  std::span<const std::uint32_t> offsets, Lanes& lanes);
  /// The least part in [first, end) with values[part] ^ values[total - part] == wanted, or `end`.
  std::size_t (*find_split)(const std::uint16_t* values, std::size_t total, std::size_t first,
                            std::size_t end, std::uint16_t wanted);
};

Kernels best_kernels();

}  // namespace qipan::game
