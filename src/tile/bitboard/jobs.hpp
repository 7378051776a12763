// The size of a search tree, and its division into subtrees that can be walked apart.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/budget.hpp"
#include "qipan/tile.hpp"
#include "tile/bitboard/walker.hpp"

namespace qipan::tiling::bitboard {

inline constexpr double kMostNodes = 1e300;

/// Knuth, "Estimating the efficiency of backtrack programs", 1975. It probes for about
/// `microseconds`, and knows nothing of the memo.
double estimate_nodes(const Plan& plan, Walker& walker, std::size_t microseconds);

/// One shard's subtrees. They depend on the plan and the arguments alone.
class Jobs {
 public:
  /// `nodes` is the tree's estimated size.
  Jobs(const Plan& plan, Walker& walker, double nodes, Shard shard, const Budget& budget);

  /// Turns to another shard of as many, without splitting the tree again.
  void deal(Shard shard);
  /// Makes the first jobs a fair sample of all, so that they foretell the whole time.
  void shuffle();

  std::size_t size() const { return jobs_.size(); }
  std::uint64_t bytes() const { return forks_.size() * sizeof(Fork) + size() * sizeof(jobs_[0]); }
  /// Takes the walker to the top of a job, and gives its root and the moves from there.
  std::size_t start(std::size_t job, Walker& walker, Path& path) const {
    return go_to(jobs_[job], walker, path);
  }

 private:
  /// The first are the roots.
  struct Fork {
    std::uint32_t parent = 0;
    std::uint32_t children_end = 0;  // its children lie just before this one
    MoveId move = 0;
    bool is_job = true;
  };

  void split(const Plan& plan, Walker& walker, std::size_t wanted, const Budget& budget);
  std::size_t go_to(std::uint32_t fork, Walker& walker, Path& path) const;

  std::size_t roots_;
  std::vector<Fork> forks_;
  std::vector<std::uint32_t> jobs_;
};

}  // namespace qipan::tiling::bitboard
