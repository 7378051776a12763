// Which searches suit a puzzle, and the share of the effort that each gets.
#include <algorithm>
#include <memory>
#include <utility>

#include "core/random.hpp"
#include "engines/sat.hpp"
#include "tile/find/cover.hpp"
#include "tile/find/find.hpp"
#include "tile/floor.hpp"

namespace qipan::tiling {
namespace {

// These and the weights below are rough choices. A poor one costs a constant factor, and no answer.
constexpr std::int64_t kLeastLarge = 400;      // cells, for repairs to be small beside the board
constexpr std::int64_t kLargestJigsaw = 4000;  // cells, with monominoes to fill in
// Most puzzles fall to the likeliest method in less than this, so until then the others wait.
constexpr double kEffortOfHeadStart = 20'000;
// Only after a turn this long does the seed change, so that an easy puzzle's answer does not depend
// on the round.
constexpr Effort kEffortToReseed = 50'000;

struct Candidate {
  Method method;
  Finding (*find)(const Puzzle&, std::uint64_t, Meter&);
  double weight = 1;
  bool waits = false;
};

std::vector<Candidate> candidates_for(const Puzzle& puzzle, const Budget& budget, Method only) {
  if (only == Method::Fewest) return {{only, find_by_fewest}};
  if (only == Method::Sat) return {{only, find_by_sat}};
  if (only == Method::Bands) return {{only, find_by_bands}};
  const auto cells = static_cast<std::int64_t>(puzzle.cell_count());
  // With a copy or two of each piece, every choice bears on the whole board.
  const bool is_jigsaw = std::ranges::all_of(quotas_of(puzzle), [&](const Quota& quota) {
    return quota.most <= 2 || (quota.size == 1 && cells <= kLargestJigsaw);
  });
  const bool is_large = cells >= kLeastLarge && !is_jigsaw;
  const std::uint64_t entries = estimate_entries(puzzle);
  const auto fits = [&](std::uint64_t count, std::uint64_t bytes_each) {
    return count <= kMaxEntries && budget.allows_memory(count * bytes_each);
  };
  std::vector<Candidate> all;
  if (is_large) {
    if (puzzle.cell_count() == puzzle.box.area())
      all.push_back({Method::Bands, find_by_repeats, 2});
    all.push_back({Method::Bands, find_by_bands, 8});
    if (fits(entries, kBytesPerEntry)) all.push_back({Method::Fewest, find_by_fewest, 1, true});
  } else {
    all.push_back({Method::Fewest, find_by_fewest, is_jigsaw ? 8.0 : 2.0});
  }
  if (SatSolver::is_available() && fits(16 * entries, SatSolver::kBytesPerLiteral)) {
    all.push_back({Method::Sat, find_by_sat, is_jigsaw ? 1.0 : 2.0, true});
  }
  if (!is_large && !is_jigsaw) all.push_back({Method::Bands, find_by_bands, 1, true});
  return all;
}

std::vector<Finder> finders_without_gaps(const Puzzle& puzzle, std::uint64_t seed,
                                         const Budget& budget, Method only) {
  const std::vector<Candidate> candidates = candidates_for(puzzle, budget, only);
  double total = 0;
  for (const Candidate& candidate : candidates) total += candidate.weight;
  std::vector<Finder> finders;
  for (const Candidate& candidate : candidates) {
    const auto find = [&puzzle, &budget, search = candidate.find,
                       own = seed++](Effort effort) mutable {
      Meter meter(budget, effort);
      return search(puzzle, effort < kEffortToReseed ? own : std::exchange(own, Random(own).next()),
                    meter);
    };
    const double share = candidate.weight / total;
    finders.push_back({candidate.method, find, share, candidate.find != find_by_repeats,
                       candidate.waits ? static_cast<Effort>(share * kEffortOfHeadStart) : 0});
  }
  return finders;
}

// Tries first fit, and then a puzzle of the copies that are due, with a filler for each bare cell.
std::vector<Finder> finders_with_gaps(const Puzzle& puzzle, std::uint64_t seed,
                                      const Budget& budget, Method only) {
  auto bare = static_cast<std::int64_t>(puzzle.cell_count());
  for (const Quota& quota : quotas_of(puzzle)) bare -= quota.least * quota.size;
  const Finder first_fit{Method::Bands,
                         [&puzzle, &budget, bare](Effort) -> Finding {
                           if (bare < 0) return {Finding::Is::Refuted};
                           budget.require_memory(Floor::bytes_for(puzzle));
                           Floor floor(puzzle);
                           if (!floor.fill_first_fit(&Kind::least, budget)) return {};
                           return {Finding::Is::Found, floor.tiling()};
                         },
                         1, false};

  const auto exact = std::make_shared<Puzzle>(puzzle);
  exact->gaps = false;
  const std::vector<std::uint16_t> originals = keep_required_kinds(*exact);
  if (bare > 0) exact->add_filler(0, static_cast<std::uint64_t>(bare));
  std::vector<Finder> finders = finders_without_gaps(*exact, seed, budget, only);
  for (Finder& finder : finders) {
    finder.find = [exact, originals, find = finder.find](Effort effort) {
      Finding finding = find(effort);
      finding.refutation = {};  // It would speak of the other puzzle.
      std::erase_if(finding.tiling,
                    [&](Placement piece) { return piece.kind == originals.size(); });
      for (Placement& piece : finding.tiling) piece.kind = originals[piece.kind];
      return finding;
    };
  }
  finders.insert(finders.begin(), first_fit);
  return finders;
}

}  // namespace

std::vector<std::uint16_t> keep_required_kinds(Puzzle& puzzle) {
  std::vector<std::uint16_t> originals;
  for (std::size_t kind = 0; kind < puzzle.kinds.size(); ++kind) {
    if (puzzle.kinds[kind].least > 0) originals.push_back(static_cast<std::uint16_t>(kind));
    puzzle.kinds[kind].most = puzzle.kinds[kind].least;
  }
  std::erase_if(puzzle.kinds, [](const Kind& kind) { return kind.least == 0; });
  return originals;
}

std::vector<Finder> finders_for(const Puzzle& puzzle, std::uint64_t seed, const Budget& budget,
                                Method only) {
  if ((only == Method::Auto || only == Method::Matching) && matching_suits(puzzle)) {
    return {{Method::Matching, [&](Effort) { return find_by_matching(puzzle, budget); }}};
  }
  return (puzzle.gaps ? finders_with_gaps : finders_without_gaps)(puzzle, seed, budget, only);
}

Chosen race(const std::vector<Finder>& finders, Rounds rounds,
            const std::function<void(Method)>& on_method) {
  Chosen chosen;
  std::vector<Entrant> entrants;
  for (const Finder& finder : finders) {
    const auto play = [&](Effort effort) {
      if (on_method) on_method(finder.method);
      chosen = {finder.find(effort), finder.method};
      return chosen.finding.is == Finding::Is::Open ? Turn::Again : Turn::Settled;
    };
    entrants.push_back({play, finder.share, finder.is_complete, finder.least});
  }
  return take_turns(std::move(entrants), rounds) ? std::move(chosen) : Chosen{};
}

}  // namespace qipan::tiling
