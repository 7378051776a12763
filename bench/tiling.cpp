// Tiling with any pieces. Like its peers, qipan has one thread unless the row says otherwise.

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "support/holey_board.hpp"
#include "table.hpp"

namespace qipan::bench {
namespace {

Work tile_alone(const std::string& line) { return qipan_run("tile --threads 1 " + line); }

void listing_rows(Table& table) {
  table.row("Tile: write the 9356 pentomino tilings of 6 × 10",
            tile_alone("6x10 --pieces pentominoes --all"),
            plain("plain dancing links, 6 × 10", "links 6x10 pentominoes"));
  table.row("Tile: count one-sided pentominoes, 3 × 30",
            tile_alone("3x30 --pieces pentominoes --turns one-sided --count"),
            plain("plain dancing links, 3 × 30", "links 3x30 pentominoes one-sided"));
}

void finding_rows(Table& table, const std::string& file) {
  const Work slowest_seed = [] {
    Cost slowest;
    for (int seed = 0; seed < 10; ++seed) {
      const Cost cost = tile_alone(
          fmt::format("data/boards/hexomino-frame.txt --pieces hexominoes --seed {}", seed))();
      slowest = {std::max(slowest.seconds, cost.seconds),
                 std::max(slowest.megabytes, cost.megabytes)};
    }
    return slowest;
  };
  table.row("Tile: 35 hexominoes, slowest of ten seeds", slowest_seed);
  table.row("Tile: L3, 200 × 200 with holes", tile_alone("data/boards/holes-200.txt"));
  table.row("Tile: L3, 2000 × 2000 with holes", tile_alone(file), {}, [&] {
    std::ofstream(file) << test::holey_board(2000, 1);
    return Cost{};
  });
  table.row("Tile: L3, 10001 × 10001 less a cell, text", tile_alone("10001 --missing 5000,77"));
}

}  // namespace

void tiling_rows(Table& table, const std::string& file) {
  listing_rows(table);
  finding_rows(table, file);
}

}  // namespace qipan::bench
