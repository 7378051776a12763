#include "board/grid.hpp"

namespace qipan {

const Grid& Grid::square() {
  static const Grid kSquare = [] {
    Grid grid{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}, {}};
    for (int turn = 0; turn < kTurnCount; ++turn) {
      grid.motions.push_back(
          {[turn](Square at) { return turned(at, turn, 1, 1); }, is_reflection(turn)});
    }
    return grid;
  }();
  return kSquare;
}

}  // namespace qipan
