#include "board/shape.hpp"

#include <algorithm>
#include <set>

#include "messages/pieces.hpp"

namespace qipan {
namespace {

bool has(const std::vector<Square>& squares, Square square) {
  return std::find(squares.begin(), squares.end(), square) != squares.end();
}

bool is_connected(const std::vector<Square>& squares) {
  std::vector<Square> reached{squares.front()};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Square step : Grid::square().neighbours) {
      const Square near = reached[next] + step;
      if (has(squares, near) && !has(reached, near)) reached.push_back(near);
    }
  }
  return reached.size() == squares.size();
}

}  // namespace

Shape::Shape(std::vector<Square> anywhere) : squares(std::move(anywhere)) {
  std::sort(squares.begin(), squares.end());
  squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
  if (squares.empty()) return;
  Square corner = squares.front();
  for (const Square square : squares) corner.col = std::min(corner.col, square.col);
  for (Square& square : squares) {
    square = square - corner;
    height = square.row + 1;
    width = std::max(width, square.col + 1);
  }
}

Shape Shape::moved(const Grid::Motion& motion) const {
  std::vector<Square> images = squares;
  for (Square& square : images) square = motion.move(square);
  return Shape(std::move(images));
}

std::vector<Shape> Shape::orientations(Turns turns, const Grid& grid) const {
  if (turns == Turns::Fixed) return {*this};
  std::vector<Shape> found;
  for (const Grid::Motion& motion : grid.motions) {
    if (turns == Turns::OneSided && motion.is_reflection) continue;
    Shape shape = moved(motion);
    if (std::find(found.begin(), found.end(), shape) == found.end())
      found.push_back(std::move(shape));
  }
  return found;
}

Shape Shape::canonical(Turns turns) const {
  const std::vector<Shape> all = orientations(turns);
  return *std::min_element(all.begin(), all.end());
}

Shape shape_of(const Piece& piece) {
  if (piece.cells.empty() || piece.cells.size() > kMaxPieceCells) {
    throw Error(msg::bad_piece_size(piece.name, piece.cells.size(), kMaxPieceCells));
  }
  const Cell first = piece.cells.front();
  const auto offset = [&](std::int64_t from, std::int64_t to) {
    const Number apart =
        static_cast<Number>(std::max(from, to)) - static_cast<Number>(std::min(from, to));
    if (apart >= kMaxPieceCells) throw Error(msg::piece_in_parts(piece.name));
    return static_cast<int>(to - from);
  };
  std::vector<Square> squares;
  squares.reserve(piece.cells.size());
  for (const Cell cell : piece.cells)
    squares.push_back({offset(first.row, cell.row), offset(first.col, cell.col)});
  Shape shape(std::move(squares));
  if (!is_connected(shape.squares)) throw Error(msg::piece_in_parts(piece.name));
  return shape;
}

std::vector<Cell> cells_of(const Shape& shape) {
  std::vector<Cell> cells;
  cells.reserve(shape.squares.size());
  for (const Square square : shape.squares) cells.push_back({square.row, square.col});
  return cells;
}

std::vector<Shape> free_polyominoes(std::size_t size) {
  std::set<Shape> shapes{Shape(std::vector<Square>(1))};
  for (std::size_t cells = 1; cells < size; ++cells) {
    std::set<Shape> larger;
    for (const Shape& shape : shapes) {
      for (const Square square : shape.squares) {
        for (const Square step : Grid::square().neighbours) {
          if (has(shape.squares, square + step)) continue;
          std::vector<Square> grown = shape.squares;
          grown.push_back(square + step);
          larger.insert(Shape(std::move(grown)).canonical(Turns::Free));
        }
      }
    }
    shapes = std::move(larger);
  }
  return {shapes.begin(), shapes.end()};
}

}  // namespace qipan
