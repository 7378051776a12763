// The methods that look for one tiling. Each gives the same answer for the same seed and effort.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/turns.hpp"
#include "tile/finding.hpp"

namespace qipan::tiling {

/// A method at work on one puzzle. The numbers are those of an `Entrant`.
struct Finder {
  Method method;
  std::function<Finding(Effort)> find;
  double share = 1;
  bool is_complete = true;
  Effort least = 0;
};

struct Chosen {
  Finding finding;
  Method method = Method::Auto;  ///< `Auto` for a pocket or a colouring.
};

/// Those of the methods below that suit the puzzle, or the `only` one. With gaps, they lay the
/// copies that are due and no more. They refer to the puzzle and the budget.
std::vector<Finder> finders_for(const Puzzle& puzzle, std::uint64_t seed, const Budget& budget,
                                Method only = Method::Auto);

/// The first answer as they take turns. `on_method` hears of each turn as it starts.
Chosen race(const std::vector<Finder>& finders, Rounds rounds,
            const std::function<void(Method)>& on_method = {});

/// Leaves exactly the copies that are due. Gives the former number of each kind that is left.
std::vector<std::uint16_t> keep_required_kinds(Puzzle& puzzle);

/// Whether the only piece is the domino, with one rule for its copies.
bool matching_suits(const Puzzle& puzzle);
/// Needs `matching_suits`. Never `Open`.
Finding find_by_matching(const Puzzle& puzzle, const Budget& budget);
/// Needs `matching_suits`. Ignores `gaps`, and reports a stop in its outcome.
Packing pack_by_matching(const Puzzle& puzzle, const Budget& budget);

// The next four need a puzzle without gaps.

/// Exact cover by fewest options, with restarts.
Finding find_by_fewest(const Puzzle& puzzle, std::uint64_t seed, Meter& meter);
/// Clause learning.
Finding find_by_sat(const Puzzle& puzzle, std::uint64_t seed, Meter& meter);
/// For large regions: sweeps across the board, and repairs around each cell where it is stuck.
Finding find_by_bands(const Puzzle& puzzle, std::uint64_t seed, Meter& meter);
/// Builds a whole rectangle from a few small ones. `Open` on any other board, and never `Refuted`.
Finding find_by_repeats(const Puzzle& puzzle, std::uint64_t seed, Meter& meter);

/// A puzzle in conjunctive normal form, whose models correspond one to one with its tilings.
struct Formula {
  int variables = 0;
  std::vector<Placement> placements;  ///< Variable i + 1 says that placement i is used.
  std::vector<int> literals;          ///< Each clause ends in 0.
};

Formula formula_of(const Puzzle& puzzle, const Budget& budget);

}  // namespace qipan::tiling
