// Misère Kayles at any size, by the theorem of Sibert and Conway ("Mathematical Kayles", 1992).
//
// The winner is as in normal play, but for nine families of positions, all made of rows of 1, 4, 5,
// 9, 12, 17, 20 and 25 stones. A position is judged from its nim-sum and nine counts, in O(1).
//
// A closed ring of 28 or more opens into a row longer than 25. So while every closed ring is that
// large and one is left, all options have their normal winner, and by induction the position too.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "game/octal/nim_table.hpp"

namespace qipan::game {

/// What the rule needs to know of a position.
class KaylesCensus {
 public:
  explicit KaylesCensus(const NimTable& kayles) : kayles_(&kayles) {}

  /// Whether the rule holds for positions with this heap.
  static bool covers(Heap heap) { return !heap.closed || heap.size >= 28; }

  void add(Heap heap, std::int32_t copies = 1) {
    if (heap.size == 0) return;
    nim_sum_ ^= kayles_->value_of(heap);
    const auto* const length =
        heap.closed ? kLengths.end() : std::ranges::find(kLengths, heap.size);
    counts_.at(static_cast<std::size_t>(length - kLengths.begin())) += copies;
  }

  /// With one copy more, or with -1 one fewer.
  KaylesCensus with(Heap heap, std::int32_t copies = 1) const {
    KaylesCensus other = *this;
    other.add(heap, copies);
    return other;
  }

  bool mover_wins() const {
    const auto [n1, n4, n5, n9, n12, n17, n20, n25, others] = counts_;
    if (others > 0 || n25 > 1) return nim_sum_ != 0;
    const auto odd = [](std::int32_t count) { return count % 2 == 1; };
    const std::int32_t small = n1 + n4;
    const std::int32_t middle = n9 + n12 + n17;
    if (n5 > 0) {
      if (middle + n20 + n25 > 0) return nim_sum_ != 0;
      if (odd(small)) return false;      // D(5)D(4,1) and E(5)D(4,1)
      return !odd(n5) || nim_sum_ != 0;  // E(5)E(4,1)
    }
    if (n25 == 1) {
      if (!odd(middle) && odd(small + n20)) return true;                // 25 E(17,12,9)D(20,4,1)
      if (n12 + n17 + n20 == 0 && odd(n9) && odd(small)) return false;  // 25 D(9)D(4,1)
      return nim_sum_ != 0;
    }
    if (!odd(middle)) return !odd(small + n20);  // E(17,12,9) with E(20,4,1) or D(20,4,1)
    const bool nines_or_a_twelve = middle == n9 || (middle == 1 && n12 == 1);
    if (nines_or_a_twelve && n20 == 0 && !odd(small)) return false;  // D(9)E(4,1) and 12 E(4,1)
    return nim_sum_ != 0;
  }

 private:
  // These all lie before the preperiod of Kayles, so the rule repeats with its values.
  static constexpr std::array<std::uint64_t, 8> kLengths{1, 4, 5, 9, 12, 17, 20, 25};

  const NimTable* kayles_;
  Nimber nim_sum_ = 0;
  std::array<std::int32_t, 9> counts_{};  // of each length in the rule, and of all others
};

}  // namespace qipan::game
