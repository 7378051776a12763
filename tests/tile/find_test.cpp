#include "tile/find/find.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include "engines/sat.hpp"
#include "support/holey_board.hpp"
#include "support/puzzles.hpp"
#include "tile/choose_finder.hpp"

namespace qipan::test {
namespace {

using namespace tiling;
using Is = Finding::Is;
using Find = Finding (*)(const Puzzle&, std::uint64_t, Effort, const Budget&);

template <Method kOnly>
Finding by_method(const Puzzle& puzzle, std::uint64_t seed, Effort effort, const Budget& budget) {
  const Rounds rounds{kOnly == Method::Auto ? 4000 : effort, effort};
  return race(finders_for(puzzle, seed, budget, kOnly), rounds).finding;
}

constexpr Find kByFewest = by_method<Method::Fewest>;
constexpr Find kBySat = by_method<Method::Sat>;
constexpr Find kByBands = by_method<Method::Bands>;
constexpr Find kByTurns = by_method<Method::Auto>;
constexpr std::array kMethods{kByFewest, kBySat, kByBands, kByTurns};
constexpr Effort kSecond = 1'000'000;

testing::AssertionResult tiles(Find find, const Puzzle& puzzle, std::uint64_t seed = 0) {
  const Finding finding = find(puzzle, seed, 5 * kSecond, Budget({}));
  if (finding.is != Is::Found) return testing::AssertionFailure() << "no tiling was found";
  return is_tiling(puzzle, finding.tiling);
}

Puzzle drawn(const std::string& drawing, const std::string& pieces) {
  StringInput input(drawing);
  return Puzzle::of(read_board(input), kinds_of(parse_pieces(pieces, Turns::Free), Turns::Free),
                    false);
}

TEST(Find, EveryMethodAgreesWithTryingEverything) {
  Random random(1);
  for (std::uint64_t round = 0; round < 800; ++round) {
    const Puzzle puzzle = pick_puzzle(random);
    const bool exists = !all_tilings(puzzle).empty();
    for (const Find find : kMethods) {
      if (exists) {
        ASSERT_TRUE(tiles(find, puzzle, round)) << round;
      } else {
        ASSERT_EQ(find(puzzle, round, kAnyEffort, Budget({})).is, Is::Refuted) << round;
      }
    }
  }
}

// Beyond the slow twin, where windows are smaller than the board and searches restart.
TEST(Find, MethodsAgreeOnMiddlingBoards) {
  Random random(2);
  constexpr std::array kPieces{"L3", "L3,O4:2", "T4,L4", "I3,monomino:0-2", "L4,domino:0-3", "P5"};
  std::array<int, 3> verdicts{};
  for (std::uint64_t round = 0; round < 72; ++round) {
    std::vector<Cell> missing(random.below(14));
    for (Cell& cell : missing) cell = {pick(random, 5), pick(random, 16)};
    const Puzzle puzzle =
        puzzle_of("5x16", kPieces.at(round % kPieces.size()), Turns::Free, false, missing);
    const Is is = kBySat(puzzle, round, kAnyEffort, Budget({})).is;
    ++verdicts.at(static_cast<std::size_t>(is));
    for (const Find find : {kByFewest, kByBands}) {
      const Finding finding = find(puzzle, round, kAnyEffort, Budget({}));
      ASSERT_EQ(finding.is, is) << round;
      ASSERT_TRUE(is != Is::Found || is_tiling(puzzle, finding.tiling)) << round;
    }
  }
  EXPECT_GT(std::min(verdicts[0], verdicts[1]), 5);
}

TEST(Find, CoversNoCellsWithNoPieces) {
  for (const Find find : kMethods) {
    EXPECT_TRUE(tiles(find, puzzle_of("1", "L3", Turns::Free, false, {{0, 0}})));
    const Puzzle short_of_one = puzzle_of("1", "L3:1", Turns::Free, false, {{0, 0}});
    EXPECT_EQ(find(short_of_one, 0, kAnyEffort, Budget({})).is, Is::Refuted);
  }
}

TEST(Find, RepeatsItselfAndKeepsItsLimits) {
  const Puzzle easy = puzzle_of("14x15", "L3,T4");
  const Puzzle hard = puzzle_of("30x30", "T4");
  for (const Find find : kMethods) {
    EXPECT_EQ(find(easy, 7, kAnyEffort, Budget({})).tiling,
              find(easy, 7, kAnyEffort, Budget({})).tiling);
    EXPECT_EQ(find(hard, 0, 0, Budget({})).is, Is::Open);
    EXPECT_EQ(find(hard, 0, 500, Budget({})).is, Is::Open);
    EXPECT_THROW(find(hard, 0, kAnyEffort, Budget(stop_at_poll(1))), Stopped);
    EXPECT_THROW(find(hard, 0, kAnyEffort, Budget({.memory_bytes = 1000})), Stopped);
  }
}

TEST(FindByFewest, SolvesJigsaws) {
  const Puzzle frame = puzzle_of("boards/hexomino-frame.txt", "hexominoes");
  for (std::uint64_t seed = 0; seed < 10; ++seed) EXPECT_TRUE(tiles(kByFewest, frame, seed));
  EXPECT_TRUE(tiles(kByFewest, puzzle_of("3x20", "pentominoes")));
  EXPECT_TRUE(tiles(kByFewest, puzzle_of("8x8", "pentominoes", Turns::Free, true)));
}

TEST(FindByBands, CoversBoardsWithHoles) {
  for (const char* pieces : {"L3", "tetrominoes:any", "T4,domino", "P5", "L3,O4:3"}) {
    EXPECT_TRUE(tiles(kByBands, puzzle_of("boards/holes-200.txt", pieces))) << pieces;
  }
  for (const std::size_t side : {8U, 19U, 20U, 21U, 100U, 302U}) {
    EXPECT_TRUE(tiles(kByBands, drawn(holey_board(side, side), "L3"))) << side;
  }
}

TEST(FindByBands, CoversLargeRectangles) {
  const std::vector<std::pair<std::string, std::string>> cases{{"101x99", "I3"},
                                                               {"50x52", "L4"},
                                                               {"65x67", "pentominoes:any"},
                                                               {"100x100", "L3,monomino:1"},
                                                               {"2x3000", "L3"},
                                                               {"60x60", "L3:400,T4:300,L4:300"},
                                                               {"40x50", "pentominoes:20-40"}};
  for (const auto& [board, pieces] : cases) {
    EXPECT_TRUE(tiles(kByBands, puzzle_of(board, pieces))) << board << ' ' << pieces;
  }
}

TEST(FindByBands, SharesScarcePiecesAmongParts) {
  std::vector<Cell> walls;
  for (std::int64_t row = 0; row < 40; ++row) walls.insert(walls.end(), {{row, 31}, {row, 72}});
  EXPECT_TRUE(tiles(kByBands, puzzle_of("40x110", "L3,monomino:3", Turns::Free, false, walls)));
  const Finding finding =
      kByBands(puzzle_of("40x110", "L3", Turns::Free, false, walls), 0, kSecond, Budget({}));
  EXPECT_EQ(finding.refutation.proof.kind, Proof::Kind::Pocket);
  EXPECT_EQ(finding.refutation.proof.cells.size(), 40U * 31);
}

TEST(FindByBands, PointsToAWindowWithNoCover) {
  // The end of a corridor one cell wide.
  const std::vector<Cell> walls{{0, 50}, {1, 50}, {2, 50}, {0, 52}, {1, 52}, {2, 52}};
  const Finding finding =
      kByBands(puzzle_of("99x99", "L3", Turns::Free, false, walls), 0, kSecond, Budget({}));
  ASSERT_EQ(finding.is, Is::Refuted);
  const std::vector<Cell>& cells = finding.refutation.proof.cells;
  EXPECT_LT(cells.size(), 200U);
  EXPECT_NE(std::find(cells.begin(), cells.end(), Cell{0, 51}), cells.end());
}

TEST(FindByRepeats, BuildsRectanglesFromSmallOnes) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"100x114", "Y5"}, {"200x204", "T4"}, {"50x52", "L4:650"}, {"64x70", "L3,monomino:1,O4:3"}};
  for (const auto& [board, pieces] : cases) {
    EXPECT_TRUE(tiles(kByTurns, puzzle_of(board, pieces))) << board << ' ' << pieces;
  }
  Random random(5);
  int found = 0;
  for (int round = 0; round < 100; ++round) {
    const std::string size =
        std::to_string(1 + random.below(20)) + "x" + std::to_string(1 + random.below(20));
    const Puzzle puzzle = Puzzle::of(parse_board(size), pick_puzzle(random).kinds, false);
    const Budget budget({});
    Meter meter(budget, 5000);
    const Finding finding = find_by_repeats(puzzle, 0, meter);
    ASSERT_NE(finding.is, Is::Refuted);
    if (finding.is == Is::Open) continue;
    ++found;
    ASSERT_TRUE(is_tiling(puzzle, finding.tiling)) << round;
  }
  EXPECT_GT(found, 10);
}

