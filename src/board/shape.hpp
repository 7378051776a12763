// Pieces as sets of cells, and the ways to turn them.
#pragma once

#include <cstddef>
#include <vector>

#include "board/grid.hpp"
#include "qipan/pieces.hpp"

namespace qipan {

/// In reading order, and touching row 0 and column 0.
struct Shape {
  explicit Shape(std::vector<Square> anywhere);

  Shape moved(const Grid::Motion& motion) const;
  Shape turned(int turn) const {
    return moved(Grid::square().motions[static_cast<std::size_t>(turn)]);
  }
  /// Those that `turns` allows, each once, starting with this one.
  std::vector<Shape> orientations(Turns turns, const Grid& grid = Grid::square()) const;
  /// The same for all shapes that `turns` makes alike.
  Shape canonical(Turns turns) const;

  friend bool operator==(const Shape& a, const Shape& b) { return a.squares == b.squares; }
  friend bool operator<(const Shape& a, const Shape& b) { return a.squares < b.squares; }

  std::vector<Square> squares;
  int height = 0;
  int width = 0;
};

/// Throws `Error` unless the piece is one polyomino within the limits.
Shape shape_of(const Piece& piece);
std::vector<Cell> cells_of(const Shape& shape);

/// Every free polyomino of `size` cells, in a fixed order.
std::vector<Shape> free_polyominoes(std::size_t size);

}  // namespace qipan
