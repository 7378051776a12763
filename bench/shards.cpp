// How evenly 1000 shards split a long search, and what many machines would gain by them.
//
// Every shard starts by splitting the whole tree, which a thousand times over would take far longer
// than the search. So the tree is split once and each shard's jobs are walked with a fresh memo,
// and a few shards are run whole, to time their start and to check that they do the same work.

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <numeric>
#include <queue>
#include <stdexcept>

#include "qipan/count.hpp"
#include "table.hpp"
#include "tile/bitboard/jobs.hpp"
#include "tile/task.hpp"

namespace qipan::bench {
namespace {

constexpr std::uint64_t kShards = 1000;
constexpr std::uint64_t kShardsRunWhole = 5;

struct ShardCosts {
  std::vector<double> seconds;
  std::vector<double> nodes;
  Number tilings = 0;
};

double processor_seconds(const std::function<void()>& body) {
  const std::clock_t start = std::clock();
  body();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

ShardCosts walk_each_shard(const TileProblem& problem) {
  using namespace tiling::bitboard;
  constexpr std::size_t kEstimateMicroseconds = 300;
  constexpr std::uint64_t kMemoBytes = 1 << 25;
  const Budget budget(Limits{});
  const Puzzle puzzle = tiling::Task(problem).puzzle();
  const Plan plan(puzzle, Goal::All);
  const std::unique_ptr<Terrain> terrain = make_window_terrain(plan);
  const double nodes = estimate_nodes(plan, *terrain->make_walker(), kEstimateMicroseconds);
  Jobs jobs(plan, *terrain->make_walker(), nodes, {1, kShards}, budget);
  ShardCosts costs;
  for (std::uint64_t index = 1; index <= kShards; ++index) {
    jobs.deal({index, kShards});
    terrain->allow_memo(kMemoBytes);
    const std::unique_ptr<Walker> walker = terrain->make_walker();
    Stretch stretch{std::int64_t{1} << 62};
    costs.seconds.push_back(processor_seconds([&] {
      Path path;
      for (std::size_t job = 0; job < jobs.size(); ++job) {
        const std::size_t root = jobs.start(job, *walker, path);
        walker->walk(path.size(), stretch);
        costs.tilings += std::exchange(stretch.tilings, 0) * plan.roots[root].images.size();
      }
    }));
    costs.nodes.push_back(static_cast<double>(stretch.nodes));
  }
  return costs;
}

double start_seconds(TileProblem problem, const ShardCosts& costs) {
  constexpr double kSlack = 0.02;
  double sum = 0;
  for (std::uint64_t index = 0; index < kShards; index += kShards / kShardsRunWhole) {
    problem.shard = {index + 1, kShards};
    double nodes = 0;
    sum += processor_seconds([&] { nodes = static_cast<double>(count(problem, {1}).work); });
    sum -= costs.seconds[index];
    if (std::abs(nodes / costs.nodes[index] - 1) > kSlack) {
      throw std::runtime_error("the shards that were walked are not those that a count runs");
    }
  }
  return sum / kShardsRunWhole;
}

// Each shard in turn goes to the machine that is free first.
double last_finish(const std::vector<double>& seconds, double scale, double start) {
  constexpr std::size_t kMachines = 100;
  std::priority_queue free_at{std::greater<>(), std::vector<double>(kMachines)};
  double last = 0;
  for (const double search : seconds) {
    const double end = free_at.top() + start + scale * search;
    free_at.pop();
    free_at.push(end);
    last = std::max(last, end);
  }
  return last;
}

void spread_row(const char* name, std::vector<double> shards, double whole, double unit) {
  std::sort(shards.begin(), shards.end());
  const double sum = std::accumulate(shards.begin(), shards.end(), 0.0);
  fmt::print("| {} | {:.0f} | {:.0f} | {:.3g} | {:.3g} | {:.3g} | {:.2f} |\n", name, whole / unit,
             sum / unit, shards.front() / unit, shards[kShards / 2] / unit, shards.back() / unit,
             shards.back() * kShards / sum);
}

}  // namespace

void shard_table() {
  TileProblem problem{Board(5, 18)};
  problem.turns = Turns::OneSided;
  problem.pieces = parse_pieces("pentominoes", problem.turns);
  CountResult whole;
  const double alone = processor_seconds([&] { whole = count(problem, {1}); });
  const ShardCosts costs = walk_each_shard(problem);
  if (to_string(costs.tilings) != whole.count) throw std::runtime_error("the shards do not add up");
  const double start = start_seconds(problem, costs);

  fmt::print("\n| {} tilings | Unsplit | All shards | Least | Median | Most | Most / mean |\n",
             whole.count);
  fmt::print("|---|--:|--:|--:|--:|--:|--:|\n");
  spread_row("Millions of nodes", costs.nodes, static_cast<double>(whole.work), 1e6);
  spread_row("Seconds of search", costs.seconds, alone, 1);
  fmt::print("\nEach shard takes {:.2f} s to start.\n\n", start);
  fmt::print("| On one core | On 100 | Gain |\n|--:|--:|--:|\n");
  for (const double seconds : {alone, 3600.0, 86400.0}) {
    const double spread = last_finish(costs.seconds, seconds / alone, start);
    fmt::print("| {:.0f} s | {:.4g} s | {:.0f}× |\n", seconds, spread, seconds / spread);
  }
}

}  // namespace qipan::bench
