#include "game/quotient/diagrams.hpp"

#include <algorithm>
#include <numeric>

namespace qipan::game {
namespace {

// Rough choices that end the work on an infinite quotient at about a gigabyte: nodes and their
// index take 320 MB, their children 512 MB, and the memos 128 MB.
constexpr std::size_t kMostNodes = std::size_t{1} << 24;
constexpr std::size_t kMostMemos = std::size_t{1} << 23;
constexpr std::uint64_t kOdd = 0x9E37'79B9'7F4A'7C15;

std::uint64_t mix(std::uint64_t hash, std::uint64_t next) {
  hash = (hash + next) * kOdd;
  return hash ^ hash >> 32;
}

std::uint64_t hash_of(std::uint32_t heap, Diagrams::Shape shape, const Diagrams::Set* children) {
  return std::accumulate(children, children + shape.length, mix(heap << 16, shape.lead), mix);
}

}  // namespace

Diagrams::Set Diagrams::make_from_pending(std::uint32_t heap, Shape shape) {
  const std::size_t start = pending_.size() - shape.length;
  const Set* const children = &pending_[start];
  const std::uint32_t cycle = shape.length - shape.lead;
  for (std::uint32_t period = 1; 2 * period <= cycle; ++period) {
    if (cycle % period == 0 && std::equal(children + shape.lead + period, children + shape.length,
                                          children + shape.lead)) {
      shape.length = shape.lead + period;
      break;
    }
  }
  while (shape.lead > 0 && children[shape.lead - 1] == children[shape.length - 1]) {
    --shape.lead;
    --shape.length;
  }
  Set set = children[0];
  if (shape.length > 1) {
    if (2 * nodes_.size() >= index_.size()) grow_index();
    const std::uint64_t hash = hash_of(heap, shape, children);
    const Node wanted{static_cast<std::uint32_t>(children_.size()),
                      static_cast<std::uint16_t>(heap), static_cast<std::uint16_t>(shape.lead),
                      static_cast<std::uint16_t>(shape.length),
                      static_cast<std::uint16_t>(hash >> 48)};
    std::size_t place = static_cast<std::size_t>(hash) & (index_.size() - 1);
    for (; (set = index_[place]) != kNone; place = (place + 1) & (index_.size() - 1)) {
      const Node& node = nodes_[set];
      if (node.hash == wanted.hash && node.heap == heap && node.lead == shape.lead &&
          node.length == shape.length &&
          std::equal(children, children + shape.length, &children_[node.first])) {
        break;
      }
    }
    if (set == kNone) {
      if (children_.size() + shape.length > children_.capacity()) {
        if (children_.size() > 8 * kMostNodes) throw Overgrown{};
        require_memory(2 * children_.size() * sizeof(Set));
      }
      set = index_[place] = static_cast<Set>(nodes_.size());
      nodes_.push_back(wanted);
      children_.insert(children_.end(), children, children + shape.length);
    }
  }
  pending_.resize(start);
  return set;
}

void Diagrams::grow_index() {
  if (nodes_.size() >= kMostNodes) throw Overgrown{};
  require_memory(index_.size() * (2 * sizeof(Set) + sizeof(Node)));
  std::vector<Set> index(2 * index_.size());
  for (Set set = 2; set < nodes_.size(); ++set) {
    if (set % 65536 == 0) budget_->poll();
    const Node& node = nodes_[set];
    auto place = static_cast<std::size_t>(
        hash_of(node.heap, {node.lead, node.length}, &children_[node.first]));
    while (index[place & (index.size() - 1)] != kNone) ++place;
    index[place & (index.size() - 1)] = set;
  }
  index_ = std::move(index);
}

void Diagrams::require_memory(std::size_t more) const {
  budget_->require_memory(nodes_.size() * sizeof(Node) + memos_.size() * sizeof(Memo) +
                          (children_.size() + index_.size()) * sizeof(Set) + more);
}

void Diagrams::count_step() {
  if (++steps_ % 4096 != 0) return;
  budget_->poll();
  // The memos double once each has been overwritten about four times.
  if (steps_ < 4 * memos_.size() || memos_.size() >= kMostMemos) return;
  require_memory(2 * memos_.size() * sizeof(Memo));
  // An entry's place in the larger table is its old one or the same in the new half.
  const std::size_t half = memos_.size();
  memos_.resize(2 * half);
  std::copy_n(memos_.data(), half, memos_.data() + half);
}

template <class Work>
Diagrams::Set Diagrams::memoized(Operation operation, Set a, Set b, Work work) {
  const auto hash = static_cast<std::size_t>(
      mix(std::uint64_t{a} << 32 | b, static_cast<std::uint64_t>(operation) << 28));
  const Memo& memo = memos_[hash & (memos_.size() - 1)];
  if (memo.a == a && memo.b == b && memo.operation == operation) return memo.result;
  count_step();
  const Set result = work();
  memos_[hash & (memos_.size() - 1)] = {operation, a, b, result};
  return result;
}

Diagrams::Shape Diagrams::joint_shape(Set a, Set b, std::uint32_t heap) const {
  const Shape one = shape(a, heap);
  const Shape other = shape(b, heap);
  const std::uint32_t lead = std::max(one.lead, other.lead);
  const std::uint32_t first = one.length - one.lead;
  const std::uint32_t second = other.length - other.lead;
  return {lead, lead + (std::max(first, second) <= 2 ? std::max(first, second)
                                                     : std::lcm(first, second))};
}

template <Diagrams::Set (Diagrams::*Combine)(Diagrams::Set, Diagrams::Set)>
Diagrams::Set Diagrams::combine(Operation operation, Set a, Set b) {
  return memoized(operation, a, b, [&] {
    const std::uint32_t heap = std::max(nodes_[a].heap, nodes_[b].heap);
    return make(heap, joint_shape(a, b, heap), [&](std::uint32_t count) {
      return (this->*Combine)(child(a, heap, count), child(b, heap, count));
    });
  });
}

template <bool (Diagrams::*Test)(Diagrams::Set, Diagrams::Set)>
bool Diagrams::holds_throughout(Operation operation, Set a, Set b) {
  return kAll == memoized(operation, a, b, [&] {
           const std::uint32_t heap = std::max(nodes_[a].heap, nodes_[b].heap);
           const std::uint32_t length = joint_shape(a, b, heap).length;
           for (std::uint32_t count = 0; count < length; ++count) {
             if (!(this->*Test)(child(a, heap, count), child(b, heap, count))) return kNone;
           }
           return kAll;
         });
}

Diagrams::Set Diagrams::unite(Set a, Set b) {
  if (a > b) std::swap(a, b);
  if (a == kNone || a == b) return b;
  if (a == kAll) return kAll;
  return combine<&Diagrams::unite>(Operation::Unite, a, b);
}

Diagrams::Set Diagrams::subtract(Set a, Set b) {
  if (a == kNone || b == kAll || a == b) return kNone;
  if (b == kNone) return a;
  return combine<&Diagrams::subtract>(Operation::Subtract, a, b);
}

bool Diagrams::are_disjoint(Set a, Set b) {
  if (a == kNone || b == kNone) return true;
  if (a == kAll || b == kAll || a == b) return false;
  return holds_throughout<&Diagrams::are_disjoint>(Operation::Disjoint, a, b);
}

bool Diagrams::is_subset(Set a, Set b) {
  if (a == kNone || b == kAll || a == b) return true;
  if (a == kAll || b == kNone) return false;
  return holds_throughout<&Diagrams::is_subset>(Operation::Subset, a, b);
}

Diagrams::Set Diagrams::beside(Set set, std::uint32_t heap) {
  const std::uint32_t top = nodes_[set].heap;
  if (heap == 0 || top < heap) return set;
  return memoized(Operation::Beside, set, heap, [&] {
    return make(top, shape(set, top), [&](std::uint32_t count) {
      return top == heap ? child(set, top, count + 1) : beside(child(set, top, count), heap);
    });
  });
}

}  // namespace qipan::game
