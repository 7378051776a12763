// A run of stones as the solvers see it: a heap of an octal game, and what moves leave of it.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <span>

#include "qipan/game.hpp"

namespace qipan::game {

struct Heap {
  std::uint64_t size = 0;  ///< With the game's padding, unless it is closed.
  bool closed = false;     ///< A ring without a gap.

  // NOLINTNEXTLINE(readability-implicit-bool-conversion): the compiler compares the bools
  auto operator<=>(const Heap&) const = default;
};

inline Heap heap_of(const OctalGame& game, const Position& position, const Stones& run) {
  const bool closed = position.is_closed(run);
  return {run.count + (closed ? 0 : game.padding), closed};
}

inline std::uint64_t largest_size(std::span<const Heap> heaps) {
  return heaps.empty() ? 0 : std::ranges::max(heaps).size;
}

/// How many heaps are left by taking `taken` from an open one, with `offset` before them.
inline unsigned parts_left(std::uint64_t size, std::uint64_t offset, std::uint64_t taken) {
  return (offset > 0 ? 1U : 0U) + (offset + taken < size ? 1U : 0U);
}

/// The moves that take one number of stones from a closed ring. They all leave the same heap.
struct Openings {
  std::uint64_t count = 0;  ///< They start at the ring's first `count` stones.
  std::uint64_t left = 0;
};

inline Openings openings(const OctalGame& game, std::uint64_t ring, std::uint64_t taken) {
  // A mark of Treblecross fits in a ring of any size.
  if (game.padding > 0) return {game.allows(taken, 1) ? ring : 0, ring - std::min(ring, taken)};
  if (taken < ring && game.allows(taken, 1)) return {ring, ring - taken};
  return {taken == ring && game.allows(taken, 0) ? 1U : 0U, 0};
}

/// Whether some move takes `taken` from the heap.
inline bool can_take(const OctalGame& game, Heap heap, std::uint64_t taken) {
  if (heap.closed) return openings(game, heap.size, taken).count > 0;
  if (taken >= heap.size) return taken == heap.size && game.allows(taken, 0);
  return game.allows(taken, 1) || (heap.size - taken >= 2 && game.allows(taken, 2));
}

inline bool has_move(const OctalGame& game, Heap heap) {
  for (std::uint64_t taken = 0; taken <= game.most_taken(); ++taken) {
    if (can_take(game, heap, taken)) return true;
  }
  return false;
}

/// Whether `test(left, right)` holds for what some move leaves, where `left <= right` and 0 is no
/// heap. The options with the smallest heaps come first.
template <class Test>
bool any_option(const OctalGame& game, Heap heap, const Test& test) {
  for (std::uint64_t taken = game.most_taken() + 1; taken-- > 0;) {
    if (!can_take(game, heap, taken)) continue;
    const std::uint64_t rest = heap.size - std::min(heap.size, taken);
    if (!heap.closed && game.allows(taken, 2)) {
      for (std::uint64_t left = rest / 2; left > 0; --left) {
        if (test(left, rest - left)) return true;
      }
    }
    if ((rest == 0 || game.allows(taken, 1)) && test(0, rest)) return true;
  }
  return false;
}

/// The move that takes `taken` of the run's heap, with `offset` before them.
inline Move move_at(const OctalGame& game, const Position& position, const Stones& run,
                    std::uint64_t offset, std::uint64_t taken) {
  return {run.row, position.place(run, taken == 0 ? offset - 1 : offset), taken - game.padding};
}

}  // namespace qipan::game
