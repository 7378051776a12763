// Turns a search's placements into a result.
#pragma once

#include "board/puzzle.hpp"
#include "qipan/tile.hpp"

namespace qipan::tiling {

/// The numbers of a whole board, row by row.
std::shared_ptr<const NumberGrid> held_numbers(std::vector<std::uint32_t> numbers,
                                               std::int64_t cols);

/// Sets the result's numbers, kinds and totals. Pieces are numbered in the reading order of their
/// first cells; kinds past those that the result names stand for bare cells.
void hold(const Puzzle& puzzle, const Tiling& tiling, TileResult& result);

class HeldCover;

/// As `hold`, for a stream of tilings of which none is kept: each overwrites the one before.
/// Copy it only before its first tiling.
class Slate {
 public:
  Slate(const Puzzle& puzzle, TileResult blank) : puzzle_(puzzle), result_(std::move(blank)) {}

  TileResult& hold(const Tiling& tiling);

 private:
  const Puzzle& puzzle_;
  TileResult result_;
  std::shared_ptr<HeldCover> cover_;
  std::vector<std::uint32_t> number_of_;
};

}  // namespace qipan::tiling
