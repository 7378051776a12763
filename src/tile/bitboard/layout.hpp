// A puzzle as the search sees it: one line of places, and the moves that cover a place first.
//
// The cells are numbered anew along the board's short side, so that dead ends show early, and with
// a blocked rim, so that no move needs a bounds test.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "board/puzzle.hpp"

namespace qipan::tiling::bitboard {

using MoveId = std::uint16_t;

/// The copies of a kind, or the bare cells.
struct Supply {
  std::size_t size = 0;
  std::size_t least = 0;
  std::size_t most = 0;     ///< No more than the area has room for.
  bool is_limited = false;  ///< Whether `most` can run out before the area does.
};

/// An orientation of a kind, or a bare cell.
struct Move {
  Form offsets;  ///< From its first place, in rising order.
  std::size_t supply = 0;
  std::uint16_t orientation = 0;
  Place lead = 0;  ///< The offset of the cell that comes first in the puzzle.
};

struct Step {
  std::size_t place = 0;
  MoveId move = 0;

  friend auto operator<=>(const Step&, const Step&) = default;
};

struct Layout {
  /// The puzzle must outlive it.
  explicit Layout(const Puzzle& puzzle);

  MoveId move_count() const { return static_cast<MoveId>(moves.size()); }
  bool is_bare(MoveId move) const { return gaps && move + 1U == moves.size(); }
  bool fits(Step step) const;
  /// In the puzzle's own places. The step is not a bare cell.
  Placement placement_of(Step step) const;

  Numbering line;
  /// The rising steps to a neighbour, apart from 1, which the search always takes for one.
  std::vector<std::size_t> strides;
  std::size_t end = 0;                ///< A free place past the board, where every tiling ends.
  std::vector<std::uint8_t> blocked;  ///< Reaches as far past `end` as any move does.
  std::size_t cells = 0;
  std::vector<Supply> supplies;  ///< By kind, and then the bare cells if there are gaps.
  std::vector<Move> moves;       ///< Required kinds first, and a bare cell last.
  std::size_t spare = 0;         ///< The cells that the least numbers of copies leave over.
  bool gaps = false;
  bool is_hopeless = false;  ///< The areas alone rule out a tiling.

 private:
  void add_supplies();
  void add_moves();

  const Puzzle& puzzle_;
};

}  // namespace qipan::tiling::bitboard
