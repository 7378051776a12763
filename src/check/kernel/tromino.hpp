// The part of a board under review, and what an L-tromino is.
#pragma once

#include "basics.hpp"

namespace referee {

struct View {
  Spot corner;
  std::int64_t height;
  std::int64_t width;
  SpotTest on_board;  ///< For the whole board, in or out of view.

  bool shows(Spot spot) const {
    return spot.row >= corner.row && spot.row - corner.row < height && spot.col >= corner.col &&
           spot.col - corner.col < width;
  }
};

/// Three different cells of one 2 x 2 square.
inline bool is_l(Spot a, Spot b, Spot c) {
  const auto spread = [](std::int64_t x, std::int64_t y, std::int64_t z) {
    return std::max({x, y, z}) - std::min({x, y, z});
  };
  return spread(a.row, b.row, c.row) == 1 && spread(a.col, b.col, c.col) == 1 && !(a == b) &&
         !(a == c) && !(b == c);
}

/// Tells Ls apart by the sums of their rows and columns, on boards of under 2^28 columns.
inline std::uint64_t l_code(Spot a, Spot b, Spot c) {
  const auto sum = [](std::int64_t x, std::int64_t y, std::int64_t z) {
    return static_cast<std::uint64_t>(x) + static_cast<std::uint64_t>(y) +
           static_cast<std::uint64_t>(z);
  };
  return (sum(a.row, b.row, c.row) << 30) + sum(a.col, b.col, c.col);
}

/// Whether one or two cells can be made an L with cells of the board that are out of view.
inline bool completes_out_of_view(const std::vector<Spot>& cells, const View& view) {
  std::vector<Spot> hidden;
  for (std::int64_t down = -1; down <= 1; ++down) {
    for (std::int64_t across = -1; across <= 1; ++across) {
      const Spot near{cells[0].row + down, cells[0].col + across};
      if (!view.shows(near) && view.on_board(near)) hidden.push_back(near);
    }
  }
  for (const Spot second : hidden) {
    for (const Spot third : hidden) {
      if (is_l(cells[0], cells.size() == 2 ? cells[1] : second, third)) return true;
    }
  }
  return false;
}

}  // namespace referee
