#include "tile/census.hpp"

#include <algorithm>

#include "messages/methods.hpp"
#include "tile/bitboard/bitboard.hpp"
#include "tile/choose_finder.hpp"
#include "tile/frontier/frontier.hpp"
#include "tile/pack/pack.hpp"
#include "tile/refute/refute.hpp"

namespace qipan::tiling {
namespace {

// Sizes of the search tree, at about 40 ns a node. They are orders of magnitude, not tuned values.
// Parts of one count must agree on the method, so changing any of them makes old parts foreign.
constexpr double kFewNodes = 1e5;             // milliseconds, which no sweep would save
constexpr double kNodesWorthSplitting = 1e9;  // under a minute, so parts may as well share it
constexpr double kNodesWorthARace = 1e9;      // beside which a search for a refutation is free
constexpr double kMostNodes = 1e15;           // about a year
constexpr Effort kRaceEffort = 16'000;        // two rounds of the race
// With this many ways for copies to be left over, most frontiers are met only once. Ten different
// pieces pass it.
constexpr double kManyLeftovers = 1000;

std::optional<Refutation> keep_best_packings(Puzzle& puzzle, const Budget& budget) {
  const Packing best = pack(puzzle, 0, budget);
  pass_on_stop(best.outcome);
  if (best.outcome.status == Status::Impossible) return Refutation{{}, best.outcome.reason};
  puzzle.gaps = false;
  const std::uint64_t bare = puzzle.cell_count() - best.covered;
  if (bare == 0) return std::nullopt;
  if (std::any_of(puzzle.kinds.begin(), puzzle.kinds.end(),
                  [](const Kind& kind) { return kind.size() == 1; })) {
    throw Error(msg::bare_like_monomino());
  }
  puzzle.add_filler(bare, bare);
  return std::nullopt;
}

bool has_many_leftovers(const Puzzle& puzzle) {
  double ways = 1;
  int limited = 0;
  for (const Kind& kind : puzzle.kinds) {
    const std::uint64_t counted = kind.most == kAnyNumber ? kind.least : kind.most;
    ways = std::min(ways * (static_cast<double>(counted) + 1), kManyLeftovers);
    limited += counted > 0 ? 1 : 0;
  }
  // The copies left of one or two kinds nearly follow from the frontier's place.
  return limited > 2 && ways >= kManyLeftovers;
}

}  // namespace

Census::Census(const Task& task, const Budget& budget) : refutation(task.refute_at_once()) {
  if (refutation) return;
  puzzle = task.puzzle();
  refutation =
      task.problem.pack ? keep_best_packings(puzzle, budget) : refute_by_pocket(puzzle, budget);
  if (refutation) return;
  // With many leftovers, all searches too short for a race are treated alike.
  nodes = estimate_bitboard_nodes(puzzle, has_many_leftovers(puzzle) ? kNodesWorthARace / 16 : 0);
  if (nodes < kNodesWorthARace || puzzle.gaps) return;
  Finding finding = race_finders(puzzle, 0, kRaceEffort, budget).finding;
  if (finding.is == Finding::Is::Refuted) refutation = std::move(finding.refutation);
}

bool Census::can_be_listed() const { return nodes <= kMostNodes; }

Method Census::choose_method(const Task& task, const Budget& budget) const {
  const Method asked = task.problem.method;
  if (asked != Method::Auto) return announce(asked, msg::as_asked(), budget);
  if (nodes <= kFewNodes) return announce(Method::Bitboard, msg::few_nodes(), budget);
  if (!frontier_suits(puzzle)) return announce(Method::Bitboard, msg::no_frontier_fits(), budget);
  if (task.problem.shard.count > 1 && nodes <= kNodesWorthSplitting) {
    return announce(Method::Bitboard, msg::search_splits(), budget);
  }
  if (has_many_leftovers(puzzle) && can_be_listed()) {
    return announce(Method::Bitboard, msg::frontiers_differ(), budget);
  }
  return announce(Method::Frontier, msg::frontiers_merge(), budget);
}

}  // namespace qipan::tiling
