// Shows that rare values are among the options, for 1024 totals at once.
//
// To find w, take a frequent value v and a heap a with G(a) = v XOR w. Wherever G(total - a) = v,
// that split gives w; and those totals are a shifted copy of the bitmap of v. A few hundred such
// witnesses leave few totals in doubt, where trying splits in turn would take thousands each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "game/octal/kernels.hpp"
#include "game/octal/schedule.hpp"
#include "game/octal/sparse_space.hpp"
#include "game/octal/value_store.hpp"

namespace qipan::game {

class Witnesses {
 public:
  /// `recent` counts each value among the last heaps; `splits` totals make up a heap's options.
  Witnesses(const ValueStore& values, const SparseSpace& space, const Schedule& schedule,
            const std::vector<std::uint32_t>& recent, std::size_t splits);

  /// Takes note of the next heap.
  void add(std::size_t heap, Nimber value) {
    if (heap - origin_ == kBitmapLength) slide();
    const std::size_t bit = bitmap_of_[value] + (heap - origin_);
    bitmaps_[bit / 8] |= static_cast<std::uint8_t>(1U << bit % 8);
  }

  /// Tries the witnesses on `kWitnessBlock` totals of the next batch.
  void work_ahead(std::size_t first);
  std::size_t work_per_total() const { return 4 * offsets_.size() / kWitnessBlock; }

  /// The rare values that no witness gave for this total, one bit each.
  const std::uint64_t* doubts(std::size_t total) const {
    return &doubts_[schedule_.slot(total) * words_];
  }

 private:
  // Witnesses are small heaps, so a bitmap needs only the latest heaps. It slides by eight times
  // that reach, which makes the copying negligible.
  static constexpr std::size_t kLargestWitness = std::size_t{1} << 13;
  static constexpr std::size_t kSlide = std::size_t{1} << 16;
  static constexpr std::size_t kBitmapLength = kLargestWitness + kSlide + kWitnessBlock;
  static constexpr std::size_t kBitmapBytes = (kBitmapLength + kWitnessBlock) / 8;

  struct Target {
    Nimber value;
    std::uint64_t common_lanes;  // the totals for which it is not rare
    std::size_t begin;           // in `offsets_`
    std::size_t end;
  };

  using HeapsByValue = std::vector<std::vector<std::uint32_t>>;

  void slide();
  void choose(Nimber target, const std::vector<Nimber>& frequent, const HeapsByValue& heaps,
              const std::vector<std::uint32_t>& recent, std::size_t enough);
  std::vector<Nimber> draw_bitmaps(const ValueStore& values,
                                   const std::vector<std::uint32_t>& recent);

  Kernels kernels_ = best_kernels();
  Schedule schedule_;
  std::size_t origin_;                    // the heap of each bitmap's first bit
  std::size_t slid_ = 0;                  // how far that has moved
  std::vector<std::uint32_t> bitmap_of_;  // its first bit; infrequent values share one, never read
  std::vector<std::uint8_t> bitmaps_;
  std::vector<Target> targets_;
  std::vector<std::uint32_t> offsets_;  // each witness's bit for the first total
  std::size_t words_;
  std::vector<std::uint64_t> untried_;  // the rare values that are no target, for two totals
  std::vector<std::uint64_t> doubts_;
};

}  // namespace qipan::game
