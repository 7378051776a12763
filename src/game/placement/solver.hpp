// Answers questions about one position and its options, from one table.
#pragma once

#include <memory>
#include <optional>

#include "core/meter.hpp"
#include "game/placement/position.hpp"

namespace qipan::placement {

/// The bitboards to use at least; tests ask for wider ones than they need.
enum class Words { One, Two, Many };

class Solver {
 public:
  /// Throws `Stopped` if `position`, which must have a move, is past a search's limits.
  static std::unique_ptr<Solver> of(const Puzzle& position, bool misere, Budget& budget,
                                    Words least = Words::One);
  virtual ~Solver() = default;

  /// Whether the position, after `move` if there is one, has this nim-value. Value 0 is a loss for
  /// the player to move, and is all that may be asked in misère play.
  virtual bool is_worth(const std::optional<Placement>& move, unsigned value) = 0;
  /// Ranks moves: the position after a lower one is likely to be quicker to solve.
  virtual int difficulty(const Placement& move) const = 0;

  /// How many the search has opened.
  std::uint64_t positions() const { return meter_.progress.done; }

 protected:
  // A step is a byte of bitboard that a move touches, so polls keep their pace however costly a
  // move is: for Cram in one word, one comes every 8192 moves.
  explicit Solver(const Budget& budget) : meter_(budget, kAnyEffort, {.steps_per_poll = 1 << 17}) {}
  Meter& meter() { return meter_; }

 private:
  Meter meter_;
};

/// Why `position` cannot be searched; empty if it can.
Message obstacle_to_search(const Puzzle& position, Budget& budget);

}  // namespace qipan::placement
