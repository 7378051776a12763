// The baseline for counting tilings: a cell-by-cell sweep that keeps its frontiers in a hash map.
// Usage: plain_sweep ROWSxCOLS PIECES, with any number of each piece. Counts wrap at 2^128.

#include <algorithm>
#include <iostream>
#include <unordered_map>
#include <vector>

#include "board/puzzle.hpp"
#include "qipan/qipan.hpp"

namespace {

using namespace qipan;

// Bit i of a mask or a frontier is the place i steps past `at` in reading order.
std::vector<std::uint64_t> masks_at(const Puzzle& puzzle, Square at) {
  std::vector<std::uint64_t> masks;
  puzzle.for_each_placement_from(puzzle.index_of(at), [&](const Placement& placement) {
    masks.push_back(0);
    puzzle.for_each_square(placement, [&](Square square) {
      const std::size_t ahead = puzzle.reading_index(square) - puzzle.reading_index(at);
      if (ahead >= 64) throw std::runtime_error("the board is too wide");
      masks.back() |= std::uint64_t{1} << ahead;
    });
  });
  return masks;
}

Number count(const Puzzle& puzzle) {
  std::unordered_map<std::uint64_t, Number> layer{{0, 1}};
  for (Square at; at.row < puzzle.rows; ++at.row) {
    for (at.col = 0; at.col < puzzle.cols; ++at.col) {
      const std::vector<std::uint64_t> masks = masks_at(puzzle, at);
      std::unordered_map<std::uint64_t, Number> next;
      for (const auto& [frontier, ways] : layer) {
        if ((frontier & 1) != 0) {
          next[frontier >> 1] += ways;
          continue;
        }
        for (const std::uint64_t mask : masks) {
          if ((frontier & mask) == 0) next[(frontier | mask) >> 1] += ways;
        }
      }
      layer = std::move(next);
    }
  }
  return layer[0];
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("usage: plain_sweep ROWSxCOLS PIECES");
  const Puzzle puzzle = Puzzle::of(
      parse_board(argv[1]), kinds_of(parse_pieces(argv[2], Turns::Free), Turns::Free), false);
  if (std::any_of(puzzle.kinds.begin(), puzzle.kinds.end(),
                  [](const Kind& kind) { return kind.least != 0 || kind.most != kAnyNumber; })) {
    throw std::runtime_error("every piece must come in any number");
  }
  std::cout << to_string(count(puzzle.cols > puzzle.rows ? puzzle.transposed() : puzzle)) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
