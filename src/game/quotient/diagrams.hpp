// Sets of positions, with any number of each heap, as decision diagrams.
//
// A node asks how many heaps of one size there are, larger sizes first. Its children form a
// sequence that repeats in the end, so it can stand for an infinite set. As in Bryant's binary
// diagrams, equal sets are one node, and an operation costs at most the product of two sizes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/budget.hpp"

namespace qipan::game {

/// Unwinds work whose sets have outgrown what is worth holding.
struct Overgrown {};

class Diagrams {
 public:
  using Set = std::uint32_t;
  static constexpr Set kNone = 0;
  static constexpr Set kAll = 1;
  /// The most children of a node. A rough choice: counts of one heap that have not repeated by then
  /// are taken as the sign of an infinite quotient.
  static constexpr std::uint32_t kLongestSequence = 256;

  /// Counts from `length` on repeat those from `lead` on.
  struct Shape {
    std::uint32_t lead = 0;
    std::uint32_t length = 1;

    std::uint32_t place(std::uint32_t count) const {
      return count < length ? count : lead + (count - lead) % (length - lead);
    }
  };

  Diagrams() : nodes_(2, Node{0, 0, 0, 1, 0}), index_(256), memos_(1024) {}

  /// Starts a piece of work. The operations below poll `budget`, which must outlast them.
  void begin(const Budget& budget) {
    budget_ = &budget;
    pending_.clear();
  }

  /// `set` may ask about `heap` and smaller ones only.
  Shape shape(Set set, std::uint32_t heap) const {
    const Node& node = nodes_[set];
    return node.heap == heap ? Shape{node.lead, node.length} : Shape{};
  }
  /// What the smaller heaps must be, beside `count` heaps of this size.
  Set child(Set set, std::uint32_t heap, std::uint32_t count) const {
    const Node& node = nodes_[set];
    return node.heap == heap ? children_[node.first + shape(set, heap).place(count)] : set;
  }

  /// The set whose child for each count is `child_for(count)`.
  template <class ChildFor>
  Set make(std::uint32_t heap, Shape shape, ChildFor child_for) {
    if (shape.length > kLongestSequence) throw Overgrown{};
    for (std::uint32_t count = 0; count < shape.length; ++count) {
      const Set next = child_for(count);
      pending_.push_back(next);
    }
    return make_from_pending(heap, shape);
  }

  Set unite(Set a, Set b);
  Set subtract(Set a, Set b);
  bool are_disjoint(Set a, Set b);
  bool is_subset(Set a, Set b);
  /// The positions that are in `set` once `heap` is added to them.
  Set beside(Set set, std::uint32_t heap);

  bool has_empty_position(Set set) const {
    while (set > kAll) set = children_[nodes_[set].first];
    return set == kAll;
  }

  std::size_t size() const { return nodes_.size(); }

 private:
  enum class Operation : std::uint32_t { None, Unite, Subtract, Disjoint, Subset, Beside };

  struct Node {
    std::uint32_t first;  // in `children_`
    std::uint16_t heap;
    std::uint16_t lead;
    std::uint16_t length;
    std::uint16_t hash;
  };

  struct Memo {
    Operation operation = Operation::None;
    Set a = 0;
    Set b = 0;
    Set result = 0;
  };

  Set make_from_pending(std::uint32_t heap, Shape shape);
  void grow_index();
  Shape joint_shape(Set a, Set b, std::uint32_t heap) const;
  template <class Work>
  Set memoized(Operation operation, Set a, Set b, Work work);
  template <Set (Diagrams::*Combine)(Set, Set)>
  Set combine(Operation operation, Set a, Set b);
  template <bool (Diagrams::*Test)(Set, Set)>
  bool holds_throughout(Operation operation, Set a, Set b);
  void count_step();
  void require_memory(std::size_t more) const;

  std::vector<Node> nodes_;
  std::vector<Set> children_;
  std::vector<Set> pending_;  // a stack of the children of nodes under way
  std::vector<Set> index_;    // open addressing; `kNone` is a free place
  std::vector<Memo> memos_;   // a newer one replaces an older
  std::uint64_t steps_ = 0;
  const Budget* budget_ = nullptr;
};

}  // namespace qipan::game
