// Misère play by a search of the game tree that remembers its positions.
//
// A position is its sorted heaps. Heaps that equal a nim-heap by the misère mex rule (Conway, "On
// Numbers and Games", chapter 12) are replaced by the least such heap; those equal to 0 go, and
// those equal to 1 cancel in pairs. Moves that win in normal play are tried first, as they mostly
// win here too. The time is at worst the number of partitions of the stones, times the moves.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/budget.hpp"
#include "game/misere/outcome_table.hpp"
#include "game/valuation.hpp"

namespace qipan::game {

class MisereSearch {
 public:
  /// A rough choice, far past what a search finishes; it keeps the recursion within the stack.
  static constexpr std::uint64_t kMostStones = 2000;

  /// One character a heap, in order: so closed rings come last, and before them the largest heap.
  using State = std::u16string;
  static Heap heap_in(char16_t letter) { return {letter % kClosed, letter >= kClosed}; }

  /// Whether the player to move wins, where that is known without a search.
  using Oracle = std::function<std::optional<bool>(const State&, Budget&)>;

  MisereSearch(const OctalGame& game, NimTable& table, Oracle oracle);

  /// Gets ready for these heaps and all that can come of them; false if they are too large.
  bool prepare(std::span<const Heap> heaps, Budget& budget);
  void add(State& state, Heap heap) const;
  bool mover_wins(const State& state, Budget& budget) { return solve(state, 0, budget); }

  std::uint64_t positions() const { return settled_.size(); }

 private:
  static constexpr std::uint64_t kClosed = 0x8000;
  static constexpr std::uint32_t kNoNimHeap = ~std::uint32_t{0};

  struct Facts {
    std::uint32_t nim_heap;  // which one the heap equals in misère play
    char16_t stand_in;
    Nimber value;  // in normal play
    Nimber ring_value;
  };

  std::uint32_t as_nim_heap(std::uint64_t size) const;
  Nimber value_of(char16_t letter) const;
  bool solve(const State& state, std::size_t depth, Budget& budget);
  bool has_winning_move(const State& state, std::size_t depth, Budget& budget);

  OctalGame game_;
  NimTable& table_;
  Oracle oracle_;
  std::vector<Facts> facts_;
  OutcomeTable settled_;
  std::deque<State> options_;  // one for each depth, to spare the allocations
};

}  // namespace qipan::game