TEST(FindByTurns, NamesTheMethodThatAnswers) {
  const auto method_for = [](const Puzzle& puzzle) {
    return race(finders_for(puzzle, 0, Budget({})), {4000}).method;
  };
  EXPECT_EQ(method_for(puzzle_of("8x8", "domino")), Method::Matching);
  EXPECT_EQ(method_for(puzzle_of("6x10", "pentominoes")), Method::Fewest);
  EXPECT_EQ(method_for(puzzle_of("boards/holes-60.txt", "L3")), Method::Bands);
}

TEST(FindByTurns, LaysPiecesWhereGapsAreAllowed) {
  const auto pieces_on = [](const char* pieces) {
    const Puzzle puzzle = puzzle_of("7x9", pieces, Turns::Free, true);
    return find_tiling(puzzle, Method::Bands, 0, Budget({})).finding.tiling.size();
  };
  EXPECT_EQ(pieces_on("O4"), 12U);
  EXPECT_EQ(pieces_on("O4:2-5"), 5U);
}

void expect_sound_colouring(const Puzzle& puzzle, const std::vector<std::int64_t>& weights) {
  EXPECT_GT(std::accumulate(weights.begin(), weights.end(), std::int64_t{0}), 0);
  puzzle.for_each_placement([&](const Placement& placement) {
    std::int64_t weight = 0;
    puzzle.for_each_square(placement,
                           [&](Square at) { weight += weights.at(puzzle.reading_index(at)); });
    EXPECT_LE(weight, 0);
  });
}

