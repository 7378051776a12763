// The solvers on grids that only this file knows, against published counts and the slow twin.

#include <algorithm>
#include <array>

#include "board/symmetry.hpp"
#include "support/puzzles.hpp"
#include "tile/bitboard/bitboard.hpp"
#include "tile/choose_finder.hpp"
#include "tile/frontier/frontier.hpp"
#include "tile/pack/pack.hpp"
#include "tile/refute/refute.hpp"

namespace qipan::test {
namespace {

using namespace tiling;

// Axial coordinates. Without every third hexagon, the others are the grid of triangles.
Grid hex_grid() {
  Grid grid{{{-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}}, {}};
  for (int turn = 0; turn < 12; ++turn) {
    const auto move = [turn](Square at) {
      for (int sixth = 0; sixth < turn % 6; ++sixth) at = {at.row + at.col, -at.row};
      return turn < 6 ? at : Square{at.col, at.row};
    };
    grid.motions.push_back({move, turn >= 6});
  }
  return grid;
}

// Rows from one layer to the next, for solids up to 5 a side in any position.
constexpr int kPitch = 11;

Square cube_at(int layer, int row, int col) { return {layer * kPitch + row, col}; }

Grid cube_grid() {
  Grid grid{{{-kPitch, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, 0}, {kPitch, 0}}, {}};
  std::array<std::size_t, 3> axes{0, 1, 2};
  do {
    for (int flips = 0; flips < 8; ++flips) {
      const auto move = [axes, flips](Square at) {
        const int layer = (at.row + kPitch / 2) / kPitch;
        const std::array from{layer, at.row - layer * kPitch, at.col};
        const auto to = [&](std::size_t i) {
          return ((flips >> i & 1) != 0 ? -1 : 1) * from.at(axes.at(i));
        };
        return cube_at(to(0), to(1), to(2));
      };
      grid.motions.push_back({move, is_reflection(flips) != ((axes[0] + 1) % 3 != axes[1])});
    }
  } while (std::next_permutation(axes.begin(), axes.end()));
  return grid;
}

Grid torus_grid(int rows, int cols) {
  Grid grid{Grid::square().neighbours, {}, false};
  grid.neighbours.insert(grid.neighbours.end(),
                         {{1 - rows, 0}, {0, 1 - cols}, {0, cols - 1}, {rows - 1, 0}});
  for (int turn = 0; turn < (rows == cols ? kTurnCount : 4); ++turn) {
    Box::of_size(rows, cols).for_each([&](Square shift) {
      const auto move = [=](Square at) {
        const Square image = turned(at, turn, rows, cols) + shift;
        return Square{image.row % rows, image.col % cols};
      };
      grid.motions.push_back({move, is_reflection(turn)});
    });
  }
  return grid;
}

using Squares = std::vector<Square>;

Kind kind_on(const Grid& grid, const Squares& cells, std::uint64_t least = 0,
             std::uint64_t most = kAnyNumber, Turns turns = Turns::Free) {
  return {"piece", Shape(cells).orientations(turns, grid), least, most};
}

template <class Has>
Puzzle puzzle_on(const Grid& grid, int rows, int cols, Has has, std::vector<Kind> kinds) {
  Puzzle puzzle(rows, cols, std::move(kinds), false, grid);
  puzzle.box.for_each([&](Square at) { puzzle.open[puzzle.index_of(at)] = has(at) ? 1 : 0; });
  return puzzle;
}

Puzzle hex_triangle(const Grid& grid, int side, std::vector<Kind> kinds) {
  return puzzle_on(
      grid, side, side, [&](Square at) { return at.row + at.col < side; }, std::move(kinds));
}

Puzzle solid(const Grid& grid, int layers, int rows, int cols, std::vector<Kind> kinds) {
  return puzzle_on(
      grid, layers * kPitch, cols, [&](Square at) { return at.row % kPitch < rows; },
      std::move(kinds));
}

Puzzle whole(const Grid& grid, int rows, int cols, std::vector<Kind> kinds) {
  return Puzzle::of(Board(rows, cols), std::move(kinds), false, grid);
}

void expect_count(const Puzzle& puzzle, bool distinct, std::uint64_t expected) {
  const Budget budget({.threads = 1});
  EXPECT_EQ(count_by_bitboard(puzzle, distinct, {}, {}, budget).count, expected);
  EXPECT_EQ(count_by_frontier(puzzle, distinct, {}, {}, budget).value().count, expected);
}

void expect_every_finder(const Puzzle& puzzle, bool exists) {
  for (const Method method : {Method::Auto, Method::Bitboard, Method::Fewest, Method::Sat,
                              Method::Bands, Method::Frontier}) {
    const Finding finding = find_tiling(puzzle, method, 0, Budget({.threads = 1})).finding;
    ASSERT_EQ(finding.is, exists ? Finding::Is::Found : Finding::Is::Refuted);
    EXPECT_TRUE(!exists || is_tiling(puzzle, finding.tiling));
  }
}

std::uint64_t most_covered(Puzzle puzzle) {
  puzzle.gaps = true;
  const Packing packing = pack(puzzle, 0, Budget({.threads = 1}));
  if (packing.outcome.status == Status::Impossible) return kAnyNumber;
  EXPECT_EQ(packing.outcome.status, Status::Solved);
  EXPECT_TRUE(is_tiling(puzzle, packing.tiling));
  return puzzle.area_of(packing.tiling);
}

const Squares kPair{{0, 0}, {0, 1}};
const Squares kBar{{0, 0}, {0, 1}, {0, 2}};
const Squares kBend{{0, 0}, {0, 1}, {1, 0}};  // on hexagons, a triangle

TEST(Grids, TheSomaCubeHas240Solutions) {
  const Grid grid = cube_grid();
  std::vector<Kind> soma{kind_on(grid, kBend, 1, 1)};
  for (const Square fourth : {cube_at(0, 0, 2), cube_at(0, 0, -1), cube_at(0, 1, -1),
                              cube_at(1, 0, 0), cube_at(1, 0, 1), cube_at(1, 1, 0)}) {
    soma.push_back(kind_on(grid, {{0, 0}, {0, 1}, {1, 0}, fourth}, 1, 1, Turns::OneSided));
  }
  const Puzzle cube = solid(grid, 3, 3, 3, soma);
  EXPECT_EQ(Symmetry::all_of(cube).size(), 48U);
  expect_count(cube, false, 11520);
  expect_count(cube, true, 240);
  expect_every_finder(cube, true);
}

TEST(Grids, DominoesFillSolids) {
  const Grid grid = cube_grid();
  expect_count(solid(grid, 2, 3, 3, {kind_on(grid, kPair)}), false, 229);
  expect_count(solid(grid, 2, 2, 2, {kind_on(grid, kPair)}), true, 2);
  const Puzzle cube = solid(grid, 4, 4, 4, {kind_on(grid, kPair)});
  EXPECT_EQ(count_by_frontier(cube, false, {}, {}, Budget({})).value().count, 5051532105);
  EXPECT_EQ(most_covered(solid(grid, 3, 3, 3, {kind_on(grid, kPair)})), 26U);
  // Six slabs of 1 x 2 x 2 are the most in a cube of side 3 (Slothouber and Graatsma).
  const Squares slab{{0, 0}, {0, 1}, {1, 0}, {1, 1}};
  EXPECT_EQ(most_covered(solid(grid, 3, 3, 3, {kind_on(grid, slab)})), 24U);
}

// Conway and Lagarias: triangles tile those of side 0, 2, 9 or 11 modulo 12, and bars none.
TEST(Grids, HexagonsInATriangle) {
  const Grid grid = hex_grid();
  for (const int side : {2, 3, 5, 6, 8, 9, 11, 12}) {
    SCOPED_TRACE(side);
    expect_every_finder(hex_triangle(grid, side, {kind_on(grid, kBend)}), side == 2 || side > 8);
    expect_count(hex_triangle(grid, side, {kind_on(grid, kBar)}), false, 0);
  }
  EXPECT_EQ(Symmetry::all_of(hex_triangle(grid, 9, {kind_on(grid, kBend)})).size(), 6U);
  EXPECT_EQ(most_covered(hex_triangle(grid, 8, {kind_on(grid, kBend)})), 33U);
}

// MacMahon's numbers of plane partitions in a box.
TEST(Grids, LozengesTileAHexagonOfTriangles) {
  const Grid grid = hex_grid();
  const auto hexagon = [&](int side) {
    const auto has = [side](Square square) {
      const auto [a, b] = square - Square{2 * side, 2 * side};
      return (a - b) % 3 != 0 &&
             std::max({std::abs(a - b), std::abs(2 * a + b), std::abs(a + 2 * b)}) < 3 * side;
    };
    return puzzle_on(grid, 4 * side + 1, 4 * side + 1, has, {kind_on(grid, kPair)});
  };
  expect_count(hexagon(3), false, 980);
  expect_count(hexagon(4), false, 232848);
  expect_count(hexagon(2), true, 6);
}

TEST(Grids, DominoesTileATorus) {
  const Grid small = torus_grid(4, 4);
  expect_count(whole(small, 4, 4, {kind_on(small, kPair)}), false, 272);
  const Grid large = torus_grid(6, 6);
  const Puzzle torus = whole(large, 6, 6, {kind_on(large, kPair)});
  EXPECT_EQ(Symmetry::all_of(torus).size(), 8U * 36);
  expect_count(torus, false, 90176);
  // Crosses tile the plane with a period of 5, and no rectangle.
  const Grid five = torus_grid(5, 5);
  const Puzzle crosses =
      whole(five, 5, 5, {kind_on(five, {{0, 1}, {1, 0}, {1, 1}, {1, 2}, {2, 1}})});
  expect_count(crosses, false, 10);
  expect_count(crosses, true, 1);
  expect_every_finder(crosses, true);
}

TEST(Grids, RefutersGiveTheirReasons) {
  const Budget budget({});
  const Grid hex = hex_grid();
  Puzzle cut = hex_triangle(hex, 6, {kind_on(hex, kPair)});
  for (const Square at : {Square{0, 2}, {1, 1}, {2, 0}}) cut.open[cut.index_of(at)] = 0;
  EXPECT_EQ(refute_by_pocket(cut, budget).value().proof.cells,
            (std::vector<Cell>{{0, 0}, {0, 1}, {1, 0}}));

  const Grid cubes = cube_grid();
  Puzzle cube = solid(cubes, 4, 4, 4, {kind_on(cubes, kBar)});
  cube.open[cube.index_of(cube_at(1, 1, 1))] = 0;
  EXPECT_TRUE(refute_by_coloring(cube, kAnyEffort, budget));

  const Grid torus = torus_grid(6, 6);
  Puzzle mutilated = whole(torus, 6, 6, {kind_on(torus, kPair)});
  for (const Square at : {Square{0, 0}, {3, 3}}) mutilated.open[mutilated.index_of(at)] = 0;
  EXPECT_TRUE(has(refute_by_coloring(mutilated, kAnyEffort, budget).value().reason.english,
                  "18 cells of one colour and 16 of the other"));
}

// Up to three different pieces, each grown from a cell by random steps.
std::vector<Kind> pick_kinds(const Grid& grid, const Squares& steps, Random& random) {
  const Turns turns = random.coin() ? Turns::Free : Turns::OneSided;
  std::vector<Kind> kinds;
  for (int tries = 0; tries < 3; ++tries) {
    Squares cells(1);
    for (std::uint64_t more = random.below(4); more > 0; --more) {
      cells.push_back(cells[random.below(cells.size())] + steps[random.below(steps.size())]);
    }
    const Shape shape(cells);
    const auto has_it = [&](const Kind& kind) {
      return std::ranges::count(kind.orientations, shape) > 0;
    };
    if (std::ranges::any_of(kinds, has_it)) continue;
    const std::uint64_t least = random.below(3) / 2;
    const bool is_limited = shape.squares.size() == 1 || random.below(3) == 0;
    kinds.push_back(
        kind_on(grid, cells, least, is_limited ? 1 + random.below(2) : kAnyNumber, turns));
  }
  return kinds;
}

TEST(Grids, EveryMethodAgreesWithTheSlowTwin) {
  const Grid hex = hex_grid();
  const Grid cubes = cube_grid();
  const Grid torus = torus_grid(4, 4);
  Random random(1);
  std::array<int, 2> verdicts{};
  for (int round = 0; round < 240 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    Puzzle puzzle = round % 4 == 0   ? hex_triangle(hex, 4, pick_kinds(hex, hex.neighbours, random))
                    : round % 4 == 1 ? whole(hex, 3, 4, pick_kinds(hex, hex.neighbours, random))
                    : round % 4 == 2
                        ? solid(cubes, 3, 2, 2, pick_kinds(cubes, cubes.neighbours, random))
                        : whole(torus, 4, 4, pick_kinds(torus, Grid::square().neighbours, random));
    // Holes keep the torus small enough to list.
    for (std::uint64_t holes = round % 4 == 3 ? 6 : 3 * random.below(2); holes > 0;) {
      holes -= std::exchange(puzzle.open[random.below(puzzle.places)], 0);
    }
    const std::vector<Tiling> tilings = all_tilings(puzzle);
    ++verdicts.at(tilings.empty() ? 0 : 1);
    expect_count(puzzle, false, tilings.size());
    expect_count(puzzle, true, count_classes(puzzle, tilings));
    expect_every_finder(puzzle, !tilings.empty());

    puzzle.gaps = true;
    const std::vector<Tiling> packings = all_tilings(puzzle);
    expect_count(puzzle, true, count_classes(puzzle, packings));
    std::uint64_t most = packings.empty() ? kAnyNumber : 0;
    for (const Tiling& packing : packings) most = std::max(most, puzzle.area_of(packing));
    EXPECT_EQ(most_covered(puzzle), most);
  }
  EXPECT_GT(std::ranges::min(verdicts), 40);
}

}  // namespace
}  // namespace qipan::test
