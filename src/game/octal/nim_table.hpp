// The nim-values of an octal game's heaps, computed as far as they are needed.
//
// The table looks for a period as it grows; once one is proved, it answers for any heap. Heaps are
// those of the code: adding `OctalGame::padding` is the caller's job.
#pragma once

#include <cstdint>
#include <optional>

#include "game/octal/period_proof.hpp"
#include "game/octal/sequence.hpp"

namespace qipan::game {

class NimTable {
 public:
  explicit NimTable(const OctalGame& game) : sequence_(game) {}

  /// Grows until it covers `heap`. Throws `Stopped` at a limit, and keeps what it has by then.
  void reach(std::uint64_t heap, const Budget& budget);

  /// Looks for a period now; `reach` does so only each time the table has grown by an eighth.
  void seek_period(const Budget& budget);

  bool covers(std::uint64_t heap) const { return period_ || heap < size(); }
  /// G(heap), for a heap that is covered.
  Nimber operator[](std::uint64_t heap) const {
    return sequence_
        .values()[static_cast<std::size_t>(heap < size() ? heap : first_alike(heap, *period_))];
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
