// Merges sorted runs of records, and joins those whose keys are equal.
//
// Which run is ahead is a coin toss, so the loop does not branch on it. But then each record waits
// for the comparison before it, so a long merge is cut into lanes that take turns.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "qipan/basics.hpp"
#include "tile/frontier/kernel.hpp"

namespace qipan::tiling::frontier {

/// A size of 0 is read from the layer at run time.
template <std::size_t kKeyWords, std::size_t kLimbs, bool kMinimizes>
class Merger {
 public:
  explicit Merger(const Layer& like) : key_words_(like.key_words), limbs_(like.limbs) {}

  /// Shortest first, each result after the last in `free`.
  Run merge_all(std::vector<Run>& runs, Word* free) const {
    const auto is_longer = [](const Run& a, const Run& b) { return a.size > b.size; };
    std::make_heap(runs.begin(), runs.end(), is_longer);
    while (runs.size() > 1) {
      std::pop_heap(runs.begin(), runs.end(), is_longer);
      const Run shortest = runs.back();
      runs.pop_back();
      std::pop_heap(runs.begin(), runs.end(), is_longer);
      runs.back() = merge(shortest, runs.back(), free);
      free += runs.back().size * stride();
      std::push_heap(runs.begin(), runs.end(), is_longer);
    }
    return runs.front();
  }

 private:
  // More lanes would not fit in the registers. Fewer records, a rough choice, do not repay the
  // cuts.
  static constexpr std::size_t kLanes = 4;
  static constexpr std::size_t kLeastForLanes = 128;

  struct Cursor {
    const Word* a;
    const Word* b;

    std::size_t words_to(Cursor end) const {
      return static_cast<std::size_t>((end.a - a) + (end.b - b));
    }
  };

  std::size_t words() const { return kKeyWords != 0 ? kKeyWords : key_words_; }
  std::size_t stride() const { return words() + (kLimbs != 0 ? kLimbs : limbs_); }

  bool is_less(const Word* a, const Word* b) const {
    if constexpr (kKeyWords == 2) return (Number{a[0]} << 64 | a[1]) < (Number{b[0]} << 64 | b[1]);
    std::size_t word = 0;
    while (word + 1 < words() && a[word] == b[word]) ++word;
    return a[word] < b[word];
  }

  // Writes the lesser record, or both as one if their keys are equal.
  [[gnu::always_inline]] void merge_one(Cursor& at, Word* __restrict out) const {
    const auto [a, b] = at;
    const Word of_a = static_cast<Word>(is_less(b, a)) - 1;
    const Word of_b = static_cast<Word>(is_less(a, b)) - 1;
    if constexpr (kKeyWords == 1) {
      out[0] = std::min(a[0], b[0]);
    } else {
      for (std::size_t word = 0; word < words(); ++word) {
        out[word] = (a[word] & of_a) | (b[word] & of_b);
      }
    }
    if constexpr (kMinimizes) {
      out[words()] = std::min(a[words()] | ~of_a, b[words()] | ~of_b);
    } else {
      Word carry = 0;
      for (std::size_t word = words(); word < stride(); ++word) {
        const Word part = (a[word] & of_a) + carry;
        const Word sum = part + (b[word] & of_b);
        carry = static_cast<Word>(part < carry) + static_cast<Word>(sum < part);
        out[word] = sum;
      }
    }
    at = {a + (stride() & of_a), b + (stride() & of_b)};
  }

  Word* merge_plainly(Cursor at, Cursor end, Word* out) const {
    for (; at.a != end.a && at.b != end.b; out += stride()) merge_one(at, out);
    return std::copy(at.b, end.b, std::copy(at.a, end.a, out));
  }

  // The first of `low` .. `high` - 1 that fails the test, or `high`.
  template <class Test>
  static std::size_t first_failing(std::size_t low, std::size_t high, Test test) {
    while (low < high) {
      const std::size_t middle = low + (high - low) / 2;
      const bool passes = test(middle);
      low = passes ? middle + 1 : low;
      high = passes ? high : middle;
    }
    return low;
  }

  // Where a merge stands after about `count` records, with no equal keys parted.
  Cursor cursor_after(Run a, Run b, std::size_t count) const {
    const auto at = [&](Run run, std::size_t index) { return run.records + index * stride(); };
    const std::size_t of_a =
        first_failing(count - std::min(count, b.size), std::min(count, a.size),
                      [&](std::size_t i) { return !is_less(at(b, count - i - 1), at(a, i)); });
    std::size_t of_b = count - of_a;
    if (of_a > 0 && of_b < b.size && !is_less(at(a, of_a - 1), at(b, of_b))) ++of_b;
    return {at(a, of_a), at(b, of_b)};
  }

  // Where the first of the runs is used up. Until then a merge may look at both with no test.
  Cursor end_of_overlap(Run a, Run b) const {
    const auto past = [&](Run run, Run other) {
      const Word* const last = other.records + (other.size - 1) * stride();
      const auto is_within = [&](std::size_t i) {
        return !is_less(last, run.records + i * stride());
      };
      const bool is_all = is_within(run.size - 1);
      return run.records + (is_all ? run.size : first_failing(0, run.size, is_within)) * stride();
    };
    return {past(a, b), past(b, a)};
  }

  // A lane that has used up its part of one run sees a greater key there, and so passes it by.
  Word* merge_in_lanes(Run a, Run b, Word* const start) const {
    std::array<Cursor, kLanes + 1> cuts{};
    for (std::size_t lane = 0; lane <= kLanes; ++lane) {
      cuts[lane] = cursor_after(a, b, (a.size + b.size) * lane / kLanes);
    }
    std::array<Cursor, kLanes> at{};
    std::array<Word*, kLanes> outs{};
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      at[lane] = cuts[lane];
      outs[lane] = start + cuts[0].words_to(cuts[lane]);
    }
    std::size_t written = 0;
    for (;;) {
      std::size_t least = ~std::size_t{0};
#pragma GCC unroll 4
      for (std::size_t lane = 0; lane < kLanes; ++lane) {
        least = std::min(least, at[lane].words_to(cuts[lane + 1]));
      }
      const std::size_t steps = least / stride() / 2;  // a step may use two records
      if (steps < 2) break;
      for (const std::size_t end = written + steps * stride(); written < end; written += stride()) {
#pragma GCC unroll 4
        for (std::size_t lane = 0; lane < kLanes; ++lane) merge_one(at[lane], outs[lane] + written);
      }
    }
    Word* out = start;
#pragma GCC unroll 4
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      if (out != outs[lane]) std::copy(outs[lane], outs[lane] + written, out);
      out = merge_plainly(at[lane], cuts[lane + 1], out + written);
    }
    return out;
  }

  Run merge(Run a, Run b, Word* const start) const {
    Cursor at{a.records, b.records};
    const Cursor end{at.a + a.size * stride(), at.b + b.size * stride()};
    Word* out = start;
    if (a.size > 0 && a.size + b.size >= kLeastForLanes) {
      at = end_of_overlap(a, b);
      out = merge_in_lanes({a.records, static_cast<std::size_t>(at.a - a.records) / stride()},
                           {b.records, static_cast<std::size_t>(at.b - b.records) / stride()}, out);
    }
    return {start, static_cast<std::size_t>(merge_plainly(at, end, out) - start) / stride()};
  }

  std::size_t key_words_;
  std::size_t limbs_;
};

}  // namespace qipan::tiling::frontier
