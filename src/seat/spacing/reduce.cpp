// Drops unconfined seats (Xiao and Nagamochi 2013). Suppose that every largest layout uses a seat.
// If a neighbour could take its place but for one other seat, they all use that one too, and so on;
// if a neighbour could take the place outright, the supposition was false. The first step of this
// is domination, which also clears the neighbours of a simplicial seat.
//
// Only deleting seats keeps the geometry that the other methods use. About O(degree^2) a seat.
#include "seat/spacing/methods.hpp"

#include <deque>

#include "engines/matching.hpp"

namespace qipan::seating {
namespace {

class Reducer {
 public:
  Reducer(const Graph& graph, Meter& meter)
      : graph_(graph), meter_(meter), marks_(graph.size(), kFar), queued_(graph.size(), 1) {}

  void drop_all() {
    std::deque<Vertex> queue;
    for (Vertex seat = 0; seat < graph_.size(); ++seat) queue.push_back(seat);
    for (; !queue.empty(); queue.pop_front()) {
      const Vertex seat = queue.front();
      queued_[seat] = 0;
      if (!is_unconfined(seat)) continue;
      marks_[seat] = kDropped;
      const auto revisit = [&](Vertex other) {
        if (marks_[other] == kDropped || queued_[other] != 0) return;
        queued_[other] = 1;
        queue.push_back(other);
      };
      for (const Vertex near : graph_.neighbours_of(seat)) {
        if (marks_[near] == kDropped) continue;
        revisit(near);
        if (graph_.neighbours_of(near).size() > kManyConflicts) continue;
        for (const Vertex other : graph_.neighbours_of(near)) revisit(other);
        meter_.spend(graph_.neighbours_of(near).size());
      }
    }
  }

  std::vector<std::vector<Vertex>> take_groups() {
    std::vector<std::vector<Vertex>> groups;
    std::vector<std::size_t> group_of(graph_.size(), graph_.size());
    std::vector<Vertex> stack;
    for (Vertex first = 0; first < graph_.size(); ++first) {
      if (marks_[first] == kDropped) continue;
      if (group_of[first] == graph_.size()) {
        group_of[first] = groups.size();
        groups.emplace_back();
        stack.push_back(first);
      }
      while (!stack.empty()) {
        const auto others = graph_.neighbours_of(stack.back());
        stack.pop_back();
        meter_.spend(2 * others.size());
        for (const Vertex other : others) {
          if (marks_[other] == kDropped || group_of[other] != graph_.size()) continue;
          group_of[other] = group_of[first];
          stack.push_back(other);
        }
      }
      groups[group_of[first]].push_back(first);
    }
    return groups;
  }

 private:
  // Otherwise a mark counts the supposed seats next to this one.
  static constexpr std::uint8_t kFar = 0;
  static constexpr std::uint8_t kSupposed = 100;
  static constexpr std::uint8_t kDropped = 200;
  // Rough limits on the cost of a seat, which only leave some seats undropped: the length of its
  // chain of suppositions, and the degree past which a drop does not revisit seats two steps away.
  static constexpr int kMostSupposed = 12;
  static constexpr std::size_t kManyConflicts = 40;

  void suppose(Vertex seat) {
    marks_[seat] = kSupposed;
    marked_.push_back(seat);
    for (const Vertex other : graph_.neighbours_of(seat)) {
      if (marks_[other] != kDropped && marks_[other]++ == kFar) marked_.push_back(other);
    }
  }

  /// Counts, up to two, the neighbours that are clear of all supposed seats.
  int count_far(Vertex seat, Vertex& far, Work& work) const {
    const auto others = graph_.neighbours_of(seat);
    int count = 0;
    // The ends of the list are the seats farthest off.
    for (std::size_t i = 0; i < others.size() && count < 2; ++i) {
      const Vertex other = others[i % 2 == 0 ? i / 2 : others.size() - 1 - i / 2];
      work += 2;
      if (marks_[other] != kFar) continue;
      ++count;
      far = other;
    }
    return count;
  }

  bool is_unconfined(Vertex seat) {
    Work work = 20 + 3 * graph_.neighbours_of(seat).size();
    const Work allowed = 100 * work;
    int fewest = 1;
    for (int supposed = 0; fewest == 1 && supposed < kMostSupposed; ++supposed) {
      suppose(seat);
      fewest = 2;
      for (std::size_t i = 0; i < marked_.size() && fewest > 0 && work < allowed; ++i) {
        if (marks_[marked_[i]] != 1) continue;
        Vertex far = 0;
        const int count = count_far(marked_[i], far, work);
        if (count >= fewest) continue;
        fewest = count;
        seat = far;
      }
    }
    for (const Vertex other : marked_) marks_[other] = kFar;
    marked_.clear();
    meter_.spend(work);
    return fewest == 0;
  }

  const Graph& graph_;
  Meter& meter_;
  std::vector<std::uint8_t> marks_;
  std::vector<std::uint8_t> queued_;
  std::vector<Vertex> marked_;
};

enum class Side : std::uint8_t { Unknown, Left, Right };

std::optional<std::vector<Side>> sides_of(const Graph& graph) {
  std::vector<Side> sides(graph.size());
  std::vector<Vertex> queue;
  for (Vertex first = 0; first < graph.size(); ++first) {
    if (sides[first] != Side::Unknown) continue;
    sides[first] = Side::Left;
    queue.assign(1, first);
    for (std::size_t i = 0; i < queue.size(); ++i) {
      const Side side = sides[queue[i]];
      for (const Vertex other : graph.neighbours_of(queue[i])) {
        if (sides[other] == side) return std::nullopt;
        if (sides[other] != Side::Unknown) continue;
        sides[other] = side == Side::Left ? Side::Right : Side::Left;
        queue.push_back(other);
      }
    }
  }
  return sides;
}

}  // namespace

std::vector<std::vector<Vertex>> reduced_groups(const Graph& graph, Meter& meter) {
  Reducer reducer(graph, meter);
  reducer.drop_all();
  return reducer.take_groups();
}

std::optional<std::vector<Vertex>> solve_if_bipartite(const Graph& graph, Meter& meter) {
  const auto sides = sides_of(graph);
  if (!sides) return std::nullopt;
  meter.spend(20 * graph.neighbours.size());
  BipartiteGraph halves;
  std::vector<Vertex> numbers(graph.size());
  for (Vertex seat = 0; seat < graph.size(); ++seat) {
    if ((*sides)[seat] == Side::Right) numbers[seat] = static_cast<Vertex>(halves.right_count++);
  }
  for (Vertex seat = 0; seat < graph.size(); ++seat) {
    if ((*sides)[seat] == Side::Right) continue;
    numbers[seat] = static_cast<Vertex>(halves.left_count());
    for (const Vertex other : graph.neighbours_of(seat))
      halves.neighbours.push_back(numbers[other]);
    halves.end_left_vertex();
  }
  Matching matching;
  find_maximum_matching(halves, matching, *meter.budget());
  const HallSet hall = hall_set_of(halves, matching, *meter.budget());
  return seats_where(graph.size(), [&](Vertex seat) {
    return (*sides)[seat] == Side::Left ? hall.left[numbers[seat]] : !hall.right[numbers[seat]];
  });
}

}  // namespace qipan::seating
