#include "tile/bitboard/jobs.hpp"

#include <algorithm>
#include <bit>
#include <queue>

#include "core/random.hpp"

namespace qipan::tiling::bitboard {
namespace {

/// What it cost to get these moves, in units of about 10 ns.
std::size_t cost_of(const std::vector<MoveId>& moves, const Plan& plan) {
  return 4 + plan.layout.moves.size() / 16 + 2 * moves.size();
}

/// The steps of a tiling that uses every copy.
struct Mix {
  explicit Mix(const Layout& layout) : bare(layout.gaps ? layout.cells : 0) {
    for (std::size_t kind = 0; layout.gaps && kind + 1 < layout.supplies.size(); ++kind) {
      pieces += layout.supplies[kind].most;
      bare -= std::min(bare, layout.supplies[kind].most * layout.supplies[kind].size);
    }
  }

  void take(bool is_bare) {
    std::size_t& left = is_bare ? bare : pieces;
    if (left > 0) --left;
  }
  /// About how much of a subtree lies under the bare cell; 0 if no more than under a piece.
  double bare_share() const {
    return static_cast<double>(bare) / static_cast<double>(bare + std::max<std::size_t>(pieces, 1));
  }

  std::size_t bare;
  std::size_t pieces = 0;
};

/// A subtree that may be split further. The greatest is the one that looks largest.
struct Open {
  float size = 1;
  std::uint32_t fork = 0;

