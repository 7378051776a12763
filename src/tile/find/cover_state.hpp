// A cover part-way through a search: what is laid, what could still be, and quick reasons to give
// up. Each item keeps its live options in a sparse set, so that undoing only restores sizes
// (Solnon and Knuth's "dancing cells").
#pragma once

#include <limits>

#include "tile/find/cover.hpp"

namespace qipan::tiling {

class CoverState {
 public:
  using Index = Cover::Index;
  static constexpr Index kNone = std::numeric_limits<Index>::max();

  CoverState(const Cover& cover, Meter& meter);

  /// Whether areas and colours leave room for a cover, before anything is laid.
  bool is_hopeful();

  /// False if that leaves no way on. Either way, `lift` and `revive` undo it.
  bool lay(Index option);
  void lift(Index option);
  void rule_out(Index option);
  std::size_t mark() const { return dead_.size(); }
  /// Brings back the options lost since `mark`.
  void revive(std::size_t mark);

  /// The item with the fewest options for its weight, or `kNone` once all is covered.
  Index choose_item();
  Index live_count(Index item) const { return sets_[item].size; }
  Index live_option(Index item, Index nth) const {
    return nodes_[members_[sets_[item].start + nth]].option;
  }
  Index item_of_kind(std::size_t kind) const { return static_cast<Index>(needs_.size() + kind); }
  /// What is still due and allowed.
  const Quota& quota(std::size_t kind) const { return quotas_[kind]; }
  /// The edges of the option's places that face no uncovered one.
  int closed_edges(Index option) const;

 private:
  struct Set {
    Index start = 0;
    Index size = 0;
  };
  struct Node {
    Index option = 0;
    Index slot = 0;  // in `members_`
  };
  struct Link {
    Index before = 0;
    Index after = 0;
  };

  bool clear_item(Index item);
  bool areas_agree();
  bool is_bad_pocket(Index start, std::uint64_t since, std::size_t largest);

  const Cover& cover_;
  Meter& meter_;
  std::span<const Place> steps_;
  std::vector<Need> needs_;
  std::vector<Quota> quotas_;
  std::vector<Set> sets_;
  std::vector<Node> nodes_;  // beside `cover_.items`
  std::vector<Index> members_;
  std::vector<Index> dead_;
  std::vector<Link> links_;      // a ring of the `Must` places, through place 0
  std::vector<Index> failures_;  // how often each item ran out of options
  Index starved_ = kNone;

  std::int64_t musts_ = 0;
  std::int64_t mays_ = 0;
  std::vector<std::int16_t> shades_;  // 1 or -1, as on a chessboard
  std::int64_t excess_ = 0;           // the shades of the `Must` places
  std::vector<std::int64_t> swings_;  // the most that one copy of each kind changes it
  std::int64_t unit_ = 0;             // divides the size of every piece left
  std::int64_t smallest_ = 0;

  std::vector<std::uint64_t> seen_;
  std::uint64_t flood_ = 0;
  std::vector<Index> pocket_;
};

}  // namespace qipan::tiling
