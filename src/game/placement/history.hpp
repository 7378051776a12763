// Which moves have lately answered which, so that the search tries those first.
//
// A reply that keeps a position's value tends to do so whatever lies elsewhere on the board. This
// is the history heuristic (Schaeffer) with countermoves; it changes the order of work, never a
// result. The weights and the lengths of memory are rough choices; judge a change by the positions
// that the benchmark's boards open.
#pragma once

#include <cstdint>
#include <vector>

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

}  // namespace qipan::placement
