// Drops the states of a sweep that another is sure to equal.
//
// B dominates A when it has as many people and blocks no other seats, or has more people and the
// other seats are a clique: whatever follows A can follow B, with one person fewer at worst. This
// has no cycles, so all dominated states can go at once. Rivals are sought in a tree that splits
// the states by one seat at a time, nearest first and for a bounded number of steps.
#pragma once

#include "core/parallel.hpp"
#include "seat/spacing/spacing.hpp"
#include "seat/sweep/slots.hpp"

namespace qipan::seating {

template <std::size_t Words>
class Dominance {
 public:
  using Set = Slots<Words>;
  using States = std::vector<State<Words>>;

  /// `joined` gives the conflicts of each slot.
  Dominance(States& states, const std::vector<Set>& joined, Meter& meter)
      : states_(states), joined_(joined), meter_(meter) {}

  /// `slots` lists the frontier, with the seats on which rivals tend to differ last.
  void prune(std::span<const std::uint16_t> slots) {
    if (states_.size() < 2) return;
    slots_ = slots;
    nodes_.assign(1, {});
    kept_ = 0;
    build(0, 0, static_cast<std::uint32_t>(states_.size()), 0);
    states_.resize(kept_);
    judge_all();
    std::size_t kept = 0;
    for (std::size_t i = 0; i < states_.size(); ++i) {
      states_[kept] = states_[i];
      kept += beaten_[i] == 0 ? 1U : 0U;
    }
    states_.resize(kept);
  }

 private:
  // Rough choices, on which only the speed depends.
  static constexpr std::uint32_t kLeafStates = 8;   // that are compared one by one
  static constexpr int kStepsPerState = 32;         // after which a state is kept, rival or not
  static constexpr std::size_t kNodesPerJob = 256;  // enough to be worth handing to a thread
  static constexpr std::size_t kJobsPerBatch = 32;  // between two polls

  struct Node {
    Set common;  // blocked in all its states
    std::int32_t most = 0;
    std::uint32_t parent = 0;
    std::uint32_t first = 0;  // of its two children, or of a leaf's states
    std::uint16_t count = 0;  // of a leaf's states
    std::uint16_t slot = 0;   // blocked in the second child only
  };

  void build(std::uint32_t index, std::uint32_t begin, std::uint32_t end, std::size_t depth) {
    Set common = states_[begin].blocked;
    Set any;
    std::int32_t most = 0;
    for (std::uint32_t i = begin; i < end; ++i) {
      common = common & states_[i].blocked;
      any = any | states_[i].blocked;
      most = std::max(most, states_[i].people);
    }
    meter_.spend(20 + (end - begin) * (2 + Words));
    nodes_[index].common = common;
    nodes_[index].most = most;
    const Set varied = any - common;
    if (varied.empty()) {
      while (states_[begin].people < most) ++begin;
      end = begin + 1;
    }
    if (end - begin <= kLeafStates) return make_leaf(nodes_[index], begin, end);

    while (!varied.has(slots_[depth])) ++depth;
    const std::uint16_t slot = slots_[depth];
    std::uint32_t middle = begin;
    for (std::uint32_t i = begin; i < end; ++i) {
      const bool open = !states_[i].blocked.has(slot);
      std::swap(states_[i], states_[middle]);
      middle += open ? 1U : 0U;
    }
    const auto first = static_cast<std::uint32_t>(nodes_.size());
    nodes_[index].first = first;
    nodes_[index].slot = slot;
    nodes_.resize(first + 2, Node{{}, 0, index});
    build(first, begin, middle, depth + 1);
    build(first + 1, middle, end, depth + 1);
  }

  void make_leaf(Node& leaf, std::uint32_t begin, std::uint32_t end) {
    leaf.first = kept_;
    for (std::uint32_t i = begin; i < end; ++i) {
      std::uint32_t twin = leaf.first;
      while (twin < kept_ && states_[twin].blocked.words != states_[i].blocked.words) ++twin;
      if (twin == kept_) {
        states_[kept_++] = states_[i];
      } else if (states_[twin].people < states_[i].people) {
        states_[twin] = states_[i];
      }
    }
    leaf.count = static_cast<std::uint16_t>(kept_ - leaf.first);
  }

  bool fits(const Set& seats, int spare) const {
    return spare >= 0 && (seats.empty() || (spare > 0 && is_clique(seats, joined_)));
  }

  bool has_rival(const Node& node, const State<Words>& state, int& steps) const {
    if (--steps < 0 || !fits(node.common - state.blocked, node.most - state.people)) return false;
    if (node.count == 0) {
      const std::uint32_t same = state.blocked.has(node.slot) ? 1 : 0;
      return has_rival(nodes_[node.first + same], state, steps) ||
             has_rival(nodes_[node.first + 1 - same], state, steps);
    }
    steps -= node.count;
    for (std::uint32_t i = node.first; i < node.first + node.count; ++i) {
      const State<Words>& rival = states_[i];
      if (&rival != &state && fits(rival.blocked - state.blocked, rival.people - state.people)) {
        return true;
      }
    }
    return false;
  }

  Work judge(std::size_t begin, std::size_t end) {
    Work work = 0;
    for (std::size_t leaf = begin; leaf < end; ++leaf) {
      for (std::uint32_t i = nodes_[leaf].first; i < nodes_[leaf].first + nodes_[leaf].count; ++i) {
        int steps = kStepsPerState;
        bool beaten = has_rival(nodes_[leaf], states_[i], steps);
        for (std::size_t at = leaf; at != 0 && steps > 0 && !beaten; at = nodes_[at].parent) {
          beaten = has_rival(nodes_[at % 2 == 1 ? at + 1 : at - 1], states_[i], steps);
        }
        beaten_[i] = beaten ? 1 : 0;
        work += static_cast<Work>(kStepsPerState - steps) * (8 + 3 * Words);
      }
    }
    return work;
  }

  void judge_all() {
    beaten_.resize(states_.size());
    for (std::size_t begin = 0; begin < nodes_.size(); begin += kNodesPerJob * kJobsPerBatch) {
      const std::size_t jobs =
          std::min(kJobsPerBatch, (nodes_.size() - begin - 1) / kNodesPerJob + 1);
      std::array<Work, kJobsPerBatch> works{};
      const auto job = [&](std::uint64_t i) {
        const std::size_t first = begin + i * kNodesPerJob;
        works[i] = judge(first, std::min(first + kNodesPerJob, nodes_.size()));
      };
      if (jobs >= 4 && meter_.budget() != nullptr) {
        run_jobs(jobs, *meter_.budget(), job);
      } else {
        for (std::size_t i = 0; i < jobs; ++i) job(i);
      }
      for (std::size_t i = 0; i < jobs; ++i) meter_.spend(works[i]);
    }
  }

  States& states_;
  const std::vector<Set>& joined_;
  Meter& meter_;
  std::span<const std::uint16_t> slots_;
  std::vector<Node> nodes_;
  std::vector<std::uint8_t> beaten_;
  std::uint32_t kept_ = 0;
};

}  // namespace qipan::seating
