// A problem made ready: what finding, sampling, counting and listing all start from.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "core/budget.hpp"
#include "tile/finding.hpp"

namespace qipan::tiling {

class Task {
 public:
  /// Throws `Error` for a bad window, order, shard or piece.
  explicit Task(const TileProblem& given);

  /// Throws `Error` unless the problem's method is `Auto` or one of these.
  void require_method(std::initializer_list<Method> offered) const;

  /// The cell that a rectangle lacks, if it lacks exactly one.
  std::optional<Cell> missing_cell() const;
  /// Whether this is a rectangle that lacks at most one cell, with enough L-trominoes in every
  /// rotation and no other piece.
  bool is_tromino_rectangle() const;
  /// A proof that takes no longer on a large board than on a small one.
  std::optional<Refutation> refute_at_once() const;

  /// Throws `Error` for a board too large to hold.
  Puzzle puzzle() const;
  /// The same for problems with the same tilings, whatever their pieces are called.
  std::string fingerprint() const;

  TileResult blank_result() const;
  /// Makes `result` impossible, with a hint if a small change to the problem would help.
  void refuse(Refutation refutation, const Budget& budget, TileResult& result) const;

  const TileProblem& problem;
  const std::vector<Kind> kinds;
  const bool gaps;
};

/// Tells the log, and returns `method`.
Method announce(Method method, const Message& why, const Budget& budget);

/// What to try when there is no tiling. Says that turns or gaps would help only after finding a
/// tiling with them, which it tries for about a second. A limit costs the hint and nothing else.
Message hint_for(const Task& task, const Budget& budget);

}  // namespace qipan::tiling
