// No one method suits every puzzle, and which does is hard to foresee. Turns that grow
// geometrically cost a constant factor over the best of them (Gomes and Selman 2001).
#include <algorithm>

#include "engines/sat.hpp"
#include "tile/find/find.hpp"
#include "tile/find/gaps.hpp"
#include "tile/find/repeats.hpp"

namespace qipan::tiling {
namespace {

constexpr std::int64_t kLargestJigsaw = 4000;  // cells, with monominoes to fill in

struct Entrant {
  Method method;
  Finding (*find)(const Puzzle&, std::uint64_t, Effort, const Budget&);
  Effort share;
};

std::vector<Entrant> entrants_for(const Puzzle& puzzle, const Budget& budget) {
  const std::vector<Quota> quotas = quotas_of(puzzle);
  const auto cells = static_cast<std::int64_t>(puzzle.cell_count());
  // With a copy or two of each piece, every choice bears on the whole board.
  const bool is_jigsaw = std::all_of(quotas.begin(), quotas.end(), [&](const Quota& quota) {
    return quota.most <= 2 || (quota.size == 1 && cells <= kLargestJigsaw);
  });
  const bool is_large = cells >= 400 && !is_jigsaw;
  const std::uint64_t entries = estimate_entries(puzzle);
  const auto fits = [&](std::uint64_t count, std::uint64_t bytes_each) {
    return count <= kMaxEntries && budget.allows_memory(count * bytes_each);
  };
  std::vector<Entrant> entrants;
  if (is_large && puzzle.cell_count() == puzzle.open.size()) {
    entrants.push_back({Method::Bands, find_by_repeats, 2});
  }
  if (is_large) entrants.push_back({Method::Bands, find_by_bands, 8});
  if (!is_large || fits(entries, 32)) {
    entrants.push_back({Method::Fewest, find_by_fewest, is_large ? 1U : is_jigsaw ? 8U : 2U});
  }
  if (SatSolver::is_available() && fits(16 * entries, SatSolver::kBytesPerLiteral)) {
    entrants.push_back({Method::Sat, find_by_sat, is_jigsaw ? 1U : 2U});
  }
  if (!is_large && !is_jigsaw) entrants.push_back({Method::Bands, find_by_bands, 1});
  return entrants;
}

Finding take_turns(const Puzzle& puzzle, std::uint64_t seed, Effort effort, const Budget& budget,
                   const std::function<void(Method)>& on_method) {
  std::vector<Entrant> entrants = entrants_for(puzzle, budget);
  for (Effort turn = 10'000 + puzzle.cell_count(); effort > 0;
       turn = std::min(3 * turn, kAnyEffort / 64)) {
    for (auto entrant = entrants.begin(); entrant != entrants.end() && effort > 0;) {
      const Effort given = std::min(effort, entrant->share * turn);
      if (effort != kAnyEffort) effort -= given;
      if (on_method) on_method(entrant->method);
      try {
        Finding finding = entrant->find(puzzle, seed++, given, budget);
        if (finding.is != Finding::Is::Open) return finding;
        ++entrant;
      } catch (const TooLarge&) {
        entrant = entrants.erase(entrant);
        if (std::all_of(entrants.begin(), entrants.end(),
                        [](const Entrant& other) { return other.find == find_by_repeats; })) {
          throw;
        }
      }
    }
  }
  return {};
}

}  // namespace

Finding find_by_portfolio(const Puzzle& puzzle, std::uint64_t seed, Effort effort,
                          const Budget& budget, const std::function<void(Method)>& on_method) {
  if (matching_suits(puzzle)) {
    if (on_method) on_method(Method::Matching);
    return find_by_matching(puzzle, budget);
  }
  if (!puzzle.gaps) return take_turns(puzzle, seed, effort, budget, on_method);
  if (on_method) on_method(Method::Bands);
  Finding finding = find_with_gaps(puzzle, budget, [&](const Puzzle& exact) {
    return take_turns(exact, seed, effort, budget, on_method);
  });
  if (finding.is == Finding::Is::Found) fill_greedily(puzzle, finding.tiling, budget);
  return finding;
}

}  // namespace qipan::tiling