  bool operator<(const Open& other) const {
    return size != other.size ? size < other.size : fork > other.fork;
  }
};

/// A guess at the share of a subtree that lies under one of its several moves.
double share_of_move(bool is_bare, const Mix& mix) {
  constexpr double kShareOfPiece = 1.0 / 6;  // as if six moves fitted
  return is_bare && mix.bare > 0 ? mix.bare_share() : (1 - mix.bare_share()) * kShareOfPiece;
}

/// Picks a move, and divides `width` by its chance. Among few pieces on a large board, most of the
/// tree lies under the bare cell, which even odds would seldom find.
MoveId pick_move(const std::vector<MoveId>& moves, double bare_chance, Random& random,
                 double& width) {
  constexpr std::uint64_t kGrain = std::uint64_t{1} << 32;
  std::size_t choices = moves.size();
  if (choices > 1 && bare_chance * static_cast<double>(choices) > 1) {
    const bool is_bare = static_cast<double>(random.below(kGrain)) < bare_chance * kGrain;
    width /= is_bare ? bare_chance : 1 - bare_chance;
    if (is_bare) return moves.back();
    --choices;
  }
  width *= static_cast<double>(choices);
  return moves[static_cast<std::size_t>(random.below(choices))];
}

// Subtrees differ widely in size, so a shard needs hundreds for their sum to be even; bench/
// measures how even. A job of under a millisecond, a rough choice, repays the way to it. The most
// keep the ledger small. Checkpoints and parts depend on every number in this file.
std::size_t jobs_wanted(double nodes, Shard shard) {
  constexpr double kNodesPerJob = 1 << 14;
  constexpr std::size_t kMostJobs = 1 << 21;
  const auto shards = static_cast<std::size_t>(std::min<std::uint64_t>(shard.count, kMostJobs));
  const double most = shards == 1 ? 65536 : 4096;
  const double each = std::clamp(nodes / kNodesPerJob / static_cast<double>(shards), 512.0, most);
  return std::min(std::bit_floor(static_cast<std::size_t>(each)), kMostJobs / shards) * shards;
}

}  // namespace

double estimate_nodes(const Plan& plan, Walker& walker, std::size_t microseconds) {
  if (plan.roots.empty()) return 1;
  constexpr std::size_t kMostProbes = 4096;
  constexpr std::size_t kLongestProbe = 1 << 20;
  const std::size_t allowed = 100 * microseconds;
  const double bare_chance = Mix(plan.layout).bare_share();
  Random random(0);
  std::vector<MoveId> moves;
  double sum = 0;
  std::size_t probes = 0;
  for (std::size_t spent = 0; spent < allowed && probes < kMostProbes; ++probes) {
    walker.go_to_root(probes % plan.roots.size());
    auto width = static_cast<double>(plan.roots.size());
    for (walker.get_moves(moves);; walker.get_moves(moves)) {
      sum += width;
      spent += cost_of(moves, plan);
      if (sum >= kMostNodes) return kMostNodes;
      if (moves.empty() || spent > allowed + kLongestProbe) break;
      const double chance = plan.layout.is_bare(moves.back()) ? bare_chance : 0;
      walker.descend(pick_move(moves, chance, random, width));
    }
  }
  return sum / static_cast<double>(probes);
}

Jobs::Jobs(const Plan& plan, Walker& walker, double nodes, Shard shard, const Budget& budget)
    : roots_(plan.roots.size()), forks_(roots_) {
  split(plan, walker, jobs_wanted(nodes, shard), budget);
  deal(shard);
}

// In the tree's own order neighbours are alike, so dealing them round is fairer than chance.
void Jobs::deal(Shard shard) {
  jobs_.clear();
  std::vector<std::uint32_t> pending;
  for (auto root = static_cast<std::uint32_t>(roots_); root-- > 0;) pending.push_back(root);
  for (std::uint64_t dealt = 0; !pending.empty();) {
    const std::uint32_t index = pending.back();
    const Fork& fork = forks_[index];
    pending.pop_back();
    if (fork.is_job && dealt++ % shard.count == shard.index - 1) jobs_.push_back(index);
    for (std::uint32_t child = fork.children_end; child > roots_; --child) {
      if (forks_[child - 1].parent != index) break;
      pending.push_back(child - 1);
    }
  }
}

// Always splits the subtree that looks largest.
void Jobs::split(const Plan& plan, Walker& walker, std::size_t wanted, const Budget& budget) {
  constexpr std::size_t kWorkPerPoll = 1 << 19;
  // Every job is reached from its root, so deep ones must be few.
  const std::size_t allowed = 128 * wanted + kWorkPerPoll;
  std::priority_queue<Open> open;
  for (std::uint32_t root = 0; root < roots_; ++root) open.push({1, root});
  const Mix whole(plan.layout);
  Mix mix = whole;
  Path path;
  std::vector<MoveId> moves;
  std::optional<std::uint32_t> here;
  std::size_t work = 0;
  std::size_t next_poll = kWorkPerPoll;
  while (!open.empty() && open.size() < wanted && work < allowed) {
    if (work >= next_poll) {
      budget.require_memory(bytes() + open.size() * sizeof(Open));
      budget.poll();
      next_poll = work + kWorkPerPoll;
    }
    const Open next = open.top();
    open.pop();
    if (next.fork >= roots_ && forks_[next.fork].parent == here) {
      path.push_back(forks_[next.fork].move);
      walker.descend(path.back());
      mix.take(plan.layout.is_bare(path.back()));
    } else {
      go_to(next.fork, walker, path);
      mix = whole;
      for (const MoveId move : path) mix.take(plan.layout.is_bare(move));
      work += path.size();
    }
    here = next.fork;
    walker.get_moves(moves);
    work += cost_of(moves, plan) + (moves.size() > 1 ? moves.size() * path.size() : 0);
    for (const MoveId move : moves) {
      const double share = moves.size() > 1 ? share_of_move(plan.layout.is_bare(move), mix) : 1;
      open.push({static_cast<float>(next.size * share), static_cast<std::uint32_t>(forks_.size())});
      forks_.push_back({next.fork, 0, move});
    }
    forks_[next.fork].is_job = walker.is_at_tiling();
    forks_[next.fork].children_end = static_cast<std::uint32_t>(forks_.size());
  }
}

std::size_t Jobs::go_to(std::uint32_t fork, Walker& walker, Path& path) const {
  path.clear();
  for (; fork >= roots_; fork = forks_[fork].parent) path.push_back(forks_[fork].move);
  std::reverse(path.begin(), path.end());
  walker.go_to_root(fork);
  for (const MoveId move : path) walker.descend(move);
  return fork;
}

void Jobs::shuffle() {
  Random random(0);
  for (std::size_t rest = jobs_.size(); rest > 1; --rest) {
    std::swap(jobs_[rest - 1], jobs_[static_cast<std::size_t>(random.below(rest))]);
  }
}

}  // namespace qipan::tiling::bitboard
