// A grid: which cells are neighbours, and the motions that take the grid onto itself.
//
// Every grid writes its cells as squares, in rows and columns, such that a piece moved along those
// is still the same piece. Hexagons do so by axial coordinates, and cubes layer below layer. On a
// torus the far side is a neighbour, and a piece across the seam is one more orientation.
#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>
#include <functional>
#include <vector>

namespace qipan {

/// A cell of a shape or of a puzzle, which are small enough for `int`.
struct Square {
  int row = 0;
  int col = 0;

  friend auto operator<=>(const Square&, const Square&) = default;
  friend Square operator+(Square a, Square b) { return {a.row + b.row, a.col + b.col}; }
  friend Square operator-(Square a, Square b) { return {a.row - b.row, a.col - b.col}; }
};

/// The squares from `first` to `last`, both included; none by default.
struct Box {
  static Box of_size(int rows, int cols) { return {{}, {rows - 1, cols - 1}}; }

  int rows() const { return last.row - first.row + 1; }
  int cols() const { return last.col - first.col + 1; }
  std::size_t area() const {
    return static_cast<std::size_t>(rows()) * static_cast<std::size_t>(cols());
  }
  bool has(Square at) const {
    return at.row >= first.row && at.row <= last.row && at.col >= first.col && at.col <= last.col;
  }
  /// With a margin, as far as `bounds` go.
  Box grown(int margin, const Box& bounds) const {
    return {{std::max(bounds.first.row, first.row - margin),
             std::max(bounds.first.col, first.col - margin)},
            {std::min(bounds.last.row, last.row + margin),
             std::min(bounds.last.col, last.col + margin)}};
  }
  template <class Visit>
  void for_each(Visit&& visit) const {
    for (Square at = first; at.row <= last.row; ++at.row) {
      for (at.col = first.col; at.col <= last.col; ++at.col) visit(static_cast<Square>(at));
    }
  }

  Square first{};
  Square last{-1, -1};
};

/// The ways to turn a box. Turn 0 changes nothing. Bit 2 swaps rows with columns; then bit 1
/// reverses the rows and bit 0 the columns.
inline constexpr int kTurnCount = 8;

/// Where `square` of a `height` x `width` rectangle goes.
constexpr Square turned(Square square, int turn, int height, int width) {
  const bool swaps = (turn & 4) != 0;
  const Square at = swaps ? Square{square.col, square.row} : square;
  return {(turn & 2) != 0 ? (swaps ? width : height) - 1 - at.row : at.row,
          (turn & 1) != 0 ? (swaps ? height : width) - 1 - at.col : at.col};
}

constexpr bool is_reflection(int turn) { return ((turn ^ turn >> 1 ^ turn >> 2) & 1) != 0; }

struct Grid {
  struct Motion {
    std::function<Square(Square)> move;
    bool is_reflection = false;
  };

  static const Grid& square();

  /// From a cell to those beside it, each with its opposite. Pieces are joined by these.
  std::vector<Square> neighbours;
  /// A group, with the identity first.
  std::vector<Motion> motions;
  /// If so, motions are linear, and a board is shifted back onto itself after each. If not, as on
  /// a torus, the shifts are among the motions.
  bool is_flat = true;
};

}  // namespace qipan
