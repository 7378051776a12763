// A tiling problem as the referee reads it, with its own turning of pieces and boards.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/budget.hpp"
#include "qipan/tile.hpp"

namespace qipan::check {

/// More copies than any board has cells.
inline constexpr Number kUnlimited = Number{1} << 125;

/// The most places of a board that the referee holds whole, or finds the symmetries of: 4096 x
/// 4096, as many as the searching solvers take.
inline constexpr Number kMostHeldPlaces = Number{1} << 24;

/// A piece as it lies: cells in reading order, the first at 0,0.
using Outline = std::vector<Cell>;

inline Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.col + b.col}; }
inline Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.col - b.col}; }

/// From a cell to its neighbours.
inline constexpr std::array<Cell, 4> kSides{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

std::vector<Cell> placed(Outline outline, Cell origin);

inline bool holds_cell(const std::vector<Cell>& sorted, Cell cell) {
  return std::ranges::binary_search(sorted, cell);
}

/// All the pieces that the turns make alike.
struct PieceKind {
  std::vector<std::string> names;
  std::vector<Outline> outlines;
  Number least = 0;
  Number most = 0;

  std::size_t size() const { return outlines.front().size(); }
};

/// A turn and a shift that keep the board's cells and the allowed pieces.
struct BoardSymmetry {
  int turn = 0;
  Cell shift{};
  std::vector<std::size_t> kinds{};  ///< What each kind becomes.

  Cell operator()(Cell cell) const;
};

class TileRules {
 public:
  /// Throws `Error` for a bad piece or window.
  TileRules(const TileProblem& stated, Budget& budget);

  /// `cells` are in reading order.
  std::optional<std::size_t> kind_of(std::span<const Cell> cells) const;

  bool fits(const Outline& outline, Cell origin) const {
    return std::ranges::all_of(outline,
                               [&](Cell offset) { return board.contains(origin + offset); });
  }

  bool sees_all() const { return view == board.bounds(); }

  bool needs_pieces() const {
    return std::ranges::any_of(kinds, [](const PieceKind& kind) { return kind.least > 0; });
  }

  bool has_only_ls() const;
  /// Any number of L-trominoes, turned any way, and no gaps.
  bool is_classic() const;

  const TileProblem& problem;
  const Board& board;
  Window view;
  bool gaps;
  std::vector<PieceKind> kinds;
  std::size_t smallest = kMaxPieceCells;
  std::size_t largest = 0;
  std::int64_t tallest = 0;
  /// Those under which tilings count as one. The identity comes first.
  std::vector<BoardSymmetry> symmetries{{}};
  /// A classic board large enough to go through the kernel, which keeps no details.
  bool is_bulk = false;

 private:
  void add(const Piece& piece, Turns turns, bool pack);
  void find_symmetries(Budget& budget);
  bool maps_kinds(BoardSymmetry& symmetry) const;

  std::unordered_map<std::string, std::size_t> kind_by_key_;
};

/// Visits the board's cells within `window`, in reading order.
template <class Visit>
void for_each_cell(const Board& board, const Window& window, Budget& budget, const Visit& visit) {
  for (Cell at{window.top, 0}; at.row < window.bottom(); ++at.row) {
    for (at.col = window.left; at.col < window.right(); ++at.col) {
      budget.tick();
      if (board.contains(at)) visit(at);
    }
  }
}

/// The least rectangle around the cells of a board that has some.
Window box_of(const Board& board, Budget& budget);

}  // namespace qipan::check
