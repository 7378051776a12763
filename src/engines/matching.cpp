// A greedy start, then push-relabel: a lone left vertex takes the neighbour that is nearest to a
// lone right vertex, and turns out its mate. A breadth-first search now and then makes the
// distances exact (Goldberg and Kennedy; Kaya, Langguth, Manne and Ucar 2013).
//
// O(VE) at worst, and close to linear on grids. The Hall set is Konig's construction.
#include "engines/matching.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace qipan {
namespace {

using Vertex = BipartiteGraph::Vertex;
constexpr Vertex kNone = Matching::kNone;
constexpr std::size_t kStepsPerPoll = 1 << 16;

BipartiteGraph reversed(const BipartiteGraph& graph, const Budget& budget) {
  BipartiteGraph back{graph.left_count(), std::vector<std::uint32_t>(graph.right_count + 1),
                      std::vector<Vertex>(graph.neighbours.size())};
  for (const Vertex right : graph.neighbours) ++back.starts[right];
  std::partial_sum(back.starts.begin(), back.starts.end(), back.starts.begin());
  for (Vertex left = 0; left < graph.left_count(); ++left) {
    if (left % kStepsPerPoll == 0) budget.poll();
    for (const Vertex right : graph.neighbours_of(left)) {
      back.neighbours[--back.starts[right]] = left;
    }
  }
  return back;
}

class PushRelabel {
 public:
  PushRelabel(const BipartiteGraph& graph, Matching& matching, const Budget& budget)
      : graph_(graph), back_(reversed(graph, budget)), matching_(matching), budget_(budget) {}

  void run(std::vector<Vertex> lone) {
    std::size_t pushes_left = 0;
    while (!lone.empty()) {
      if (pushes_left < lone.size()) {
        measure_distances();
        pushes_left = graph_.left_count();
      }
      pushes_left -= lone.size();
      for (Vertex& left : lone) left = push(left);
      std::erase(lone, kNone);
    }
  }

 private:
  void step() {
    if (++steps_ % kStepsPerPoll == 0) budget_.poll();
  }

  void measure_distances() {
    distances_.assign(graph_.right_count, kNone);
    queue_.clear();
    for (Vertex right = 0; right < graph_.right_count; ++right) {
      if (matching_.left_of[right] != kNone) continue;
      distances_[right] = 0;
      queue_.push_back(right);
    }
    for (std::size_t next = 0; next < queue_.size(); ++next) {
      step();
      for (const Vertex left : back_.neighbours_of(queue_[next])) {
        const Vertex mate = matching_.right_of[left];
        if (mate == kNone || distances_[mate] != kNone) continue;
        distances_[mate] = distances_[queue_[next]] + 1;
        queue_.push_back(mate);
      }
    }
  }

  // Returns the vertex that was turned out, if any.
  Vertex push(Vertex left) {
    step();
    Vertex nearest = kNone;
    Vertex least = kNone;
    Vertex second = kNone;
    for (const Vertex right : graph_.neighbours_of(left)) {
      second = std::min(second, std::max(least, distances_[right]));
      if (distances_[right] >= least) continue;
      least = distances_[right];
      nearest = right;
    }
    if (nearest == kNone) return kNone;
    distances_[nearest] = second >= graph_.right_count ? kNone : second + 1;
    matching_.right_of[left] = nearest;
    const Vertex former = std::exchange(matching_.left_of[nearest], left);
    if (former == kNone) {
      ++matching_.size;
    } else {
      matching_.right_of[former] = kNone;
    }
    return former;
  }

  const BipartiteGraph& graph_;
  BipartiteGraph back_;
  Matching& matching_;
  const Budget& budget_;
  std::vector<Vertex> distances_;  // from each right vertex to a lone one; never too high
  std::vector<Vertex> queue_;
  std::size_t steps_ = 0;
};

}  // namespace

void find_maximum_matching(const BipartiteGraph& graph, Matching& matching, const Budget& budget) {
  matching = {};
  budget.require_memory(8 * graph.neighbours.size() + 12 * graph.left_count() +
                        16 * graph.right_count);
  matching.right_of.assign(graph.left_count(), kNone);
  matching.left_of.assign(graph.right_count, kNone);
  std::vector<Vertex> lone;
  for (Vertex left = 0; left < graph.left_count(); ++left) {
    if (left % kStepsPerPoll == 0) budget.poll();
    const auto neighbours = graph.neighbours_of(left);
    const auto free = std::ranges::find_if(
        neighbours, [&](Vertex right) { return matching.left_of[right] == kNone; });
    if (free == neighbours.end()) {
      lone.push_back(left);
      continue;
    }
    matching.right_of[left] = *free;
    matching.left_of[*free] = left;
    ++matching.size;
  }
  if (!lone.empty() && matching.size < graph.right_count) {
    PushRelabel(graph, matching, budget).run(std::move(lone));
  }
}

HallSet hall_set_of(const BipartiteGraph& graph, const Matching& maximum, const Budget& budget) {
  HallSet set{std::vector<bool>(graph.left_count()), std::vector<bool>(graph.right_count)};
  std::vector<Vertex> reached;
  for (Vertex left = 0; left < graph.left_count(); ++left) {
    if (maximum.right_of[left] == kNone) reached.push_back(left);
  }
  for (std::size_t next = 0; next < reached.size(); ++next) {
    if (next % kStepsPerPoll == 0) budget.poll();
    set.left[reached[next]] = true;
    for (const Vertex right : graph.neighbours_of(reached[next])) {
      if (set.right[right]) continue;
      set.right[right] = true;
      reached.push_back(maximum.left_of[right]);
    }
  }
  return set;
}

}  // namespace qipan
