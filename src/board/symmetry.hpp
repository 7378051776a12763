// The motions of its grid that keep a puzzle.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "board/puzzle.hpp"

namespace qipan {

/// It keeps both the cells and the allowed pieces. It may exchange kinds, as a reflection does with
/// one-sided pieces and their mirror images.
class Symmetry {
 public:
  /// The identity comes first. The puzzle must outlive them.
  static std::vector<Symmetry> all_of(const Puzzle& puzzle);

  Square operator()(Square square) const { return motion_->move(square) + shift_; }
  Place operator()(Place cell) const {
    return cells_.empty() ? puzzle_->index_of((*this)(puzzle_->square_at(cell))) : cells_[cell];
  }
  Placement operator()(Placement piece) const {
    if (!puzzle_->grid->is_flat) return image_of(piece);
    const Placement image = forms_[piece.kind][piece.orientation];
    return {image.kind, image.orientation, (*this)(piece.first + image.first)};
  }
  std::uint16_t kind_of(std::size_t kind) const { return forms_[kind].front().kind; }

 private:
  using Owners = std::map<Shape, Placement>;

  bool map_cells();
  bool map_pieces();
  Placement image_of(Placement piece) const;

  const Puzzle* puzzle_ = nullptr;
  const Grid::Motion* motion_ = nullptr;
  Square shift_{};
  std::shared_ptr<const Owners> owners_;
  std::vector<Place> cells_;  // the images by place, on a small board
  // By kind and orientation: the image, with the offset of the cell that becomes its first.
  std::vector<std::vector<Placement>> forms_;
};

}  // namespace qipan
