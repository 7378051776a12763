// The nim-values of an octal game's heaps, computed as far as they are needed.
//
// The table looks for a period as it grows; once one is proved, it answers for any heap. Heaps are
// those of the code: adding `OctalGame::padding` is the caller's job.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>

#include "game/heap.hpp"
#include "game/octal/period_proof.hpp"
#include "game/octal/sequence.hpp"

namespace qipan::game {

class NimTable {
 public:
  explicit NimTable(const OctalGame& game) : sequence_(game) {}

  /// Grows until it covers `heap`. Throws `Stopped` at a limit, and keeps what it has by then.
  void reach(std::uint64_t heap, const Budget& budget) {
    while (!covers(heap)) {
      // A look costs O(values), so growing by an eighth keeps the looks' total linear.
      const std::uint64_t next_look = sought_in_ + sought_in_ / 8 + 32;
      sequence_.grow_to(heap < next_look ? heap + 1 : next_look, budget);
      if (size() >= next_look) seek_period(budget);
    }
  }

  /// Looks for a period now; `reach` does so only each time the table has grown by an eighth.
  void seek_period(const Budget& budget) {
    period_ = proved_period(sequence_.values(), sequence_.game().most_taken(), budget);
    sought_in_ = size();
  }

  bool covers(std::uint64_t heap) const { return period_ || heap < size(); }
  /// G(heap), for a heap that is covered.
  Nimber operator[](std::uint64_t heap) const {
    return sequence_
        .values()[static_cast<std::size_t>(heap < size() ? heap : first_alike(heap, *period_))];
  }

  /// The same for a heap that may be closed.
  Nimber value_of(Heap heap) const {
    if (!heap.closed) return (*this)[heap.size];
    std::bitset<kMaxOctalDigits + 1> left_by_a_move;  // more places than a ring has options
    any_option(sequence_.game(), heap, [&](std::uint64_t /*none*/, std::uint64_t rest) {
      if ((*this)[rest] < left_by_a_move.size()) left_by_a_move.set((*this)[rest]);
      return false;
    });
    Nimber least = 0;
    while (left_by_a_move[least]) ++least;
    return least;
  }

  /// How many values have been computed.
  std::uint64_t size() const { return sequence_.values().size(); }
  /// The least period and preperiod, if they are proved yet.
  const std::optional<Period>& period() const { return period_; }

  /// How many values the last look for a period had.
  std::uint64_t sought_in() const { return sought_in_; }

  /// For saving the computed values and handing them over.
  Sequence& sequence() { return sequence_; }

 private:
  Sequence sequence_;
  std::optional<Period> period_;
  std::uint64_t sought_in_ = 0;
};

}  // namespace qipan::game
