// Numbers the squares of a box along one line, so that the searches need no geometry.
//
// Each row ends in a few places that are no squares, as many as a step to a neighbour can cross. A
// neighbour or a piece is then a fixed offset or list of offsets, and whatever would leave the box
// at its side meets one of those places.
#pragma once

#include <cstdint>
#include <vector>

#include "board/shape.hpp"

namespace qipan {

/// A place on the line, or the offset between two; sums wrap, so an offset may lead backwards.
using Place = std::uint32_t;

/// The places of a shape, from its first: 0 and then rising.
using Form = std::vector<Place>;

class Numbering {
 public:
  struct Style {
    bool by_columns;
    bool has_rim;  ///< Places before and after the box, so that no step leaves the line.
  };

  /// The grid must outlive it.
  explicit Numbering(Box area = {}, const Grid& of = Grid::square(), Style style = {});

  Place offset_of(Square step) const {
    return static_cast<Place>(step.row) * down_ + static_cast<Place>(step.col) * across_;
  }
  Place index_of(Square at) const { return origin_ + offset_of(at); }
  Square square_at(Place place) const {
    const auto line = static_cast<int>((place - rim) / stride_);
    const auto along = static_cast<int>((place - rim) % stride_);
    return box.first + (across_ == 1 ? Square{line, along} : Square{along, line});
  }
  Cell cell_at(Place place) const {
    const Square at = square_at(place);
    return {at.row, at.col};
  }
  /// Where a square stands in a plain array of the box, row by row.
  std::size_t reading_index(Square at) const {
    const int index = (at.row - box.first.row) * cols + at.col - box.first.col;
    return static_cast<std::size_t>(index);
  }
  /// 1 or -1, as on a chessboard.
  static int shade_of(Square at) { return (at.row + at.col) % 2 == 0 ? 1 : -1; }

  bool has_room_for(const Shape& shape) const {
    return shape.height <= rows && shape.width <= cols;
  }
  /// A shape without room gets offsets that lead off the line.
  Form offsets_of(const Shape& shape) const;

  const Grid* grid;
  Box box;
  int rows;
  int cols;
  std::vector<Place> steps;  ///< To the neighbours, from the farthest back to the farthest ahead.
  Place rim = 0;
  Place places = 0;  ///< The length of the line.

 private:
  Place stride_;
  Place down_;
  Place across_;
  Place origin_;
};

}  // namespace qipan
