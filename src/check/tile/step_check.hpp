// Judges what a step of the recursive cover says of itself.
#pragma once

#include <cstdint>

#include "board/answers.hpp"
#include "check/kernel/basics.hpp"

namespace qipan::check {

/// Rejects a step whose block, gap or cells are not those of the recursion on `board`.
void check_step(const Board& board, const ClaimedStep& step, std::vector<Cell> cells,
                std::uint64_t line);

/// A hash of which number lies on which cell, in whatever order the cells come.
struct Numbering {
  void add(Cell cell, Label label) {
    using referee::scrambled;
    sum += scrambled(scrambled(scrambled(label) + static_cast<std::uint64_t>(cell.row)) +
                     static_cast<std::uint64_t>(cell.col));
    ++cells;
  }

  std::uint64_t sum = 0;
  std::uint64_t cells = 0;
};

}  // namespace qipan::check
