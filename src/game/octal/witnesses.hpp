// Shows that rare values are among the options, for 1024 totals at once.
//
// To find w, take a frequent value v and a heap a with G(a) = v XOR w. Wherever G(total - a) = v,
// that split gives w; and those totals are a shifted copy of the bitmap of v. A few hundred such
// witnesses leave few totals in doubt, where trying splits in turn would take thousands each.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "game/octal/kernels.hpp"
#include "game/octal/sparse_space.hpp"
#include "game/octal/value_store.hpp"

namespace qipan::game {

class Witnesses {
 public:
  /// `recent` counts each value among the last heaps; `splits` totals make up a heap's options.
  Witnesses(const ValueStore& values, const SparseSpace& space, const Schedule& schedule,
            const std::vector<std::uint32_t>& recent, std::size_t splits)
      : schedule_(schedule),
        origin_(schedule.first - std::min(schedule.first, kLargestWitness)),
        words_((recent.size() + 63) / 64),
        untried_(2 * words_),
        doubts_(schedule.slots() * words_) {
    const std::vector<Nimber> frequent = draw_bitmaps(values, recent);
    HeapsByValue heaps(recent.size());
    for (std::size_t heap = schedule.batch; heap < schedule.first - origin_; ++heap) {
      std::vector<std::uint32_t>& alike = heaps[values[heap]];
      if (alike.size() < kMostWitnesses) alike.push_back(static_cast<std::uint32_t>(heap));
    }
    const std::size_t sampled = std::accumulate(recent.begin(), recent.end(), std::size_t{0});
    const std::size_t enough = sampled * (kSuccesses / splits + 1) / (space.uses_parity ? 2 : 1);
    std::size_t above = sampled;
    for (Nimber value = 0; value < recent.size(); ++value) {
      above -= recent[value];
      Target target{value, 0, offsets_.size(), offsets_.size()};
      for (std::size_t lane = 0; lane < 2; ++lane) {
        if (space.is_common_option(value, schedule.first + lane)) {
          target.common_lanes |= 0x5555'5555'5555'5555U << lane;
        }
      }
      // Only heaps with a larger value ask for this one; if they are rarer than one a block, they
      // search.
      const bool is_asked = ~target.common_lanes != 0 && above > sampled / 1024;
      if (is_asked) choose(value, frequent, heaps, recent, enough);
      target.end = offsets_.size();
      if (target.end > target.begin) {
        group_by_shift(std::span(offsets_).subspan(target.begin));
        targets_.push_back(target);
        continue;
      }
      for (std::size_t lane = 0; lane < 2; ++lane) {
        untried_[lane * words_ + value / 64] |= (~target.common_lanes >> lane & 1) << value % 64;
      }
    }
  }

  /// Takes note of the next heap.
  void add(std::size_t heap, Nimber value) {
    if (heap - origin_ == kBitmapLength) slide();
    const std::size_t bit = bitmap_of_[value] + (heap - origin_);
    bitmaps_[bit / 8] |= static_cast<std::uint8_t>(1U << bit % 8);
  }

  /// Tries the witnesses on `kWitnessBlock` totals of the next batch.
  void work_ahead(std::size_t first) {
    std::uint64_t* const doubts = &doubts_[schedule_.slot(first) * words_];
    for (std::size_t lane = 0; lane < kWitnessBlock; lane += 2) {
      std::copy(untried_.begin(), untried_.end(), doubts + lane * words_);
    }
    for (const Target& target : targets_) {
      Lanes found;
      found.fill(target.common_lanes);
      kernels_.overlay(bitmaps_.data(), first - schedule_.first - slid_,
                       {&offsets_[target.begin], target.end - target.begin}, found);
      for (std::size_t word = 0; word < found.size(); ++word) {
        for (std::uint64_t left = ~found[word]; left != 0; left &= left - 1) {
          const std::size_t lane = 64 * word + static_cast<std::size_t>(std::countr_zero(left));
          doubts[lane * words_ + target.value / 64] |= std::uint64_t{1} << target.value % 64;
        }
      }
    }
  }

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

