// The common values that the splits of each total give: all have one rare part and one common.
//
// Each recent heap has its value as a set of one member, 128 bits to a slab. For a rare heap, one
// byte shuffle turns the other part's set into the option's, for as many totals as fit a vector.
// Rare heaps of one value share the shuffle, which leaves half a load for each and total with AVX2.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "game/octal/kernels.hpp"
#include "game/octal/schedule.hpp"
#include "game/octal/sparse_space.hpp"
#include "game/octal/value_store.hpp"

namespace qipan::game {

struct RareHeap {
  std::size_t heap;
  Nimber value;
};

class CommonOptions {
 public:
  /// Values are below `span`. Options are gathered for the ranks of the first `slabs` slabs.
  CommonOptions(const ValueStore& values, const SparseSpace& space, const Schedule& schedule,
                Nimber span, std::uint32_t slabs);

  /// Takes note of the next heap.
  void add(std::size_t heap, Nimber value);

  /// Does the large rare heaps for `kWitnessBlock` totals of the next batch.
  void work_ahead(const ValueStore& values, std::size_t first);
  std::size_t work_per_total() const { return far_count_ * slabs_ / 2 + 2 * distant_.size(); }
  /// Does the small ones, up to `total`, whose batch has been begun.
  void complete(std::size_t total);

  std::uint32_t slabs() const { return slabs_; }
  const Slab& ranks(std::size_t total, std::uint32_t slab) const {
    return options_[slab * schedule_.slots() + schedule_.slot(total)];
  }

  /// The rare heaps that `ranks` accounts for, and the others: the tiny and the new.
  std::span<const RareHeap> gathered() const { return gathered_; }
  std::span<const RareHeap> loose() const { return loose_; }

 private:
  // Of an option among the bytes of `options_`, for the first slot. No bit if it has none.
  struct Place {
    std::uint32_t byte = 0;
    std::uint8_t bit = 0;
  };

  void remember(std::size_t heap, Nimber value);
  void gather(const RankedHeaps& heaps, std::size_t first);

  Kernels kernels_ = best_kernels();
  SparseSpace space_;
  Schedule schedule_;
  std::uint32_t slabs_;
  std::vector<RareHeap> gathered_;
  std::vector<RareHeap> loose_;
  std::vector<RareHeap> distant_;  // gathered one total at a time, being beyond the ring
  RankedHeaps near_;
  std::vector<RankedHeaps> far_;
  std::size_t far_count_ = 0;
  std::size_t ring_size_ = 0;
  std::vector<Slab> ring_;
  std::vector<Place> places_;  // by value, and then the parity of the total
  std::vector<Slab> options_;
  std::size_t completed_;
};

}  // namespace qipan::game
