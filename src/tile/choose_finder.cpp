#include "tile/choose_finder.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "board/method_names.hpp"
#include "core/machine.hpp"
#include "core/progress.hpp"
#include "messages/methods.hpp"
#include "tile/bitboard/bitboard.hpp"
#include "tile/find/find.hpp"
#include "tile/find/gaps.hpp"
#include "tile/frontier/frontier.hpp"
#include "tile/refute/refute.hpp"
#include "tile/task.hpp"

namespace qipan::tiling {
namespace {

constexpr Effort kFirstEffort = 4000;
constexpr Effort kEffortToExplain = 1'000'000;
// A turn this long may leave tens of megabytes in pieces that the next runner cannot use.
constexpr Effort kEffortToTidy = 50'000;
// Past this many cells, a search that never repairs its early choices is lost.
constexpr std::size_t kMostBitboardCells = 400;

Finding refuted_if(std::optional<Refutation> refutation) {
  if (!refutation) return {};
  return {Finding::Is::Refuted, {}, std::move(*refutation)};
}

class Race {
 public:
  Race(const Puzzle& puzzle, std::uint64_t seed, const Budget& budget)
      : budget_(without_progress(budget.remaining())) {
    if (puzzle.cell_count() <= kMostBitboardCells) {
      enter(Method::Bitboard, 1,
            [&](Effort effort) { return find_by_bitboard(puzzle, effort, budget_); });
    }
    enter(Method::Auto, 1, [&, seed](Effort effort) {
      return find_by_portfolio(puzzle, seed, effort, budget_,
                               [&](Method next) { running_ = next; });
    });
    enter(Method::Auto, 4,
          [&](Effort effort) { return refuted_if(refute_by_coloring(puzzle, effort, budget_)); });
    if (frontier_suits(puzzle)) {
      enter(Method::Frontier, 4,
            [&](Effort effort) { return find_by_frontier(puzzle, effort, budget_); });
    }
  }

  Chosen run(Effort first, Effort most) {
    for (Effort effort = std::min(first, most);; effort = std::min(effort, most / 4) * 4) {
      for (auto runner = runners_.begin(); runner != runners_.end();) {
        running_ = runner->method;
        if (effort >= kEffortToTidy) release_freed_memory();
        try {
          Finding finding = runner->find(effort / runner->handicap);
          if (finding.is != Finding::Is::Open) return {std::move(finding), running_};
          ++runner;
        } catch (const Stopped&) {
          // Only the runner is out if memory was all that it lacked.
          budget_.poll();
          runner = runners_.erase(runner);
          if (runners_.empty() || (runners_.size() == 1 && runners_[0].handicap > 1)) throw;
        }
      }
      if (effort >= most / 4 * 4) return {};
    }
  }

 private:
  struct Runner {
    Method method;
    Effort handicap;  // those that mostly refute get less
    std::function<Finding(Effort)> find;
  };

  void enter(Method method, Effort handicap, std::function<Finding(Effort)> find) {
    runners_.push_back({method, handicap, std::move(find)});
  }

  Budget budget_;
  std::vector<Runner> runners_;
  Method running_ = Method::Auto;
};

Finding find_by(Method method, const Puzzle& puzzle, std::uint64_t seed, const Budget& budget) {
  switch (method) {
    case Method::Bitboard:
      return find_by_bitboard(puzzle, kAnyEffort, budget);
    case Method::Fewest:
      return find_by_fewest(puzzle, seed, kAnyEffort, budget);
    case Method::Sat:
      return find_by_sat(puzzle, seed, kAnyEffort, budget);
    case Method::Bands:
      return find_by_bands(puzzle, seed, kAnyEffort, budget);
    case Method::Frontier:
      return find_by_frontier(puzzle, kAnyEffort, budget);
    default:
      if (!matching_suits(puzzle)) throw Error(msg::matching_needs());
      return find_by_matching(puzzle, budget);
  }
}

}  // namespace

Chosen race_finders(const Puzzle& puzzle, std::uint64_t seed, Effort most, const Budget& budget) {
  if (auto pocket = refute_by_pocket(puzzle, budget)) return {refuted_if(std::move(pocket))};
  if (matching_suits(puzzle)) return {find_by_matching(puzzle, budget), Method::Matching};
  // No method covers a board in less than a few steps a cell.
  const Effort first = std::max<Effort>(kFirstEffort, 20 * puzzle.cell_count());
  return Race(puzzle, seed, budget).run(first, most);
}

Chosen find_tiling(const Puzzle& puzzle, Method method, std::uint64_t seed, const Budget& budget) {
  Chosen chosen;
  if (method == Method::Auto) {
    chosen = race_finders(puzzle, seed, kAnyEffort, budget);
    announce(chosen.method,
             chosen.method == Method::Matching ? msg::by_matching() : msg::answered_first(),
             budget);
  } else {
    chosen.method = announce(method, msg::as_asked(), budget);
    chosen.finding = find_by(method, puzzle, seed, budget);
  }
  Finding& finding = chosen.finding;
  if (finding.is == Finding::Is::Open) throw Stopped{msg::method_gave_up(name_of(method))};
  if (finding.is == Finding::Is::Found && puzzle.gaps)
    fill_greedily(puzzle, finding.tiling, budget);
  if (finding.is == Finding::Is::Refuted && finding.refutation.reason.empty()) {
    within([&] {
      if (auto coloring = refute_by_coloring(puzzle, kEffortToExplain, budget)) {
        finding.refutation = std::move(*coloring);
      }
    });
  }
  return chosen;
}

}  // namespace qipan::tiling
