// A cover as clauses: a variable for each placement, and a count for each cell and each kind.
#include <algorithm>
#include <utility>

#include "engines/sat.hpp"
#include "tile/find/clauses.hpp"

namespace qipan::tiling {
namespace {

// Rough guesses at what CaDiCaL takes, in a meter's steps, and at the size of the encoding. They
// only set its share of the time.
constexpr std::uint64_t kStepsPerLiteral = 10;
constexpr std::uint64_t kStepsPerConflict = 2500;
constexpr std::uint64_t kLiteralsPerEntry = 6;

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