TEST(FindByMatching, AgreesWithTryingEverything) {
  Random random(3);
  constexpr std::array kPieces{"domino", "1x2,2x1", "2x1", "domino:4", "domino:2-5"};
  for (int round = 0; round < 1000; ++round) {
    std::vector<Cell> missing(random.below(9));
    for (Cell& cell : missing) cell = {pick(random, 3), pick(random, 4)};
    const Turns turns = random.coin() ? Turns::Free : Turns::Fixed;
    Puzzle puzzle = puzzle_of("3x4", kPieces.at(random.below(5)), turns, round % 4 == 0, missing);
    ASSERT_TRUE(matching_suits(puzzle));
    const Finding finding = find_by_matching(puzzle, Budget({}));
    ASSERT_EQ(finding.is, all_tilings(puzzle).empty() ? Is::Refuted : Is::Found) << round;
    ASSERT_TRUE(finding.is != Is::Found || is_tiling(puzzle, finding.tiling)) << round;
    if (finding.refutation.proof.kind == Proof::Kind::Coloring) {
      expect_sound_colouring(puzzle, finding.refutation.proof.weights);
    }

    const Packing packing = pack_by_matching(puzzle, Budget({}));
    puzzle.gaps = true;
    const std::vector<Tiling> packings = all_tilings(puzzle);
    ASSERT_EQ(packing.outcome.status, packings.empty() ? Status::Impossible : Status::Solved);
    std::size_t most = 0;
    for (const Tiling& tiling : packings) most = std::max(most, 2 * tiling.size());
    ASSERT_EQ(packing.covered, most);
    ASSERT_EQ(packing.bound, most);
    ASSERT_TRUE(packings.empty() || is_tiling(puzzle, packing.tiling));
  }
}

TEST(FindByMatching, SuitsOnlyDominoesUnderOneRule) {
  EXPECT_FALSE(matching_suits(puzzle_of("4x4", "domino,L3")));
  EXPECT_FALSE(matching_suits(puzzle_of("4x4", "1x2:2,2x1", Turns::Fixed)));
}

TEST(FindByMatching, KeepsAPackingWhenStopped) {
  const Puzzle puzzle = puzzle_of("boards/holes-200.txt", "domino", Turns::Free, true);
  const std::uint64_t best = pack_by_matching(puzzle, Budget({})).covered;
  for (int polls = 0; polls < 4; ++polls) {
    const Packing packing = pack_by_matching(puzzle, Budget(stop_at_poll(polls)));
    EXPECT_EQ(packing.outcome.status, Status::Stopped);
    EXPECT_TRUE(is_tiling(puzzle, packing.tiling));
    EXPECT_GE(packing.bound, best);
  }
}

// Each is shut out by all its variables, so two that differ only in a helper would both show.
std::multiset<Tiling> models_of(const Puzzle& puzzle) {
  const Budget budget({});
  const Formula formula = formula_of(puzzle, budget);
  SatSolver solver(0, budget);
  solver.add(formula.literals);
  std::multiset<Tiling> models;
  while (solver.solve() == SatSolver::Answer::Satisfiable) {
    Tiling tiling;
    std::vector<int> other;
    for (int variable = 1; variable <= formula.variables; ++variable) {
      other.push_back(solver.is_true(variable) ? -variable : variable);
      if (other.back() < 0 && other.size() <= formula.placements.size()) {
        tiling.push_back(formula.placements[other.size() - 1]);
      }
    }
    std::sort(tiling.begin(), tiling.end());
    models.insert(tiling);
    other.push_back(0);
    solver.add(other);
  }
  return models;
}

TEST(Formula, HasOneModelForEachTiling) {
  Random random(4);
  for (int round = 0; round < 400; ++round) {
    const Puzzle puzzle = pick_puzzle(random);
    const std::vector<Tiling> tilings = all_tilings(puzzle);
    if (tilings.size() > 200) continue;
    ASSERT_EQ(models_of(puzzle), std::multiset(tilings.begin(), tilings.end())) << round;
  }
}

// The counts are binomial coefficients.
TEST(Formula, CountsManyCopiesWithAdders) {
  EXPECT_EQ(models_of(puzzle_of("1x28", "monomino:26-27", Turns::Free, true)).size(), 378U + 28);
  EXPECT_EQ(models_of(puzzle_of("1x30", "monomino:26,domino")).size(), 378U);
  EXPECT_EQ(models_of(puzzle_of("1x53", "domino:26-any", Turns::Free, true)).size(), 27U);
}

}  // namespace
}  // namespace qipan::test
