#include "tile/bitboard/bitboard.hpp"

#include <algorithm>
#include <set>
#include <thread>

#include "support/puzzles.hpp"
#include "tile/frontier/frontier.hpp"

namespace qipan::test {
namespace {

using namespace tiling;

Budget on_threads(unsigned threads) { return Budget(Limits{threads}); }

BigCount count_of(const Puzzle& puzzle, bool distinct = false, Shard shard = {},
                  unsigned threads = 1) {
  const Counted counted = count_by_bitboard(puzzle, distinct, shard, {}, on_threads(threads));
  EXPECT_EQ(counted.outcome.status, Status::Solved);
  return counted.count;
}

/// The listings of all shards together, sorted.
std::vector<Tiling> listing_of(const Puzzle& puzzle, bool distinct, std::uint64_t shards = 1,
                               unsigned threads = 1) {
  std::vector<Tiling> found;
  BigCount count;
  const auto keep = [&, caller = std::this_thread::get_id()](const Tiling& tiling) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    found.push_back(tiling);
    std::sort(found.back().begin(), found.back().end());
  };
  for (Shard shard{1, shards}; shard.index <= shards; ++shard.index) {
    count += list_by_bitboard(puzzle, distinct, shard, keep, on_threads(threads)).count;
  }
  EXPECT_EQ(count, found.size());
  std::sort(found.begin(), found.end());
  return found;
}

void expect_as_twin(const Puzzle& puzzle, std::uint64_t shards = 1) {
  std::vector<Tiling> all = all_tilings(puzzle);
  std::sort(all.begin(), all.end());
  const std::size_t classes = count_classes(puzzle, all);
  EXPECT_EQ(count_of(puzzle), all.size());
  EXPECT_EQ(count_of(puzzle, true), classes);
  EXPECT_TRUE(listing_of(puzzle, false, shards) == all);
  const std::vector<Tiling> leaders = listing_of(puzzle, true, shards);
  EXPECT_EQ(leaders.size(), classes);
  EXPECT_EQ(count_classes(puzzle, leaders), classes);
  EXPECT_TRUE(std::includes(all.begin(), all.end(), leaders.begin(), leaders.end()));
  const Finding finding = find_by_bitboard(puzzle, kAnyEffort, on_threads(1));
  EXPECT_EQ(finding.is, all.empty() ? Finding::Is::Refuted : Finding::Is::Found);
  EXPECT_TRUE(all.empty() || is_tiling(puzzle, finding.tiling));
}

/// Two copies of the board, a half turn apart, in opposite corners of a larger one.
Puzzle doubled(const Puzzle& small, int rows, int cols) {
  Puzzle large(rows, cols, small.kinds, small.gaps);
  for (Square at; at.row < small.rows; ++at.row) {
    for (at.col = 0; at.col < small.cols; ++at.col) {
      if (!small.has(at)) continue;
      large.open[large.index_of(at)] = 1;
      large.open[large.index_of({rows - 1 - at.row, cols - 1 - at.col})] = 1;
    }
  }
  return large;
}

TEST(Bitboard, AgreesWithTheSlowTwin) {
  Random random(1);
  for (std::uint64_t round = 0; round < 700 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const Puzzle puzzle = pick_puzzle(random);
    if (count_of(puzzle) < 3000) expect_as_twin(puzzle, 1 + round % 3);
  }
}

TEST(Bitboard, AgreesOnWideAndLongBoardsInPieces) {
  Random random(2);
  for (int round = 0; round < 400 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const Puzzle small = pick_puzzle(random);
    if (small.cell_count() > (small.gaps ? 6U : 10U)) continue;
    expect_as_twin(doubled(small, 64, round % 2 == 0 ? 64 : small.cols));
  }
}

TEST(Bitboard, AgreesWhenSymmetriesExchangeKinds) {
  expect_as_twin(puzzle_of("4x4", "L4:1,J4:1,domino", Turns::OneSided));
  expect_as_twin(puzzle_of("4x5", "S4:1,Z4:1,O4:1,domino", Turns::OneSided));
  expect_as_twin(puzzle_of("4x4", "1x2:1,2x1:1,L3", Turns::Fixed, true));
}

TEST(Bitboard, AgreesWithManyKinds) {
  expect_as_twin(puzzle_of("4x4", "pentominoes:0-1,tetrominoes:0-1,L3:1"));
  expect_as_twin(puzzle_of("6x3", "hexominoes:0-1"));
  expect_as_twin(puzzle_of("4x4", "octominoes:0-1"));
}

TEST(Bitboard, AgreesWithOnePieceOfEachKind) {
  for_each_simd_level([] {
    expect_as_twin(puzzle_of("3x5", "pentominoes:0-1"));
    expect_as_twin(puzzle_of("3x6", "tetrominoes:0-1,trominoes,domino:1,monomino:0-1"), 2);
    expect_as_twin(puzzle_of("4x5", "L4:1,T4:1,P5:1,L3:1,I3:1,monomino:1", Turns::OneSided));
  });
  // Some of these endings outgrow the queue.
  const Puzzle small =
      puzzle_of("5x6", "tetrominoes,trominoes,domino:1,monomino:1", Turns::Free, false, {{0, 0}});
  EXPECT_EQ(count_of(small), count_by_frontier(small, false, {}, {}, on_threads(1))->count);
}

TEST(Bitboard, CountsLongBoardsThroughTheMemo) {
  EXPECT_EQ(count_of(puzzle_of("7x9", "L3,O4:3")), 231296);
  EXPECT_EQ(count_of(puzzle_of("13x13", "L3,monomino:1")), 46983507796973152);
  EXPECT_EQ(count_of(puzzle_of("5x57", "L3"), false, {}, 2), BigCount("171150049715628539904"));
}

TEST(Bitboard, KnowsThePentominoFigures) {
  EXPECT_EQ(count_of(puzzle_of("6x10", "pentominoes")), 9356);
  EXPECT_EQ(count_of(puzzle_of("6x10", "pentominoes"), true, {}, 2), 2339);
  EXPECT_EQ(listing_of(puzzle_of("4x15", "pentominoes"), false, 2, 3).size(), 1472U);
  EXPECT_EQ(count_of(puzzle_of("2x30", "pentominoes")), 0);
  EXPECT_EQ(count_of(puzzle_of("3x30", "pentominoes", Turns::OneSided), true), 46);
  const std::vector<Cell> centre{{3, 3}, {3, 4}, {4, 3}, {4, 4}};
  EXPECT_EQ(count_of(puzzle_of("8x8", "pentominoes", Turns::Free, false, centre), true), 65);
}

TEST(Bitboard, NoCellsHaveOneTilingUnlessCopiesAreRequired) {
  expect_as_twin(puzzle_of("1x1", "L3", Turns::Free, false, {{0, 0}}));
  EXPECT_EQ(count_of(puzzle_of("1x1", "L3", Turns::Free, true, {{0, 0}})), 1);
  EXPECT_EQ(count_of(puzzle_of("1x1", "L3:1", Turns::Free, true, {{0, 0}})), 0);
}

TEST(Bitboard, SpareCellsCostLittle) {
  EXPECT_EQ(count_of(puzzle_of("2x5", "T4:1,S4:1", Turns::Free, true)), 4);
  EXPECT_EQ(count_of(puzzle_of("2x4", "T4:1,S4:1", Turns::Free, true)), 0);
  EXPECT_EQ(count_of(puzzle_of("200x300", "O4:1", Turns::Free, true)), 199 * 299);
}

TEST(Bitboard, WalksDeepWithoutRecursion) {
  EXPECT_EQ(count_of(puzzle_of("1x400000", "domino")), 1);
  const Puzzle puzzle = puzzle_of("600x600", "domino");
  EXPECT_TRUE(is_tiling(puzzle, find_by_bitboard(puzzle, kAnyEffort, on_threads(1)).tiling));
}

TEST(Bitboard, ShardsAddUp) {
  const Puzzle puzzle = puzzle_of("3x20", "pentominoes");
  BigCount sum;
  for (Shard shard{1, 7}; shard.index <= shard.count; ++shard.index) {
    sum += count_of(puzzle, false, shard, 1 + shard.index % 2);
  }
  EXPECT_EQ(sum, 8);
}

TEST(Bitboard, ManyShardsAreEven) {
  const Puzzle puzzle = puzzle_of("8x8", "pentominoes,O4:1");
  std::vector<std::uint64_t> work;
  for (const std::uint64_t index : {1U, 2U, 77U, 200U}) {
    work.push_back(count_by_bitboard(puzzle, false, {index, 200}, {}, on_threads(1)).work);
  }
  std::sort(work.begin(), work.end());
  EXPECT_LT(work.back(), 2 * work.front());
}

TEST(Bitboard, ResumesOnAnyNumberOfThreads) {
  for (const Puzzle& puzzle :
       {puzzle_of("5x12", "pentominoes"), puzzle_of("6x6", "tetrominoes:any"),
        doubled(puzzle_of("4x5", "tetrominoes:any"), 64, 64)}) {
    Checkpoints checkpoints;
    std::string saved;
    checkpoints.save = [&](std::string_view state) { saved = state; };
    Counted counted{{Status::Stopped}, 0};
    unsigned runs = 0;
    for (; counted.outcome.status == Status::Stopped && runs < 1000; ++runs) {
      Limits limits = stop_at_poll(1 + static_cast<int>(runs % 4));
      limits.threads = 1 + runs % 3;
      checkpoints.resume = saved;
      const BigCount before = counted.count;
      counted = count_by_bitboard(puzzle, true, {}, checkpoints, Budget(limits));
      EXPECT_GE(counted.count, before);
    }
    EXPECT_GT(runs, 1U);
    EXPECT_EQ(counted.count, count_of(puzzle, true));
  }
}

TEST(Bitboard, EveryCheckpointResumesAndProgressRises) {
  const Puzzle puzzle = puzzle_of("5x12", "pentominoes");
  std::vector<std::string> states;
  const Checkpoints checkpoints{"", [] { return true; },
                                [&](std::string_view state) { states.emplace_back(state); }};
  Limits limits{2};
  Progress last;
  limits.on_progress = [&](const Progress& progress) {
    EXPECT_GE(progress.done, last.done);
    EXPECT_TRUE(progress.total == 0 || progress.done <= progress.total);
    last = progress;
  };
  EXPECT_EQ(count_by_bitboard(puzzle, false, {}, checkpoints, Budget(limits)).count, 4040);
  ASSERT_FALSE(states.empty());
  for (const std::string& state : states) {
    EXPECT_EQ(count_by_bitboard(puzzle, false, {}, {state}, on_threads(1)).count, 4040);
  }
  for (const std::string& bad : {std::string("2 0 0"), states[0].substr(0, 20), states[0] + " 9"}) {
    EXPECT_THROW(count_by_bitboard(puzzle, false, {}, {bad}, on_threads(1)), Error);
  }
}

TEST(Bitboard, AVisitCanEndAnEndlessListing) {
  const Puzzle puzzle = puzzle_of("100x100", "domino");
  int visits = 0;
  const auto three = [&](const Tiling& tiling) {
    EXPECT_TRUE(is_tiling(puzzle, tiling));
    if (visits++ == 3) throw Stopped{};
  };
  const Counted counted = list_by_bitboard(puzzle, false, {}, three, on_threads(2));
  EXPECT_EQ(counted.outcome.status, Status::Stopped);
  EXPECT_EQ(counted.count, 3);
  const auto fail = [](const Tiling&) { throw IoError({}, std::errc::broken_pipe); };
  EXPECT_THROW(list_by_bitboard(puzzle, false, {}, fail, on_threads(2)), IoError);
}

TEST(Bitboard, KeepsToItsLimits) {
  const Puzzle hard = puzzle_of("30x30", "domino", Turns::Free, false, {{0, 0}, {29, 29}});
  EXPECT_EQ(find_by_bitboard(hard, 1000, on_threads(1)).is, Finding::Is::Open);
  EXPECT_THROW(find_by_bitboard(hard, kAnyEffort, Budget(stop_at_poll(2))), Stopped);
  Limits limits{1};
  limits.memory_bytes = 100;
  const Puzzle puzzle = puzzle_of("4x15", "pentominoes");
  EXPECT_EQ(count_by_bitboard(puzzle, false, {}, {}, Budget(limits)).outcome.status,
            Status::Stopped);
  limits.memory_bytes = 100000;
  EXPECT_EQ(count_by_bitboard(puzzle, false, {}, {}, Budget(limits)).count, 1472);
}

TEST(Bitboard, EstimatesTheTree) {
  const Puzzle puzzle = puzzle_of("6x10", "pentominoes");
  const double nodes = estimate_bitboard_nodes(puzzle);
  const auto work =
      static_cast<double>(count_by_bitboard(puzzle, false, {}, {}, on_threads(1)).work);
  EXPECT_EQ(nodes, estimate_bitboard_nodes(puzzle));
  EXPECT_GT(nodes, work / 4);
  EXPECT_LT(nodes, work * 8);
  EXPECT_GT(estimate_bitboard_nodes(puzzle_of("50x50", "O4:2", Turns::Free, true)), 1e6);
  EXPECT_GT(estimate_bitboard_nodes(puzzle_of("20x20", "domino")), 1e20);
}

}  // namespace
}  // namespace qipan::test
