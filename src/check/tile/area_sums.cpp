// Bounded subset sum at any magnitude.
//
// A greedy choice misses the area by less than the largest size, 64. Walk from it to any exact
// choice, adding a piece when short and dropping one when over: the error stays within 128 values,
// so a longer walk has a loop that can be left out (Eisenbrand and Weismantel, 2018). Hence all but
// 128 greedy copies of each size can be kept, and a table of under 300,000 sums settles the rest.

#include "check/tile/area_sums.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace qipan::check {

bool can_make_area(const CopiesBySize& copies, Number area) {
  constexpr Number kSlack = 2 * kMaxPieceCells;
  CopiesBySize spare{};
  std::size_t loose = 0;
  for (std::size_t size = 1; size < copies.size(); ++size) {
    const Number greedy = std::min(copies[size], area / size);
    const Number movable = std::min(greedy, kSlack);
    area -= greedy * size;
    loose += static_cast<std::size_t>(movable) * size;
    spare[size] = copies[size] - greedy + movable;
  }
  if (area >= kMaxPieceCells) return false;  // every piece is in use

  // The fewest pieces of the size in hand that make each sum, or -1.
  std::vector<int> taken(loose + static_cast<std::size_t>(area) + 1, -1);
  taken[0] = 0;
  for (std::size_t size = 1; size < spare.size(); ++size) {
    for (std::size_t sum = 0; spare[size] > 0 && sum < taken.size(); ++sum) {
      if (taken[sum] >= 0) {
        taken[sum] = 0;
      } else if (sum >= size && taken[sum - size] >= 0 &&
                 static_cast<Number>(taken[sum - size]) < spare[size]) {
        taken[sum] = taken[sum - size] + 1;
      }
    }
  }
  return taken.back() >= 0;
}

}  // namespace qipan::check
