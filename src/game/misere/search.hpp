// Misère play by a search of the game tree that remembers its positions.
//
// A position is its sorted heaps. Heaps that equal a nim-heap by the misère mex rule (Conway, "On
// Numbers and Games", chapter 12) are replaced by the least such heap; those equal to 0 go, and
// those equal to 1 cancel in pairs. Moves that win in normal play are tried first, as they mostly
// win here too. The time is at worst the number of partitions of the stones, times the moves.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/budget.hpp"
#include "game/misere/outcome_table.hpp"
#include "game/octal/nim_table.hpp"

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

  MisereSearch(const OctalGame& game, NimTable& table, Oracle oracle)
      : game_(game), table_(table), oracle_(std::move(oracle)), facts_{{0, 0, 0, 0}} {}

  /// Gets ready for these heaps and all that can come of them; false if they are too large.
  bool prepare(std::span<const Heap> heaps, Budget& budget) {
    const std::uint64_t largest = largest_size(heaps);
    if (largest > kMostStones) return false;
    table_.reach(largest, budget);
    for (std::size_t size = facts_.size(); size <= largest; ++size) {
      budget.tick();
      const std::uint32_t nim_heap = as_nim_heap(size);
      const auto same = std::ranges::find_if(facts_, [&](const Facts& facts) {
        return nim_heap != kNoNimHeap && facts.nim_heap == nim_heap;
      });
      facts_.push_back({nim_heap, static_cast<char16_t>(same - facts_.begin()), table_[size],
                        table_.value_of({size, true})});
    }
    std::uint64_t stones = 0;
    for (const Heap& heap : heaps) {
      const bool vanishes = heap.closed ? !has_move(game_, heap) : facts_[heap.size].nim_heap <= 1;
      if (!vanishes) stones += heap.size;
    }
    return stones <= kMostStones;
  }

  void add(State& state, Heap heap) const {
    const Facts& facts = facts_[heap.size];
    if (heap.closed ? !has_move(game_, heap) : facts.nim_heap == 0) return;
    const char16_t letter =
        heap.closed ? static_cast<char16_t>(heap.size + kClosed) : facts.stand_in;
    const auto place = std::ranges::lower_bound(state, letter);
    if (!heap.closed && facts.nim_heap == 1 && place != state.end() && *place == letter) {
      state.erase(place);
    } else {
      state.insert(place, letter);
    }
  }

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

  std::uint32_t as_nim_heap(std::uint64_t size) const {
    std::set<std::uint32_t> options;
    const bool has_other = any_option(game_, {size}, [&](std::size_t left, std::size_t right) {
      const auto [low, high] = std::minmax(facts_[left].nim_heap, facts_[right].nim_heap);
      options.insert(low ^ high);
      return low > 1 || high == kNoNimHeap;  // only 0 and 1 add to a nim-heap as in normal play
    });
    if (has_other || (!options.empty() && *options.begin() > 1)) return kNoNimHeap;
    std::uint32_t least = 0;
    while (options.contains(least)) ++least;
    return least;
  }

  Nimber value_of(char16_t letter) const {
    const Heap heap = heap_in(letter);
    return heap.closed ? facts_[heap.size].ring_value : facts_[heap.size].value;
  }

  bool solve(const State& state, std::size_t depth, Budget& budget) {
    // No move is left only here, since `add` drops the heaps that have none.
    if (state.empty()) return true;
    budget.tick();
    if (const std::optional<bool> known = oracle_(state, budget)) return *known;
    if (const std::optional<bool> known = settled_.find(state)) return *known;
    const bool wins = has_winning_move(state, depth, budget);
    settled_.insert(state, wins, budget);
    return wins;
  }

  bool has_winning_move(const State& state, std::size_t depth, Budget& budget) {
    if (options_.size() == depth) options_.emplace_back();
    State& option = options_[depth];
    Nimber sum = 0;
    for (const char16_t letter : state) sum ^= value_of(letter);
    for (const bool normally_wins : {true, false}) {
      if (normally_wins && sum == 0) continue;
      for (std::size_t i = state.size(); i-- > 0;) {
        if (i > 0 && state[i - 1] == state[i]) continue;
        const Nimber others = sum ^ value_of(state[i]);
        const auto wins = [&](std::size_t left, std::size_t right) {
          if (((facts_[left].value ^ facts_[right].value) == others) != normally_wins) return false;
          option.assign(state).erase(i, 1);
          add(option, {left});
          add(option, {right});
          return !solve(option, depth + 1, budget);
        };
        if (any_option(game_, heap_in(state[i]), wins)) return true;
      }
    }
    return false;
  }

  OctalGame game_;
  NimTable& table_;
  Oracle oracle_;
  std::vector<Facts> facts_;
  OutcomeTable settled_;
  std::deque<State> options_;  // one for each depth, to spare the allocations
};

}  // namespace qipan::game
