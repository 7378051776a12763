#include "tile/pack/pack.hpp"

#include <algorithm>
#include <sstream>

#include "support/puzzles.hpp"
#include "tile/pack/local_search.hpp"
#include "tile/pack/packer.hpp"
#include "tile/pack/snags.hpp"

namespace qipan::test {
namespace {

using tiling::Packing;

Puzzle to_pack(const std::string& board, const std::string& pieces,
               const std::vector<Cell>& missing = {}) {
  Puzzle puzzle = puzzle_of(board, pieces, Turns::Free, true, missing);
  puzzle.kinds.clear();
  for (const Kind& kind : kinds_to_pack(parse_pieces(pieces), Turns::Free)) puzzle.add(kind);
  return puzzle;
}

/// Small enough to list every packing.
Puzzle pick_packing(Random& random) {
  while (true) {
    const TileProblem problem = pick_problem(random);
    if (problem.board.bounds().area() > 16) continue;
    return Puzzle::of(problem.board, kinds_to_pack(problem.pieces, problem.turns), true);
  }
}

std::optional<std::uint64_t> plain_optimum(const Puzzle& puzzle) {
  std::optional<std::uint64_t> best;
  for (const Tiling& tiling : all_tilings(puzzle)) {
    best = std::max(best.value_or(0), puzzle.area_of(tiling));
  }
  return best;
}

std::uint64_t proved_optimum(const Puzzle& puzzle) {
  const Packing packing = tiling::pack(puzzle, 0, Budget({.threads = 1}));
  EXPECT_EQ(packing.outcome.status, Status::Solved);
  EXPECT_TRUE(is_tiling(puzzle, packing.tiling));
  EXPECT_EQ(puzzle.area_of(packing.tiling), packing.covered);
  EXPECT_EQ(packing.bound, packing.covered);
  return packing.covered;
}

TEST(Pack, ProvesThePublishedOptima) {
  int rows = 0;
  for (const auto& row : data_rows("tilings.tsv")) {
    if (row[1] != "covered") continue;
    std::string board;
    std::string flag;
    std::string pieces;
    std::istringstream(row[0]) >> board >> flag >> pieces;
    EXPECT_EQ(std::to_string(proved_optimum(to_pack(board, pieces))), row[2]) << row[0];
    ++rows;
  }
  EXPECT_GE(rows, 10);
}

TEST(Pack, ReachesTheAreaOrTheColoring) {
  EXPECT_EQ(proved_optimum(to_pack("7x9", "pentominoes")), 60U);
  EXPECT_EQ(proved_optimum(to_pack("8", "pentominoes")), 60U);
  EXPECT_EQ(proved_optimum(to_pack("50", "L3")), 2499U);
  EXPECT_EQ(proved_optimum(to_pack("62", "I4")), 62U * 62 - 4);
  EXPECT_EQ(proved_optimum(to_pack("101", "O4")), 100U * 100);
  EXPECT_EQ(proved_optimum(to_pack("60", "T4")), 60U * 60);
  EXPECT_EQ(proved_optimum(to_pack("8", "domino", {{0, 0}, {7, 7}})), 60U);
  EXPECT_EQ(proved_optimum(to_pack("1x9", "L3")), 0U);
}

TEST(Pack, PacksSeparatePartsApart) {
  std::vector<Cell> walls;
  for (std::int64_t along = 0; along < 70; ++along) {
    for (std::int64_t wall = 6; wall < 70; wall += 7) {
      walls.insert(walls.end(), {{along, wall}, {wall, along}});
    }
  }
  EXPECT_EQ(proved_optimum(to_pack("70", "T4", walls)), 100U * 32);
  EXPECT_EQ(proved_optimum(to_pack("70", "T4:300", walls)), 300U * 4);
}

TEST(Pack, AgreesWithListingEveryPacking) {
  Random random(3);
  int impossible = 0;
  for (int round = 0; round < 300; ++round) {
    const Puzzle puzzle = pick_packing(random);
    const auto optimum = plain_optimum(puzzle);
    if (!optimum) {
      const Outcome outcome = tiling::pack(puzzle, 0, Budget({})).outcome;
      ASSERT_EQ(outcome.status, Status::Impossible) << round;
      ASSERT_FALSE(outcome.reason.empty());
      ++impossible;
      continue;
    }
    ASSERT_EQ(proved_optimum(puzzle), *optimum) << round;
    for (const tiling::Palette palette : tiling::palettes_for(puzzle)) {
      Effort effort = kAnyEffort;
      const auto bound = tiling::bound_by_coloring(puzzle, palette, effort, Budget({}));
      ASSERT_GE(bound.value_or(*optimum), *optimum) << round;
    }
  }
  EXPECT_GT(impossible, 5);
}

TEST(Pack, KeepsTheLeastNumbersOfCopies) {
  EXPECT_EQ(proved_optimum(to_pack("3", "I3,X5:1-2")), 5U);
  EXPECT_EQ(proved_optimum(to_pack("12", "L3,X5:6-8")), 144U);
  EXPECT_EQ(tiling::pack(to_pack("21", "O4:101-any"), 0, Budget({})).outcome.status,
            Status::Impossible);
}

TEST(Pack, GivesItsBestAndAnHonestBoundWhenStopped) {
  const Puzzle puzzle = to_pack("12", "S4");
  for (const int polls : {0, 3, 10, 30, 100}) {
    const Packing packing = tiling::pack(puzzle, 0, Budget(stop_at_poll(polls)));
    EXPECT_TRUE(is_tiling(puzzle, packing.tiling));
    EXPECT_EQ(puzzle.area_of(packing.tiling), packing.covered);
    EXPECT_GE(packing.bound, 132U);
    EXPECT_EQ(packing.outcome.status,
              packing.covered == packing.bound ? Status::Solved : Status::Stopped);
  }
  EXPECT_EQ(tiling::pack(puzzle, 0, Budget({.memory_bytes = 100})).outcome.status, Status::Stopped);
}

TEST(Pack, BoundsTheLossAlongTheEdge) {
  Effort effort = kAnyEffort;
  const auto bound = tiling::bound_by_coloring(to_pack("200", "X5"), {2, 3}, effort, Budget({}));
  EXPECT_LT(bound.value(), 200U * 200 - 100);
  EXPECT_GE(bound.value(), 200U * 196);
}

TEST(Pack, CountsOnlySnagsThatLeaveACellBare) {
  Random random(5);
  int tight = 0;
  for (int round = 0; round < 200; ++round) {
    const Puzzle puzzle = pick_packing(random);
    const auto optimum = plain_optimum(puzzle);
    if (!optimum) continue;
    tiling::Snags snags(puzzle);
    snags.look(tiling::Floor(puzzle), random, 2000, Budget({}));
    ASSERT_LE(snags.count(), puzzle.cell_count() - *optimum) << round;
    tight += snags.count() > 1 && snags.count() == puzzle.cell_count() - *optimum ? 1 : 0;
  }
  EXPECT_GT(tight, 10);
}

TEST(Pack, FindsASnagAtEachEndOfAStrip) {
  // A cell missing at 2,1 keeps L-trominoes from covering both 2,0 and the corners of a strip five
  // high, so each end of this one loses a cell. Area alone allows 147.
  const Puzzle strip = to_pack("5x30", "L3", {{2, 1}, {2, 28}});
  Random random(6);
  tiling::Snags snags(strip);
  snags.look(tiling::Floor(strip), random, kAnyEffort, Budget({}));
  EXPECT_EQ(snags.count(), 2U);
  EXPECT_EQ(proved_optimum(strip), 144U);
}

TEST(Pack, StartsFromAWallpaperAndNeverLosesGround) {
  const Puzzle puzzle = to_pack("40x43", "Y5", {{7, 9}});
  const tiling::Wallpaper wallpaper = tiling::best_wallpaper(puzzle, kAnyEffort, Budget({}));
  EXPECT_TRUE(wallpaper.is_final);
  ASSERT_TRUE(is_tiling(puzzle, wallpaper.tiling));
  const std::uint64_t first = puzzle.area_of(wallpaper.tiling);
  EXPECT_GT(first, 1500U);

  tiling::LocalSearch search(puzzle, 1);
  for (const Placement& piece : wallpaper.tiling) search.floor().lay(piece);
  for (int round = 0; round < 10; ++round) {
    const std::uint64_t before = search.floor().covered();
    search.run(puzzle.cell_count(), 2000, Budget({}));
    ASSERT_TRUE(is_tiling(puzzle, search.floor().tiling()));
    ASSERT_GE(search.floor().covered(), before);
  }
  EXPECT_GT(search.floor().covered(), first);
}

}  // namespace
}  // namespace qipan::test
