#include "tile/bitboard/pockets.hpp"

#include <algorithm>
#include <bit>

namespace qipan::tiling::bitboard {
namespace {

std::size_t count_bits(Number bits) {
  const int count = std::popcount(static_cast<std::uint64_t>(bits)) +
                    std::popcount(static_cast<std::uint64_t>(bits >> 64));
  return static_cast<std::size_t>(count);
}

/// The free places that are joined to the lowest of them.
Number first_region(Number free, const std::vector<std::size_t>& strides) {
  Number region = free & (0 - free);
  for (Number before = 0; region != before;) {
    before = region;
    // The carry of the sum runs to the end of each row's stretch.
    region |= ((free + region) ^ free) & free;
    Number near = region >> 1;
    for (const std::size_t stride : strides) near |= region << stride | region >> stride;
    region |= near & free;
  }
  return region;
}

}  // namespace

Pockets::Pockets(const Layout& layout) : layout_(layout), first_free_(free_from(0)) {
  for (const Supply& supply : layout.supplies) {
    for (std::size_t copy = std::min(supply.most, kReach / supply.size); copy > 0; --copy) {
      small_areas_ |= small_areas_ << supply.size;
    }
  }
}

Number Pockets::free_from(std::size_t place) const {
  Number free = 0;
  for (std::size_t at = std::min(place + kReach, layout_.end); at-- > place;) {
    free = free << 1 | (layout_.blocked[at] ^ 1U);
  }
  return free;
}

bool Pockets::spoil(std::initializer_list<Step> steps) const {
  const std::size_t stride = layout_.line.rim;
  if (4 * stride > kReach) return false;  // too few lines are in sight to shut anything in
  const std::size_t centre = steps.begin()->place;
  const bool sees_all = layout_.end <= kReach + stride;
  const std::size_t start = sees_all ? 0 : centre - std::min(centre, kReach / 3);
  Number free = start == 0 ? first_free_ : free_from(start);
  for (const Step step : steps) {
    for (const std::size_t offset : layout_.moves[step.move].offsets) {
      const std::size_t bit = step.place + offset - start;  // wraps around before `start`
      if (bit >= kReach) continue;
      if ((free >> bit & 1) == 0) return true;
      free ^= Number{1} << bit;
    }
  }
  // A region that touches these may go on out of sight.
  Number edges = 0;
  if (start > 0) edges |= ~(~Number{0} << stride);
  if (start + kReach + stride < layout_.end) edges |= ~(~Number{0} >> stride);
  while (free != 0) {
    const Number region = first_region(free, layout_.strides);
    if ((region & edges) == 0 && !small_areas_[count_bits(region)]) return true;
    free ^= region;
  }
  return false;
}

}  // namespace qipan::tiling::bitboard
