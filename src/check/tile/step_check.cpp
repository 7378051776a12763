// Judges what a step of the recursive cover says of itself.

#include <algorithm>
#include <bit>

#include "check/tile/list_check.hpp"
#include "messages/methods.hpp"
#include "messages/tile.hpp"

namespace qipan::check {
namespace {

// Quadrants are numbered in reading order.
std::size_t quadrant_of(const Window& block, Cell cell) {
  const std::int64_t half = block.width / 2;
  return (cell.row >= block.top + half ? 2U : 0U) + (cell.col >= block.left + half ? 1U : 0U);
}

std::vector<Cell> centre_of(const Window& block) {
  const std::int64_t row = block.top + block.width / 2;
  const std::int64_t col = block.left + block.width / 2;
  return {{row - 1, col - 1}, {row - 1, col}, {row, col - 1}, {row, col}};
}

}  // namespace

void check_step(const Board& board, const ClaimedStep& step, std::vector<Cell> cells,
                std::uint64_t line) {
  Window block = board.bounds();
  if (block.height != block.width || block.area() - board.cell_count() != 1 ||
      !std::has_single_bit(static_cast<std::uint64_t>(block.width))) {
    reject("wrong_step", msg::steps_need_recursion(), line);
  }
  Cell gap{board.gaps().front().row, board.gaps().front().left};
  std::int64_t depth = 0;
  for (; block.width > std::max<std::int64_t>(step.block.width, 2); ++depth) {
    const std::size_t quadrant = quadrant_of(block, {step.block.top, step.block.left});
    if (quadrant != quadrant_of(block, gap)) gap = centre_of(block)[quadrant];
    const std::int64_t half = block.width / 2;
    block = {block.top + (quadrant >= 2 ? half : 0), block.left + (quadrant % 2 == 1 ? half : 0),
             half, half};
  }
  const std::size_t quadrant = quadrant_of(block, gap);
  std::vector<Cell> tromino = centre_of(block);
  tromino.erase(tromino.begin() + static_cast<std::ptrdiff_t>(quadrant));
  std::ranges::sort(cells);
  if (step.block != block || step.depth.value_or(depth) != depth || step.gap != gap ||
      step.gap_quadrant != static_cast<Quadrant>(quadrant) || cells != tromino) {
    reject("wrong_step",
           msg::wrong_step(block.width, Cell{block.top, block.left}, depth, gap,
                           msg::quadrant_names.at(quadrant)(), tromino),
           line, cells);
  }
}

}  // namespace qipan::check
