// Bounded subset sum at any magnitude.
//
// A greedy choice misses the area by less than the largest size, 64. Walk from it to any exact
// choice, adding a piece when short and dropping one when over: the error stays within 128 values,
// so a longer walk has a loop that can be left out (Eisenbrand and Weismantel, 2018). Hence all but
// 128 greedy copies of each size can be kept, and a table of under 300,000 sums settles the rest.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "check/tile/proofs/proofs.hpp"

namespace qipan::check {
namespace {

Number area_of(const TileRules& rules, Number PieceKind::*copies) {
  Number area = 0;
  for (const PieceKind& kind : rules.kinds) {
    if (kind.*copies == kUnlimited) return kUnlimited;
    area += kind.*copies * kind.size();
  }
  return area;
}

}  // namespace

void add_copies(CopiesBySize& copies, const PieceKind& kind, Number more) {
  copies.at(kind.size()) = std::min(kUnlimited, copies.at(kind.size()) + more);
}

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

Number least_area(const TileRules& rules) { return area_of(rules, &PieceKind::least); }
Number most_area(const TileRules& rules) { return area_of(rules, &PieceKind::most); }

bool pieces_make_area(const TileRules& rules, Number area) {
  const Number least = least_area(rules);
  CopiesBySize spare{};
  for (const PieceKind& kind : rules.kinds) add_copies(spare, kind, kind.most - kind.least);
  return area >= least && can_make_area(spare, area - least);
}

bool area_fits(const TileRules& rules) {
  const Number cells = rules.board.cell_count();
  return rules.gaps ? least_area(rules) <= cells : pieces_make_area(rules, cells);
}

}  // namespace qipan::check
