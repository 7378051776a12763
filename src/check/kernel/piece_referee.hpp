// Judges a list of L-trominoes, each given by its cells, as a cover. One bit a cell.
#pragma once

#include <array>
#include <utility>

#include "tromino.hpp"

namespace referee {

class PieceReferee {
 public:
  /// The view has fewer than 2^64 places.
  explicit PieceReferee(View view) : view_(std::move(view)) {}

  Finding add(const std::array<Spot, 3>& cells) {
    ++pieces_;
    for (const Spot cell : cells) {
      if (!view_.on_board(cell)) return {Code::OffBoard, {cell}, pieces_};
    }
    if (!is_l(cells[0], cells[1], cells[2])) {
      return {Code::NotAnL, {cells.begin(), cells.end()}, pieces_};
    }
    for (const Spot cell : cells) {
      if (view_.shows(cell) && !covered_.insert(index_of(cell))) {
        return {Code::Overlap, {cell}, pieces_};
      }
    }
    return {};
  }

  /// After the last piece.
  Finding finish() const {
    for (Spot at = view_.corner; view_.shows(at); ++at.row, at.col = view_.corner.col) {
      for (; view_.shows(at); ++at.col) {
        if (!covered_.contains(index_of(at)) && view_.on_board(at)) return {Code::Bare, {at}};
      }
    }
    return {};
  }

 private:
  std::uint64_t index_of(Spot spot) const {
    return static_cast<std::uint64_t>(spot.row - view_.corner.row) *
               static_cast<std::uint64_t>(view_.width) +
           static_cast<std::uint64_t>(spot.col - view_.corner.col);
  }

  View view_;
  NumberSet covered_;
  std::uint64_t pieces_ = 0;
};

}  // namespace referee
