// What is settled before the search: useless steps, and how the board's symmetry is used.
//
// If a kind has exactly one copy, the pivot, it is laid first, in one place of each orbit under the
// symmetries that keep it (Scott, 1958). Every tiling is then an image of exactly one that is
// found.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "board/symmetry.hpp"
#include "tile/bitboard/layout.hpp"

namespace qipan::tiling::bitboard {

class Pockets;

enum class Goal { Any, All, Classes };

/// Where a search starts.
struct Root {
  std::optional<Step> pivot{};
  std::vector<Step> useless{};  ///< Steps that cannot lie beside the pivot.
  /// The symmetries that turn a tiling from here into those that it stands for.
  std::vector<std::size_t> images{0};
  /// Those that may turn it into another that the search finds, when only one of them is wanted.
  std::vector<std::size_t> rivals{};
};

class Plan {
 public:
  Plan(const Puzzle& puzzle, Goal goal);

  /// The pivot and the pieces of `trail`.
  void get_tiling(const Root& root, const std::vector<Step>& trail, Tiling& tiling) const;
  /// Whether this is the least of its class that the search finds. It may sort the tiling.
  bool leads_class(const Root& root, Tiling& tiling, Tiling& scratch) const;

  Layout layout;
  std::vector<Symmetry> symmetries;  ///< Empty when they are of no use.
  std::vector<Step> useless;         ///< Steps that fit, but cut off a pocket.
  std::vector<Root> roots;           ///< None when there is plainly no tiling.

 private:
  std::vector<Step> sift_steps(const Pockets& pockets);
  std::optional<std::size_t> choose_pivot(const std::vector<std::size_t>& steps_by_kind) const;
  void add_roots(std::size_t kind, Goal goal, const std::vector<Step>& steps,
                 const Pockets& pockets);
  bool is_found(const Tiling& tiling) const;

  std::vector<Placement> pivots_;  // of all roots, sorted
};

}  // namespace qipan::tiling::bitboard
