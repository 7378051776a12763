// The order in which a search tries moves: first those that have lately answered the last move.
//
// A reply that keeps a position's value tends to do so whatever lies elsewhere on the board. This
// is the history heuristic (Schaeffer) with countermoves; it changes the order of work, never a
// result. The weights and the lengths of memory are rough choices; judge a change by the positions
// that the benchmark's boards open.
#pragma once

#include <algorithm>
#include <vector>

#include "core/meter.hpp"
#include "game/placement/rules.hpp"

namespace qipan::placement {

/// A move's number. Where there are more moves than numbers, they share.
using Slot = std::uint8_t;

class History {
 public:
  /// A rate of success of 1.
  static constexpr int kCertain = 1 << 14;

  /// How likely `move` is to lead to a position that the table knows to be the answer.
  int hit_rate(Slot previous, Slot move) const {
    return overall_[move].hits + after(previous, move).hits;
  }
  /// How likely it is to be the answer at all, on a scale of about 3 * `kCertain`.
  int promise(Slot previous, Slot move) const {
    const Rates reply = after(previous, move);
    return overall_[move].hits + overall_[move].wins + reply.hits / 2 + reply.wins / 3;
  }

  void note_lookup(Slot previous, Slot move, bool hit) {
    learn(overall_[move].hits, hit, 3);
    learn(replies_[previous * kSlots + move].hits, hit, 3);
  }
  void note_search(Slot previous, Slot move, bool won) {
    learn(overall_[move].wins, won, 4);
    learn(replies_[previous * kSlots + move].wins, won, 2);
  }

 private:
  static constexpr std::size_t kSlots = 256;
  struct Rates {
    std::int16_t hits = kCertain / 10;
    std::int16_t wins = kCertain / 4;
  };

  Rates after(Slot previous, Slot move) const { return replies_[previous * kSlots + move]; }

  // A moving average over some 2^`memory` trials.
  static void learn(std::int16_t& rate, bool success, int memory) {
    rate = static_cast<std::int16_t>(rate + (((success ? kCertain : 0) - rate) >> memory));
  }

  std::vector<Rates> overall_ = std::vector<Rates>(kSlots);
  std::vector<Rates> replies_ = std::vector<Rates>(kSlots * kSlots);
};

/// The untried moves of every position on the search's path, handed out the likeliest first.
class MoveStack {
 public:
  std::size_t size() const { return size_; }
  void drop_to(std::size_t size) { size_ = size; }

  template <class Bits>
  void push_all(const Rules<Bits>& rules, const Bits& cells, Word stock, const History& history,
                Slot previous) {
    if (ranked_.size() < size_ + rules.most_moves())
      ranked_.resize(2 * (size_ + rules.most_moves()));
    Word* next = ranked_.data() + size_;
    rules.for_each_move(cells, stock, [&](Move move) {
      *next++ = static_cast<Word>(history.hit_rate(previous, rules.slot_of(move))) << 32 |
                Word{move.stamp} << 16 | move.corner;
    });
    size_ = static_cast<std::size_t>(next - ranked_.data());
  }

  /// Takes the likeliest of the moves from `first` on.
  Move pop_best(std::size_t first) {
    std::size_t best = first;
    Word most = ranked_[first];
    for (std::size_t i = first + 1; i < size_; ++i) {
      best = ranked_[i] > most ? i : best;
      most = std::max(most, ranked_[i]);
    }
    std::swap(ranked_[best], ranked_[size_ - 1]);
    return pop();
  }

  Move pop() {
    const Word entry = ranked_[--size_];
    return {static_cast<std::uint16_t>(entry >> 16), static_cast<std::uint16_t>(entry)};
  }

  /// Gives `take` the next few moves from `first` on, in round `round` from 0. Most searches end
  /// on their first move or two; the others go quicker in batches, whose look-ups overlap. The
  /// sizes are rough choices, as is leaving all but the first eight moves unordered.
  template <class Take>
  void pop_batch(std::size_t first, int round, Take&& take) {
    constexpr int kChosenRounds = 4;
    const int batch = round < 2 ? 1 : round < kChosenRounds ? 3 : 8;
    for (int i = 0; i < batch && size_ > first; ++i) {
      take(round < kChosenRounds ? pop_best(first) : pop());
    }
  }

 private:
  std::vector<Word> ranked_;  // the rate, the stamp and the corner
  std::size_t size_ = 0;
};

/// Only many kinds of piece make a search's list of options large enough to count as memory.
template <class Option>
void append_option(std::vector<Option>& options, const Option& option, const Meter& meter,
                   std::uint64_t table_bytes) {
  constexpr std::size_t kFewBytes = 1 << 18;  // well within what the table leaves for other things
  const std::size_t bytes = options.size() * sizeof(Option);
  if (options.size() == options.capacity() && bytes > kFewBytes) {
    meter.budget()->require_memory(table_bytes + 3 * std::uint64_t{bytes});
  }
  options.push_back(option);
}

}  // namespace qipan::placement
