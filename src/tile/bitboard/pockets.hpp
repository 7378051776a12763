// Small regions whose area no choice of pieces adds up to.
#pragma once

#include <bitset>
#include <cstddef>
#include <initializer_list>

#include "tile/bitboard/layout.hpp"

namespace qipan::tiling::bitboard {

class Pockets {
 public:
  explicit Pockets(const Layout& layout);

  /// Whether these steps overlap, or cut off such a region near the first of them.
  bool spoil(std::initializer_list<Step> steps) const;

 private:
  static constexpr std::size_t kReach = 128;  // the bits of a `Number`

  Number free_from(std::size_t place) const;

  const Layout& layout_;
  std::bitset<kReach + 1> small_areas_{1};
  Number first_free_ = 0;
};

}  // namespace qipan::tiling::bitboard
