// A sweep pushes its troubles, such as a spare cell, ahead of it. They cancel only where the last
// cells meet, so what is left of a part must stay connected. The route therefore cuts the board
// into blocks, each connected and within one square, and takes them in the reverse of a
// breadth-first order. Linear but for sorting within blocks.
#include "tile/find/route.hpp"

#include <algorithm>

namespace qipan::tiling {
namespace {

class Walk {
 public:
  Walk(const Puzzle& puzzle, int side, int start, Meter& meter)
      : puzzle_(puzzle), side_(side), start_(start), meter_(meter), unseen_(puzzle.open) {}

  // Appends the part that holds `root`, last cell first.
  void add_part(Square root, std::vector<Square>& cells) {
    if (unseen_[puzzle_.index_of(root)] == 0) return;
    entrances_.assign(1, root);
    while (!entrances_.empty()) {
      doors_.swap(entrances_);
      entrances_.clear();
      for (const Square door : doors_) add_block(door, cells);
    }
  }

  Square mirrored(Square at) const { return turned(at, start_, puzzle_.rows, puzzle_.cols); }

 private:
  void add_block(Square door, std::vector<Square>& cells) {
    if (unseen_[puzzle_.index_of(door)] == 0) return;
    const Square seen_from_start = mirrored(door);
    const Square corner{seen_from_start.row / side_ * side_, seen_from_start.col / side_ * side_};
    const Box square{corner, {corner.row + side_ - 1, corner.col + side_ - 1}};
    const std::size_t first = cells.size();
    unseen_[puzzle_.index_of(door)] = 0;
    cells.push_back(door);
    for (std::size_t next = first; next < cells.size(); ++next) {
      meter_.spend(4);
      for (const Square step : puzzle_.grid->neighbours) {
        const Square at = cells[next] + step;
        if (!puzzle_.box.has(at) || unseen_[puzzle_.index_of(at)] == 0) continue;
        if (square.has(mirrored(at))) {
          unseen_[puzzle_.index_of(at)] = 0;
          cells.push_back(at);
        } else {
          entrances_.push_back(at);
        }
      }
    }
    std::sort(cells.begin() + static_cast<std::ptrdiff_t>(first), cells.end(),
              [&](Square a, Square b) {
                if (a.row != b.row) return (a.row > b.row) == ((start_ & 2) == 0);
                return (start_ & 1) == 0 ? a.col > b.col : a.col < b.col;
              });
  }

  const Puzzle& puzzle_;
  int side_;
  int start_;
  Meter& meter_;
  std::vector<std::uint8_t> unseen_;
  std::vector<Square> doors_;
  std::vector<Square> entrances_;
};

}  // namespace

Route Route::of(const Puzzle& puzzle, int side, int start, Meter& meter) {
  struct Part {
    std::size_t end = 0;
    std::size_t size = 0;
  };
  Walk walk(puzzle, side, start, meter);
  std::vector<Square> cells;
  cells.reserve(puzzle.cell_count());
  std::vector<Part> parts;
  puzzle.box.for_each([&](Square at) {
    meter.spend(1);
    const std::size_t before = cells.size();
    walk.add_part(walk.mirrored(puzzle.box.last - at), cells);
    if (cells.size() > before) parts.push_back({cells.size(), cells.size() - before});
  });
  std::stable_sort(parts.begin(), parts.end(),
                   [](const Part& a, const Part& b) { return a.size < b.size; });

  Route route{{}, std::vector<std::uint32_t>(puzzle.open.size()), {}};
  route.cells.reserve(cells.size());
  for (const Part& part : parts) {
    for (std::size_t back = 1; back <= part.size; ++back) {
      meter.spend(1);
      const Square at = cells[part.end - back];
      route.ranks[puzzle.index_of(at)] = static_cast<std::uint32_t>(route.cells.size());
      route.cells.push_back(at);
    }
    route.part_ends.push_back(route.cells.size());
  }
  return route;
}

}  // namespace qipan::tiling
