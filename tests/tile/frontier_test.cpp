#include "tile/frontier/frontier.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "support/puzzles.hpp"
#include "tile/frontier/merger.hpp"

namespace qipan::test {
namespace {

using namespace tiling;

Budget with_threads(unsigned threads) { return Budget(Limits{threads}); }

Counted counted(const Puzzle& puzzle, bool distinct = false, const Budget& budget = with_threads(1),
                const Checkpoints& checkpoints = {}) {
  return count_by_frontier(puzzle, distinct, {}, checkpoints, budget).value();
}

std::string swept_count(const Puzzle& puzzle, bool distinct = false) {
  return counted(puzzle, distinct).count.str();
}

void expect_as_listed(const Puzzle& puzzle) {
  const std::vector<Tiling> all = all_tilings(puzzle);
  EXPECT_EQ(swept_count(puzzle), std::to_string(all.size()));
  EXPECT_EQ(swept_count(puzzle, true), std::to_string(count_classes(puzzle, all)));
  for (const Finding& finding : {find_by_frontier(puzzle, kAnyEffort, with_threads(1)),
                                 sample_by_frontier(puzzle, all.size(), with_threads(1))}) {
    ASSERT_EQ(finding.is, all.empty() ? Finding::Is::Refuted : Finding::Is::Found);
    EXPECT_TRUE(all.empty() || is_tiling(puzzle, finding.tiling));
  }
}

TEST(Frontier, AgreesWithListing) {
  Random random(1);
  for (int round = 0; round < 1500 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const Puzzle puzzle = pick_puzzle(random);
    if (counted(puzzle).count < 2000) expect_as_listed(puzzle);  // the twin is slow on more
  }
}

TEST(Frontier, AgreesWithListingOnSymmetricBoards) {
  for (const char* pieces : {"S4:0-2,Z4:0-2,L3,monomino:0-1", "L4:1-any,J4:1-any,O4,monomino:0-1",
                             "L3:5-any,I4", "L4:2,J4:2,I3"}) {
    for (const char* board : {"4x4", "5x5", "4x7", "boards/aztec-3.txt"}) {
      SCOPED_TRACE(std::string(board) + " " + pieces);
      expect_as_listed(puzzle_of(board, pieces, Turns::OneSided));
    }
  }
}

TEST(Frontier, AgreesWhereAQuarterTurnTakesFourKindsRound) {
  for (const char* pieces :
       {"trominoes:0-1,monomino:0-4", "trominoes:0-2,monomino", "trominoes:1-any,monomino"}) {
    expect_as_listed(puzzle_of("4x4", pieces, Turns::Fixed));
  }
}

TEST(Frontier, HandlesTheSmallestBoards) {
  expect_as_listed(puzzle_of("1x1", "L3", Turns::Free, false, {{0, 0}}));
  expect_as_listed(puzzle_of("1x1", "L3:1", Turns::Free, false, {{0, 0}}));
  expect_as_listed(puzzle_of("1x1", "L3"));
  expect_as_listed(puzzle_of("1x1", "monomino"));
  expect_as_listed(puzzle_of("2x2", "domino:1000000000000"));
}

TEST(Frontier, HoldsKeysOfManyWords) {
  expect_as_listed(puzzle_of("12x13", "1x12"));
  expect_as_listed(puzzle_of("14x14", "1x13,monomino:1"));
  expect_as_listed(puzzle_of("21x20", "1x20"));
  expect_as_listed(puzzle_of("3x7", "heptominoes:0-1"));
  EXPECT_TRUE(frontier_suits(puzzle_of("3x100000", "pentominoes")));
  const Puzzle wide = puzzle_of("2000x2000", "L3");
  EXPECT_FALSE(frontier_suits(wide));
  EXPECT_TRUE(has(error_of([&] { counted(wide); }), "at most 1024"));
}

TEST(Frontier, GivesKnownCounts) {
  EXPECT_EQ(swept_count(puzzle_of("boards/aztec-15.txt", "domino")), (BigCount(1) << 120).str());
  EXPECT_EQ(swept_count(puzzle_of("15x15", "L3")), "458324092996867592192");
  EXPECT_EQ(swept_count(puzzle_of("13x13", "L3,monomino:1")), "46983507796973152");
  EXPECT_EQ(swept_count(puzzle_of("7x8", "tetrominoes:any")), "657253434");
  EXPECT_EQ(swept_count(puzzle_of("5x5", "pentominoes:any"), true), "515");
  EXPECT_EQ(swept_count(puzzle_of("7x9", "L3,O4:3")), "231296");
  EXPECT_EQ(swept_count(puzzle_of("3x20", "pentominoes"), true), "2");
}

TEST(Frontier, KeepsTheSameFrontiersInEveryInstructionSet) {
  for (const auto& [board, pieces] :
       {std::pair{"12x12", "L3"}, {"10x10", "Y5"}, {"8x9", "L4,I3"}}) {
    std::set<std::pair<std::string, std::uint64_t>> results;
    for_each_simd_level([&, puzzle = puzzle_of(board, pieces)] {
      const Counted result = counted(puzzle);
      results.emplace(result.count.str(), result.work);
    });
    EXPECT_EQ(results.size(), 1U) << board;
  }
}

TEST(Frontier, MergesRunsAsAMapWould) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    std::map<frontier::Word, frontier::Word> sums;
    std::vector<std::vector<frontier::Word>> lists(2 + random.below(3));
    std::vector<frontier::Run> runs;
    for (std::vector<frontier::Word>& list : lists) {
      // They may be equal, interleaved, apart, or of very different lengths.
      const std::uint64_t spread = 1 + random.below(random.coin() ? 2 : 200);
      frontier::Word key = random.coin() ? 0 : random.below(3000);
      for (std::uint64_t left = 1 + random.below(random.coin() ? 900 : 9); left > 0; --left) {
        key += 1 + random.below(spread);
        list.insert(list.end(), {key, random.below(1000)});
        sums[key] += list.back();
      }
      list.shrink_to_fit();  // so that the sanitizer sees a look past the end
      runs.push_back({list.data(), list.size() / 2});
    }
    std::vector<frontier::Word> expected;
    for (const auto& [key, sum] : sums) expected.insert(expected.end(), {key, sum});
    std::vector<frontier::Word> room(20'000);
    const frontier::Run merged =
        frontier::Merger<1, 1, false>(frontier::Layer{1, 1}).merge_all(runs, room.data());
    ASSERT_TRUE(std::ranges::equal(std::span(merged.records, 2 * merged.size), expected)) << round;
  }
}

TEST(Frontier, WidensItsCounts) {
  BigCount before = 1;
  BigCount fibonacci = 1;
  for (int length = 2; length <= 1000; ++length) {
    before += fibonacci;
    std::swap(before, fibonacci);
  }
  EXPECT_EQ(swept_count(puzzle_of("2x1000", "domino")), fibonacci.str());
  EXPECT_EQ(swept_count(puzzle_of("2x1000", "domino:1000")), fibonacci.str());
}

TEST(Frontier, WorksAlikeOnAnyNumberOfThreads) {
  const Puzzle puzzle = puzzle_of("14x14", "L3,monomino:1");
  const Counted alone = counted(puzzle);
  const Counted shared = counted(puzzle, false, with_threads(3));
  EXPECT_EQ(shared.count.str(), "32908187880881958736");
  EXPECT_EQ(shared.work, alone.work);
  const Puzzle wide = puzzle_of("16x18", "L3");
  EXPECT_TRUE(sample_by_frontier(wide, 1, with_threads(1)).tiling ==
              sample_by_frontier(wide, 1, with_threads(4)).tiling);
}

TEST(Frontier, CutsLayersOfLongKeysIntoJobs) {
  // Pieces too large for the board add only their counters, which lengthen the keys.
  Puzzle puzzle = puzzle_of("14x15", "L3");
  const std::string plain = swept_count(puzzle);
  for (int length = 16; length <= 56; ++length) {
    puzzle.add(puzzle_of("1x1", "1x" + std::to_string(length) + ":0-2").kinds.at(0));
  }
  EXPECT_EQ(counted(puzzle, false, with_threads(2)).count.str(), plain);
}

TEST(Frontier, ShardsAddUpAndEffortIsKept) {
  const Puzzle puzzle = puzzle_of("9x9", "L3");
  for (const Effort effort : {Effort{1000000}, kAnyEffort}) {
    BigCount sum;
    for (Shard shard{1, 3}; shard.index <= 3; ++shard.index) {
      sum += count_by_frontier(puzzle, true, shard, {}, with_threads(1), effort).value().count;
    }
    EXPECT_EQ(sum.str(), swept_count(puzzle, true));
  }
  EXPECT_FALSE(count_by_frontier(puzzle, true, {}, {}, with_threads(1), 50).has_value());
  EXPECT_EQ(find_by_frontier(puzzle, 50, with_threads(1)).is, Finding::Is::Open);
  EXPECT_FALSE(pack_by_frontier(puzzle, 0, 50, with_threads(1)).has_value());
}

TEST(Frontier, ResumesAfterEveryStop) {
  const Puzzle puzzle = puzzle_of("12x12", "L3");
  std::string saved;
  Checkpoints checkpoints{{}, [] { return false; }, [&](std::string_view bytes) { saved = bytes; }};
  int stops = 0;
  Counted result = counted(puzzle, true, Budget(stop_at_poll(0)), checkpoints);
  for (; result.outcome.status == Status::Stopped; ++stops) {
    checkpoints.resume = saved;
    result = counted(puzzle, true, Budget(stop_at_poll(2 + stops)), checkpoints);
  }
  EXPECT_GT(stops, 2);
  EXPECT_EQ(result.count.str(), swept_count(puzzle, true));
  checkpoints.resume.remove_suffix(1);
  EXPECT_TRUE(has(error_of([&] { counted(puzzle, true, with_threads(1), checkpoints); }), "sweep"));
}

TEST(Frontier, ResumesFromEveryCheckpoint) {
  const Puzzle puzzle = puzzle_of("6x6", "L3,O4:0-3");
  std::vector<std::string> saved;
  const Checkpoints always{
      {}, [] { return true; }, [&](std::string_view bytes) { saved.emplace_back(bytes); }};
  const Counted whole = counted(puzzle, true, with_threads(1), always);
  EXPECT_GT(saved.size(), 36U);
  for (const std::string& bytes : saved) {
    EXPECT_EQ(counted(puzzle, true, with_threads(2), {bytes}).count.str(), whole.count.str());
  }
}

TEST(Frontier, StopsAtItsLimits) {
  const Puzzle puzzle = puzzle_of("30x30", "L3");
  const Budget tight(Limits{2, {}, 4 << 20});
  EXPECT_TRUE(has(counted(puzzle, false, tight).outcome.reason.english, "memory"));
  EXPECT_THROW(sample_by_frontier(puzzle, 0, tight), Stopped);
  EXPECT_THROW(find_by_frontier(puzzle, kAnyEffort, Budget(stop_at_poll(9))), Stopped);
  EXPECT_THROW(pack_by_frontier(puzzle, 0, kAnyEffort, Budget(stop_at_poll(9))), Stopped);
}

TEST(Frontier, SamplesEvenly) {
  const Puzzle puzzle = puzzle_of("3x4", "L3:0-2,domino");
  const std::size_t tilings = all_tilings(puzzle).size();
  std::map<Tiling, int> drawn;
  for (std::uint64_t seed = 0; seed < 100 * tilings; ++seed) {
    ++drawn[sample_by_frontier(puzzle, seed, with_threads(1)).tiling];
  }
  EXPECT_EQ(drawn.size(), tilings);
  for (const auto& entry : drawn) EXPECT_NEAR(entry.second, 100, 45);
}

TEST(Frontier, SamplesAlikeWithLittleMemory) {
  const Puzzle puzzle = puzzle_of("12x30", "L3");
  const Tiling ample = sample_by_frontier(puzzle, 7, with_threads(1)).tiling;
  EXPECT_TRUE(is_tiling(puzzle, ample));
  EXPECT_TRUE(sample_by_frontier(puzzle, 7, Budget(Limits{2, {}, 3 << 20})).tiling == ample);
}

TEST(Frontier, FindsAndRefutes) {
  EXPECT_EQ(find_by_frontier(puzzle_of("10x10", "T4"), kAnyEffort, with_threads(1)).is,
            Finding::Is::Refuted);
  for (const Puzzle& puzzle : {puzzle_of("6x1000", "L3"), puzzle_of("10x15", "Y5")}) {
    EXPECT_TRUE(is_tiling(puzzle, find_by_frontier(puzzle, kAnyEffort, with_threads(1)).tiling));
  }
}

TEST(Frontier, PacksAsWellAsListing) {
  Random random(2);
  for (int round = 0; round < 600; ++round) {
    Puzzle puzzle = pick_puzzle(random);
    if (puzzle.cell_count() > 14) continue;
    const std::uint64_t at_least = random.below(puzzle.cell_count() + 2);
    const Packing packing = pack_by_frontier(puzzle, at_least, kAnyEffort, with_threads(1)).value();
    puzzle.gaps = true;
    std::optional<std::uint64_t> best;
    for (const Tiling& tiling : all_tilings(puzzle)) {
      best = std::max(best.value_or(0), puzzle.area_of(tiling));
    }
    const bool exists = best && *best >= at_least;
    ASSERT_EQ(packing.outcome.status, exists ? Status::Solved : Status::Impossible) << round;
    if (!exists) continue;
    EXPECT_EQ(packing.covered, *best);
    EXPECT_EQ(puzzle.area_of(packing.tiling), *best);
    EXPECT_TRUE(is_tiling(puzzle, packing.tiling));
  }
}

TEST(Frontier, ProvesKnownPackings) {
  EXPECT_EQ(pack_by_frontier(puzzle_of("10x10", "S4"), 92, kAnyEffort, with_threads(1))->covered,
            92);
  EXPECT_EQ(pack_by_frontier(puzzle_of("7x7", "T4"), 0, kAnyEffort, with_threads(1))->covered, 44);
}

}  // namespace
}  // namespace qipan::test