  // These limits trade witnesses against searches of all splits, and change no result. They are
  // rough
  // choices; the bitmaps come to 0.6 MB, so as to stay in a core's cache.
  static constexpr std::size_t kMostBitmaps = 64;
  static constexpr std::size_t kMostWitnesses = 1024;
  // How many witnesses should succeed for a heap, on average. If independent, all fail once in e^8.
  static constexpr std::size_t kSuccesses = 8;
  // A value takes no turn while another is this many times as frequent.
  static constexpr std::size_t kLeastShare = 8;
  // A prime above any list's length, to spread the witnesses over it.
  static constexpr std::size_t kStride = 1'000'003;

  struct Target {
    Nimber value;
    std::uint64_t common_lanes;  // the totals for which it is not rare
    std::size_t begin;           // in `offsets_`
    std::size_t end;
  };

  using HeapsByValue = std::vector<std::vector<std::uint32_t>>;

  static void group_by_shift(std::span<std::uint32_t> offsets) {
    std::array<std::size_t, 9> starts{};
    for (const std::uint32_t offset : offsets) ++starts[offset % 8 + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const std::uint32_t offset : std::vector(offsets.begin(), offsets.end())) {
      offsets[starts[offset % 8]++] = offset;
    }
  }

  // Drops the heaps that no witness will reach again.
  void slide() {
    for (std::size_t at = 0; at < bitmaps_.size(); at += kBitmapBytes) {
      std::uint8_t* const bitmap = &bitmaps_[at];
      std::fill_n(std::copy(bitmap + kSlide / 8, bitmap + kBitmapBytes, bitmap), kSlide / 8, 0);
    }
    origin_ += kSlide;
    slid_ += kSlide;
  }

  // Frequent values take turns, since one value's heaps follow patterns and so fail together.
  void choose(Nimber target, const std::vector<Nimber>& frequent, const HeapsByValue& heaps,
              const std::vector<std::uint32_t>& recent, std::size_t enough) {
    const std::size_t most = offsets_.size() + kMostWitnesses;
    std::size_t successes = 0;
    for (std::size_t turn = 0; turn < kMostWitnesses; ++turn) {
      std::size_t best = 0;
      for (const Nimber value : frequent) {
        const std::vector<std::uint32_t>& alike = heaps[target ^ value];
        if (turn >= alike.size()) continue;
        if (successes >= enough || offsets_.size() == most) return;
        if (recent[value] * kLeastShare < best) break;
        best = std::max<std::size_t>(best, recent[value]);
        successes += recent[value];
        const std::size_t heap = alike[turn * kStride % alike.size()];
        offsets_.push_back(
            static_cast<std::uint32_t>(bitmap_of_[value] + schedule_.first - origin_ - heap));
      }
      if (best == 0) return;
    }
  }

  std::vector<Nimber> draw_bitmaps(const ValueStore& values,
                                   const std::vector<std::uint32_t>& recent) {
    std::vector<Nimber> frequent;
    for (Nimber value = 0; value < recent.size(); ++value) {
      if (recent[value] > 0) frequent.push_back(value);
    }
    std::ranges::stable_sort(frequent, [&](Nimber a, Nimber b) { return recent[a] > recent[b]; });
    frequent.resize(std::min(frequent.size(), kMostBitmaps));
    bitmaps_.resize((frequent.size() + 1) * kBitmapBytes);
    bitmap_of_.resize(recent.size());
    for (std::size_t i = 0; i < frequent.size(); ++i) {
      bitmap_of_[frequent[i]] = static_cast<std::uint32_t>((i + 1) * kBitmapBytes * 8);
    }
    for (std::size_t heap = origin_; heap < values.size(); ++heap) add(heap, values[heap]);
    return frequent;
  }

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
