// Backtracking on bit masks: counts, lists or finds the tilings of any puzzle.
//
// It sees only small pockets, so callers first try the refuters on the whole board.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "board/puzzle.hpp"
#include "core/budget.hpp"
#include "tile/finding.hpp"
#include "tile/long_run.hpp"

namespace qipan::tiling {

/// A limit saves a checkpoint, and gives a `Stopped` outcome with the certain part of the count.
/// With `distinct`, tilings that one of `Symmetry::all_of` maps onto each other count once.
Counted count_by_bitboard(const Puzzle& puzzle, bool distinct, Shard shard,
                          const Checkpoints& checkpoints, const Budget& budget);

/// Lets the threads of a listing write out the tilings that they find, in place of visits.
struct Scribes {
  /// Appends a tiling's text.
  using Scribe = std::function<void(const Tiling&, std::string&)>;

  Scribe scribe{};                               ///< Each thread has a copy.
  std::function<void(std::string_view)> take{};  ///< Gets whole tilings, on the calling thread.
};

/// Streams every tiling, or one of each class, in bounded memory, and counts the visits. `visit`
/// runs on the calling thread. If it throws `Stopped`, that is the outcome; anything else is
/// thrown on once the other threads have ended.
Counted list_by_bitboard(const Puzzle& puzzle, bool distinct, Shard shard,
                         const std::function<void(const Tiling&)>& visit, const Budget& budget,
                         const Scribes& scribes = {});

Finding find_by_bitboard(const Puzzle& puzzle, Effort effort, const Budget& budget);

/// About how many nodes a count would visit, by Knuth's random probes. It takes a few
/// milliseconds, repeats from run to run, and is at most 1e300, which it is for boards past 2^17
/// places. A first glance that sees at most `few_enough` is not refined.
double estimate_bitboard_nodes(const Puzzle& puzzle, double few_enough = 0);

}  // namespace qipan::tiling
