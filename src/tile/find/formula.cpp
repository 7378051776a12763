// A cover as clauses: a variable for each placement, and a count for each cell and each kind.
//
// At most one: pairs within small groups, each under a commander (Klieber and Kwon 2007). Small
// counts: a totalizer (Bailleux and Boufkhad 2003), in O(n k). Large counts: adders (Een and
// Sorensson 2006), in O(n).
// Each helper variable is a function of the placements, so it adds no models.
#include <algorithm>
#include <bit>
#include <utility>

#include "engines/sat.hpp"
#include "tile/find/cover.hpp"
#include "tile/find/find.hpp"

namespace qipan::tiling {
namespace {

// Rough guesses at what CaDiCaL takes, in a meter's steps, and at the size of the encoding. They
// only set its share of the time.
constexpr std::uint64_t kStepsPerLiteral = 10;
constexpr std::uint64_t kStepsPerConflict = 2500;
constexpr std::uint64_t kLiteralsPerEntry = 6;

// Pairs and totalizers propagate best but grow fastest; these rough choices keep either to a few
// dozen clauses a literal. Exported formulas depend on them.
constexpr std::size_t kMostPaired = 16;
constexpr std::size_t kGroup = 5;
constexpr std::size_t kLargestUnary = 24;

class Clauses {
 public:
  Clauses(Formula& formula, Meter& meter) : formula_(formula), meter_(meter) {}

  /// From `least` to `most` of the literals are true.
  void add_count(std::vector<int> literals, std::size_t least, std::size_t most) {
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

 private:
  int fresh() { return ++formula_.variables; }
  void add(std::initializer_list<int> clause) { add(std::span(clause.begin(), clause.size())); }

  void add(std::span<const int> clause) {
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

  void add_pairs(std::span<const int> literals) {
    for (std::size_t a = 0; a < literals.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) add({-literals[a], -literals[b]});
    }
  }

  // Returns a few literals, one of which is true just when one of those given is.
  std::vector<int> add_at_most_one(std::vector<int> literals) {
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
  std::vector<int> unary_sum(std::span<const int> literals, std::size_t cap) {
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
  std::vector<int> binary_sum(std::vector<int> literals) {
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

  void add_at_most(const std::vector<int>& bits, std::size_t most) {
    std::vector<int> clause;
    for (std::size_t bit = bits.size(); bit-- > 0;) {
      clause.push_back(-bits[bit]);
      if ((most >> bit & 1) != 0) continue;
      add(clause);
      clause.pop_back();
    }
  }

  Formula& formula_;
  Meter& meter_;
};

// Counting many copies is dear, so this drops the limits that the area already enforces.
std::vector<Quota> needed_quotas(const Cover& cover) {
  const std::int64_t musts = std::count(cover.needs.begin(), cover.needs.end(), Need::Must);
  const std::int64_t cells = musts + std::count(cover.needs.begin(), cover.needs.end(), Need::May);
  const auto any = static_cast<std::int64_t>(cover.options.size());
  std::vector<Quota> quotas = cover.quotas;
  if (quotas.empty()) return quotas;
  Quota& commonest = *std::max_element(
      quotas.begin(), quotas.end(), [](const Quota& a, const Quota& b) { return a.most < b.most; });
  std::int64_t fewest_cells = musts;
  std::int64_t most_cells = cells;
  for (const Quota& other : quotas) {
    if (&other == &commonest) continue;
    fewest_cells -= other.most * other.size;
    most_cells -= other.least * other.size;
  }
  if (commonest.most > 1) {
    if (commonest.most >= most_cells / commonest.size) commonest.most = cells;
    if (commonest.least * commonest.size <= fewest_cells) commonest.least = 0;
  }
  for (Quota& quota : quotas) {
    if (quota.most >= cells / quota.size) quota.most = any;
  }
  return quotas;
}

Formula encode(const Cover& cover, Meter& meter) {
  require_entries(cover.items.size(), kBytesPerEntry, meter);
  Formula formula{static_cast<int>(cover.options.size()), cover.options, {}};
  std::vector<std::vector<int>> users(cover.needs.size() + cover.quotas.size());
  for (std::size_t option = 0; option < cover.options.size(); ++option) {
    for (std::size_t node = cover.starts[option]; node < cover.starts[option + 1]; ++node) {
      users[cover.items[node]].push_back(static_cast<int>(option) + 1);
      meter.spend(1);
    }
  }
  Clauses clauses(formula, meter);
  std::size_t item = 0;
  for (const Need need : cover.needs) {
    clauses.add_count(std::move(users[item++]), need == Need::Must ? 1 : 0, 1);
  }
  for (const Quota& quota : needed_quotas(cover)) {
    clauses.add_count(std::move(users[item++]), static_cast<std::size_t>(quota.least),
                      static_cast<std::size_t>(quota.most));
  }
  return formula;
}

}  // namespace

Formula formula_of(const Puzzle& puzzle, const Budget& budget) {
  Meter meter(budget);
  return encode(Cover::of(puzzle, meter), meter);
}

Finding satisfy_cover(const Cover& cover, std::uint64_t seed, std::uint64_t steps, Meter& meter) {
  steps = std::min(steps, meter.left());
  if (steps < cover.items.size() * kLiteralsPerEntry * kStepsPerLiteral) return {};
  const Formula formula = encode(cover, meter);
  require_entries(formula.literals.size(), SatSolver::kBytesPerLiteral, meter);
  SatSolver solver(seed, *meter.budget());
  solver.add(formula.literals);
  meter.spend(formula.literals.size() * kStepsPerLiteral);
  const std::uint64_t each = kStepsPerConflict + formula.literals.size() / 50;
  const SatSolver::Answer answer = solver.solve(steps / each);
  if (answer == SatSolver::Answer::Unsatisfiable) return {Finding::Is::Refuted};
  if (answer == SatSolver::Answer::Unknown) {
    meter.spend(steps);
    return {};
  }
  Finding finding{Finding::Is::Found};
  for (std::size_t option = 0; option < cover.options.size(); ++option) {
    if (solver.is_true(static_cast<int>(option) + 1)) {
      finding.tiling.push_back(cover.options[option]);
    }
  }
  return finding;
}

Finding find_by_sat(const Puzzle& puzzle, std::uint64_t seed, Meter& meter) {
  if (meter.left() < estimate_entries(puzzle) * kLiteralsPerEntry * kStepsPerLiteral) return {};
  const Cover cover = Cover::of(puzzle, meter);
  // Clause learning is poor at counting, so areas are compared first.
  Finding quick = search_cover(cover, seed, 0, meter);
  return quick.is != Finding::Is::Open ? quick : satisfy_cover(cover, seed, kAnyEffort, meter);
}

}  // namespace qipan::tiling
