// The common values that the splits of each total give: all have one rare part and one common.
//
// Each recent heap has its value as a set of one member, 128 bits to a slab. For a rare heap, one
// byte shuffle turns the other part's set into the option's, for as many totals as fit a vector.
// Rare heaps of one value share the shuffle, which leaves half a load for each and total with AVX2.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "game/octal/kernels.hpp"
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
                Nimber span, std::uint32_t slabs)
      : space_(space),
        schedule_(schedule),
        slabs_(slabs),
        places_(2 * std::size_t{span}),
        options_(slabs * schedule.slots()),
        completed_(schedule.first) {
    std::vector<RareHeap> rare;
    std::vector<std::uint8_t> is_rare(2 * std::size_t{span});
    for (std::size_t i = 0; i < is_rare.size(); ++i) {
      is_rare[i] = space.is_common(static_cast<Nimber>(i / 2), i % 2) ? 0 : 1;
    }
    for (std::size_t heap = 1; heap < values.size(); ++heap) {
      if (is_rare[2 * values[heap] + heap % 2] != 0) rare.push_back({heap, values[heap]});
    }

    // The ring reaches back as far as the rare heaps do, but for a few stragglers. Every heap
    // writes to it, so it may take only 4 KB for each rare heap, and 8 MB in all. These are rough
    // choices.
    constexpr std::size_t kStragglers = 8;
    constexpr std::size_t kSlabsPerRareHeap = 256;
    constexpr std::size_t kMostSlabs = std::size_t{1} << 19;
    constexpr std::size_t kSlack = kMaxOctalDigits + 1;
    const std::size_t all_slabs = std::max<std::size_t>(span / 2 / kSlabBits, 1);
    const std::size_t wanted = rare.size() > kStragglers ? rare[rare.size() - kStragglers].heap : 0;
    const std::size_t afforded = std::min(kSlabsPerRareHeap * rare.size(), kMostSlabs / all_slabs);
    ring_size_ =
        std::max(std::min(std::bit_ceil(wanted + kSlack), std::bit_floor(afforded)), 2 * kSlack);
    ring_.resize(all_slabs * (ring_size_ + kSlabBlock));
    for (std::size_t heap = values.size() - std::min(values.size() - 1, ring_size_);
         heap < values.size(); ++heap) {
      remember(heap, values[heap]);
    }

    // Far heaps go in groups whose part of the ring stays in the nearest cache: 1024 slabs are 16
    // KB. A group has enough heaps to pay for permuting its sums.
    constexpr std::size_t kGroupReach = 1024;
    constexpr std::size_t kLeastGroup = 64;
    std::size_t group_end = 0;
    std::size_t group_full = 0;
    for (const RareHeap& one : rare) {
      const bool is_far = one.heap >= schedule.batch;
      const bool is_in_ring = one.heap < ring_size_ - kSlack;
      if (one.heap < kSlabBlock || one.heap >= schedule.first || !(is_in_ring || is_far)) {
        loose_.push_back(one);
        continue;
      }
      gathered_.push_back(one);
      if (!is_in_ring) {
        distant_.push_back(one);
        continue;
      }
      const Nimber rank = space.rank(one.value);
      if (is_far && (far_.empty() || (one.heap >= group_end && far_count_ >= group_full))) {
        far_.emplace_back();
        group_end = one.heap + kGroupReach;
        group_full = far_count_ + kLeastGroup;
      }
      (is_far ? far_.back() : near_)[rank % 8].push_back(
          {static_cast<std::uint32_t>(one.heap), rank});
      far_count_ += is_far ? 1 : 0;
    }
    sort_by_rank(near_);
    for (RankedHeaps& group : far_) sort_by_rank(group);
    for (std::size_t i = 0; i < places_.size(); ++i) {
      const auto value = static_cast<Nimber>(i / 2);
      const Nimber rank = space.rank(value);
      if (!space.is_common_option(value, i % 2) || rank / kSlabBits >= slabs) continue;
      const std::size_t byte = rank / kSlabBits * schedule.slots() * sizeof(Slab) + rank / 8 % 16;
      places_[i] = {static_cast<std::uint32_t>(byte), static_cast<std::uint8_t>(1U << rank % 8)};
    }
  }

  /// Takes note of the next heap.
  void add(std::size_t heap, Nimber value) {
    remember(heap, value);
    if (!space_.is_common(value, heap)) loose_.push_back({heap, value});
  }

  /// Does the large rare heaps for `kWitnessBlock` totals of the next batch.
  void work_ahead(const ValueStore& values, std::size_t first) {
    for (std::uint32_t slab = 0; slab < slabs_; ++slab) {
      std::fill_n(&options_[slab * schedule_.slots() + schedule_.slot(first)], kWitnessBlock,
                  Slab{});
    }
    auto* const bytes = reinterpret_cast<std::uint8_t*>(options_.data() + schedule_.slot(first));
    const Place* const places = places_.data();
    for (const RareHeap rare : distant_) {
      const auto add_option = [&](std::size_t lane, Nimber other) {
        const Place place = places[2 * std::size_t{rare.value ^ other} + (first + lane) % 2];
        bytes[lane * sizeof(Slab) + place.byte] |= place.bit;
      };
      const std::uint16_t* const others = &values.low[first - rare.heap];
      if (values.high.empty()) {
#pragma GCC unroll 4
        for (std::size_t lane = 0; lane < kWitnessBlock; ++lane) add_option(lane, others[lane]);
      } else {
        for (std::size_t lane = 0; lane < kWitnessBlock; ++lane) {
          add_option(lane, values[first + lane - rare.heap]);
        }
      }
    }
    for (const RankedHeaps& group : far_) {
      for (std::size_t done = 0; done < kWitnessBlock; done += kSlabBlock)
        gather(group, first + done);
    }
  }

  std::size_t work_per_total() const { return far_count_ * slabs_ / 2 + 2 * distant_.size(); }

  /// Does the small ones, up to `total`, whose batch has been begun.
  void complete(std::size_t total) {
    for (; completed_ <= total; completed_ += kSlabBlock) gather(near_, completed_);
  }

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

  static void sort_by_rank(RankedHeaps& heaps) {
    for (auto& list : heaps) std::ranges::stable_sort(list, {}, &RankedHeap::rank);
  }

  void remember(std::size_t heap, Nimber value) {
    const std::size_t stride = ring_size_ + kSlabBlock;
    const std::size_t place = heap & (ring_size_ - 1);
    const Nimber rank = space_.rank(value);
    for (std::size_t copy = place; copy < stride; copy += ring_size_) {
      for (std::size_t at = copy; at < ring_.size(); at += stride) ring_[at] = {};
      if (!space_.is_common(value, heap)) continue;
      ring_[rank / kSlabBits * stride + copy][rank / 8 % 16] =
          static_cast<std::uint8_t>(1U << rank % 8);
    }
  }

  void gather(const RankedHeaps& heaps, std::size_t first) {
    const SlabRing ring{ring_.data(), ring_size_ + kSlabBlock, ring_size_ - 1};
    for (std::uint32_t slab = 0; slab < slabs_; ++slab) {
      kernels_.gather(ring, heaps, first, slab,
                      &options_[slab * schedule_.slots() + schedule_.slot(first)]);
    }
  }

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
