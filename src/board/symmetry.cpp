#include "board/symmetry.hpp"

#include <algorithm>

namespace qipan {
namespace {

// A table spares each image a division. Past this, a rough choice, it would only take memory:
// nothing lists the tilings of such a board.
constexpr Place kMostPlacesToTabulate = 1 << 16;

// The first and last cell of each row. A linear motion's first image comes from one of them.
std::vector<Square> row_ends(const Puzzle& puzzle) {
  std::vector<Square> ends;
  for (int row = 0; row < puzzle.rows; ++row) {
    Square left{row, 0};
    Square right{row, puzzle.cols - 1};
    while (left < right && !puzzle.has(left)) ++left.col;
    while (left < right && !puzzle.has(right)) --right.col;
    if (puzzle.has(left)) ends.insert(ends.end(), {left, right});
  }
  return ends;
}

// The square whose image comes first in reading order.
const Square& leader_among(const std::vector<Square>& squares, const Grid::Motion& motion) {
  return *std::ranges::min_element(squares, {}, std::cref(motion.move));
}

}  // namespace

std::vector<Symmetry> Symmetry::all_of(const Puzzle& puzzle) {
  const auto owners = std::make_shared<Owners>();
  puzzle.for_each_form(0, [&](Placement owner) { owners->emplace(puzzle.shape_of(owner), owner); });
  const std::vector<Square> ends = row_ends(puzzle);
  std::vector<Symmetry> found;
  for (const Grid::Motion& motion : puzzle.grid->motions) {
    Symmetry next;
    next.puzzle_ = &puzzle;
    next.motion_ = &motion;
    next.owners_ = owners;
    if (puzzle.grid->is_flat && !ends.empty()) {
      next.shift_ = ends.front() - motion.move(leader_among(ends, motion));
    }
    if (next.map_cells() && next.map_pieces()) found.push_back(std::move(next));
  }
  return found;
}

bool Symmetry::map_cells() {
  const Puzzle& puzzle = *puzzle_;
  if (puzzle.places <= kMostPlacesToTabulate) cells_.resize(puzzle.places);
  for (Square at; at.row < puzzle.rows; ++at.row) {
    for (at.col = 0; at.col < puzzle.cols; ++at.col) {
      if (!puzzle.has(at)) continue;
      const Square image = (*this)(at);
      if (!puzzle.has(image)) return false;
      if (!cells_.empty()) cells_[puzzle.index_of(at)] = puzzle.index_of(image);
    }
  }
  return true;
}

bool Symmetry::map_pieces() {
  for (const Kind& kind : puzzle_->kinds) {
    std::vector<Placement>& images = forms_.emplace_back();
    for (const Shape& shape : kind.orientations) {
      const auto owner = owners_->find(shape.moved(*motion_));
      if (owner == owners_->end()) return false;
      const Kind& image = puzzle_->kinds[owner->second.kind];
      if (image.least != kind.least || image.most != kind.most) return false;
      images.push_back(owner->second);
      images.back().first =
          puzzle_->offset_of(leader_among(shape.squares, *motion_) - shape.squares.front());
    }
  }
  return true;
}

// Where the grid is not flat, the image's orientation depends on where the piece lies.
Placement Symmetry::image_of(Placement piece) const {
  std::vector<Square> squares;
  puzzle_->for_each_square(piece, [&](Square at) { squares.push_back((*this)(at)); });
  const Place first = puzzle_->index_of(std::ranges::min(squares));
  const Placement owner = owners_->at(Shape(std::move(squares)));
  return {owner.kind, owner.orientation, first};
}

}  // namespace qipan
