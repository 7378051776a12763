// At most one: pairs within small groups, each under a commander (Klieber and Kwon 2007). Small
// counts: a totalizer (Bailleux and Boufkhad 2003), in O(n k). Large counts: adders (Een and
// Sorensson 2006), in O(n).
#include "tile/find/clauses.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace qipan::tiling {
namespace {

// Pairs and totalizers propagate best but grow fastest; these rough choices keep either to a few
// dozen clauses a literal. Exported formulas depend on them.
constexpr std::size_t kMostPaired = 16;
constexpr std::size_t kGroup = 5;
constexpr std::size_t kLargestUnary = 24;

}  // namespace

void Clauses::add(std::span<const int> clause) {
  std::vector<int>& all = formula_.literals;
  if (all.size() + clause.size() >= all.capacity()) {
    require_entries(all.size() + clause.size(), 3 * sizeof(int), meter_);
  }
  // A 0 stands for a literal that is false.
  std::copy_if(clause.begin(), clause.end(), std::back_inserter(all),
               [](int literal) { return literal != 0; });
  all.push_back(0);
  meter_.spend(clause.size());
}

void Clauses::add_pairs(std::span<const int> literals) {
  for (std::size_t a = 0; a < literals.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) add({-literals[a], -literals[b]});
  }
}

std::vector<int> Clauses::add_at_most_one(std::vector<int> literals) {
  while (literals.size() > kMostPaired) {
    std::vector<int> commanders;
    for (std::size_t first = 0; first < literals.size(); first += kGroup) {
      const auto group =
          std::span(literals).subspan(first, std::min(kGroup, literals.size() - first));
      add_pairs(group);
      commanders.push_back(fresh());
      std::vector<int> any{-commanders.back()};
      for (const int literal : group) {
        add({-literal, commanders.back()});
        any.push_back(literal);
      }
      add(any);
    }
    literals = std::move(commanders);
  }
  add_pairs(literals);
  return literals;
}

// Element i says that more than i are true, for i below `cap`.
std::vector<int> Clauses::unary_sum(std::span<const int> literals, std::size_t cap) {
  if (literals.size() == 1) return {literals.front()};
  const std::vector<int> left = unary_sum(literals.first(literals.size() / 2), cap);
  const std::vector<int> right = unary_sum(literals.subspan(literals.size() / 2), cap);
  std::vector<int> sum(std::min(cap, literals.size()));
  for (int& digit : sum) digit = fresh();
  const auto over = [](const std::vector<int>& digits, std::size_t count) {
    return count < digits.size() ? digits[count] : 0;
  };
  for (std::size_t a = 0; a <= left.size(); ++a) {
    for (std::size_t b = 0; b <= right.size() && a + b <= sum.size(); ++b) {
      if (a + b > 0) add({-over(left, a - 1), -over(right, b - 1), sum[a + b - 1]});
      if (a + b < sum.size()) add({over(left, a), over(right, b), -sum[a + b]});
    }
  }
  return sum;
}

// The lowest bit comes first.
std::vector<int> Clauses::binary_sum(std::vector<int> literals) {
  std::vector<int> bits;
  while (!literals.empty()) {
    std::vector<int> carries;
    for (std::size_t next = 0; next + 1 < literals.size();) {
      const std::size_t inputs = std::min<std::size_t>(3, literals.size() - next);
      const int sum = fresh();
      const int carry = fresh();
      for (unsigned ones = 0; ones < 1U << inputs; ++ones) {
        const auto differs = [&](std::size_t input) {
          if (input >= inputs) return 0;
          return (ones >> input & 1) != 0 ? -literals[next + input] : literals[next + input];
        };
        add({differs(0), differs(1), differs(2), std::popcount(ones) % 2 == 1 ? sum : -sum});
        add({differs(0), differs(1), differs(2), std::popcount(ones) >= 2 ? carry : -carry});
      }
      next += inputs;
      literals.push_back(sum);
      carries.push_back(carry);
    }
    bits.push_back(literals.back());
    literals = std::move(carries);
  }
  return bits;
}

void Clauses::add_at_most(const std::vector<int>& bits, std::size_t most) {
  std::vector<int> clause;
  for (std::size_t bit = bits.size(); bit-- > 0;) {
    clause.push_back(-bits[bit]);
    if ((most >> bit & 1) != 0) continue;
    add(clause);
    clause.pop_back();
  }
}

void Clauses::add_count(std::vector<int> literals, std::size_t least, std::size_t most) {
  const bool is_capped = most < literals.size();
  most = std::min(most, literals.size());
  const std::size_t cap = is_capped ? most + 1 : least;
  if (least > most) {
    add(std::span<const int>());
  } else if (most == 1 || cap == 0 || (cap == 1 && !is_capped)) {
    if (is_capped) literals = add_at_most_one(std::move(literals));
    if (least == 1) add(literals);
  } else if (cap <= kLargestUnary) {
    const std::vector<int> sum = unary_sum(literals, cap);
    if (least > 0) add({sum[least - 1]});
    if (is_capped) add({-sum[most]});
  } else {
    std::vector<int> bits = binary_sum(std::move(literals));
    add_at_most(bits, most);
    for (int& bit : bits) bit = -bit;
    add_at_most(bits, ~least);
  }
}

}  // namespace qipan::tiling
