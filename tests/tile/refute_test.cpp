#include "tile/refute/refute.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "support/puzzles.hpp"
#include "tile/refute/parts.hpp"
#include "tile/refute/relaxation.hpp"

namespace qipan::test {
namespace {

using tiling::Refutation;
using tiling::Weight;

std::string reason_of(const std::optional<Refutation>& found) {
  return found ? found->reason.english : "none";
}

std::string area_reason(Number cells, const std::string& pieces, bool gaps = false) {
  return reason_of(
      tiling::refute_by_area(cells, kinds_of(parse_pieces(pieces), Turns::Free), gaps));
}

std::set<std::uint64_t> plain_areas(const std::vector<Kind>& kinds, std::uint64_t limit,
                                    bool with_least) {
  std::set<std::uint64_t> areas{0};
  for (const Kind& kind : kinds) {
    std::set<std::uint64_t> next;
    const auto size = static_cast<std::uint64_t>(kind.size());
    for (const std::uint64_t area : areas) {
      for (std::uint64_t copies = with_least ? kind.least : 0;
           copies <= kind.most && area + copies * size <= limit; ++copies) {
        next.insert(area + copies * size);
      }
    }
    areas = next;
  }
  return areas;
}

bool is_pocket(const Puzzle& puzzle, const std::vector<Cell>& cells) {
  bool sealed = !puzzle.gaps && !cells.empty();
  bool holds_a_piece = false;
  puzzle.for_each_placement([&](const Placement& placement) {
    std::ptrdiff_t inside = 0;
    puzzle.for_each_square(placement, [&](Square at) {
      inside += std::count(cells.begin(), cells.end(), Cell{at.row, at.col});
    });
    holds_a_piece = holds_a_piece || inside > 0;
    sealed = sealed && (inside == 0 || inside == puzzle.kinds[placement.kind].size());
  });
  return sealed &&
         !(holds_a_piece && plain_areas(puzzle.kinds, cells.size(), false).contains(cells.size()));
}

bool is_coloring(const Puzzle& puzzle, const std::vector<std::int64_t>& weights) {
  if (weights.size() != puzzle.box.area()) return false;
  std::vector<std::optional<std::int64_t>> heaviest(puzzle.kinds.size());
  puzzle.for_each_placement([&](const Placement& placement) {
    std::int64_t sum = 0;
    puzzle.for_each_square(placement, [&](Square at) { sum += weights[puzzle.reading_index(at)]; });
    heaviest[placement.kind] = std::max(heaviest[placement.kind].value_or(sum), sum);
  });
  Weight surplus = 0;
  for (std::size_t place = 0; place < weights.size(); ++place) {
    const auto index = static_cast<int>(place);
    if (!puzzle.has({index / puzzle.cols, index % puzzle.cols}) && weights[place] != 0)
      return false;
    if (!puzzle.gaps || weights[place] < 0) surplus += weights[place];
  }
  for (std::size_t kind = 0; kind < heaviest.size(); ++kind) {
    const Weight most = heaviest[kind].value_or(0);
    if (most > 0 && puzzle.kinds[kind].most == kAnyNumber) return false;
    surplus -= most * (most > 0 ? puzzle.kinds[kind].most : puzzle.kinds[kind].least);
  }
  return surplus > 0;
}

std::optional<Refutation> pocket_of(const Puzzle& puzzle) {
  return tiling::refute_by_pocket(puzzle, Budget({}));
}

/// The size of the largest weight in a valid colouring, or 0.
std::int64_t largest_weight(const Puzzle& puzzle) {
  const auto found = tiling::refute_by_coloring(puzzle, kAnyEffort, Budget({}));
  if (!found) return 0;
  const std::vector<std::int64_t>& weights = found->proof.weights;
  EXPECT_TRUE(is_coloring(puzzle, weights));
  const auto [low, high] = std::minmax_element(weights.begin(), weights.end());
  return std::max(-*low, *high);
}

TEST(RefuteByArea, GivesBothNumbers) {
  EXPECT_EQ(area_reason(40, "T4:11"), "the pieces have 44 cells, but the board has 40");
  EXPECT_EQ(area_reason(40, "T4:11,L3", true),
            "the pieces have at least 44 cells, but the board has 40");
  EXPECT_EQ(area_reason(40, "T4:0-9"), "the pieces have at most 36 cells, but the board has 40");
  EXPECT_TRUE(has(area_reason(64, "L3"), "the board has 64 cells, which is no multiple of 3"));
  EXPECT_TRUE(has(area_reason(7, "L3,P5"), "are 6 and 8"));
  EXPECT_EQ(area_reason(40, "T4:9", true), "none");
  EXPECT_EQ(area_reason(0, "L3"), "none");
}

TEST(RefuteByArea, IsExactOnHugeBoards) {
  const Number huge = Number{1} << 124;
  EXPECT_TRUE(has(area_reason(huge, "L3"), "no multiple of 3"));
  EXPECT_EQ(area_reason(huge - 1, "L3"), "none");
  EXPECT_EQ(area_reason(huge, "L3,domino:0-2"), "none");
  EXPECT_NE(area_reason(huge, "L3,domino:0-1"), "none");
  EXPECT_EQ(area_reason(huge + 1, "8x8,7x9"), "none");
  EXPECT_NE(area_reason(64 * 63 - 64 - 63, "8x8,7x9"), "none");
  std::vector<Kind> kinds = kinds_of(parse_pieces("O4"), Turns::Free);
  kinds[0].most = kAnyNumber - 1;
  EXPECT_FALSE(tiling::refute_by_area(Number{kAnyNumber - 1} * 4, kinds, false));
  EXPECT_TRUE(tiling::refute_by_area(Number{kAnyNumber} * 4, kinds, false));
}

TEST(RefuteByArea, AgreesWithListingTheAreas) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    std::vector<Kind> kinds;
    for (std::int64_t count = 1 + pick(random, 4); count > 0; --count) {
      const std::string bar = "1x" + std::to_string(1 + pick(random, random.coin() ? 64 : 9));
      Kind& kind = kinds.emplace_back(kinds_of(parse_pieces(bar), Turns::Free).front());
      kind.least = random.below(3);
      if (random.below(4) != 0) kind.most = kind.least + 1 + random.below(12);
    }
    const std::set<std::uint64_t> areas = plain_areas(kinds, 300, true);
    for (std::uint64_t cells = 0; cells <= 300; cells += 1 + random.below(4)) {
      ASSERT_NE(tiling::refute_by_area(cells, kinds, false).has_value(), areas.contains(cells));
    }
  }
}

TEST(RefuteByPocket, MarksTheSmallest) {
  const auto lone = pocket_of(puzzle_of("4x70", "L3", Turns::Free, false, {{2, 69}, {3, 68}}));
  EXPECT_EQ(reason_of(lone), "no piece can cover cell 3,69");
  EXPECT_EQ(lone.value().proof.cells, (std::vector<Cell>{{3, 69}}));

  const auto sealed = pocket_of(puzzle_of("2x7", "L3", Turns::Free, false, {{0, 4}, {1, 4}}));
  EXPECT_EQ(sealed.value().proof.cells, (std::vector<Cell>{{0, 5}, {0, 6}, {1, 5}, {1, 6}}));
}

TEST(RefuteByPocket, NamesAPieceThatFitsNowhere) {
  EXPECT_TRUE(has(reason_of(pocket_of(puzzle_of("2x30", "pentominoes"))), "fits nowhere"));
  EXPECT_TRUE(has(reason_of(pocket_of(puzzle_of("4", "domino,I5:1", Turns::Free, true))), "I5"));
}

TEST(RefuteByPocket, SeesACornerThatStrandsACell) {
  const auto found = pocket_of(puzzle_of("2x8", "S4"));
  EXPECT_TRUE(has(reason_of(found), "every way to cover cell 0,0"));
  EXPECT_EQ(found.value().proof.cells, (std::vector<Cell>{{0, 0}, {1, 0}}));
}

TEST(RefuteByPocket, HandlesLargeAndThinBoards) {
  EXPECT_FALSE(pocket_of(puzzle_of("600x900", "L3")));
  EXPECT_FALSE(pocket_of(puzzle_of("300000x1", "I3")));
  const Puzzle cut = puzzle_of("1x300001", "I3", Turns::Free, false, {{0, 299996}});
  EXPECT_EQ(pocket_of(cut).value().proof.cells.size(), 4U);
}

TEST(RefuteByPocket, FindsThePartsThatPlacementsJoin) {
  Random random(4);
  for (int round = 0; round < 40; ++round) {
    Puzzle puzzle =
        puzzle_of(round % 2 == 0 ? "30x150" : "300x15", round < 20 ? "pentominoes" : "L4,I5");
    for (std::int64_t holes = 20 + pick(random, 900); holes > 0; --holes) {
      puzzle.open[random.below(puzzle.open.size())] = 0;
    }
    std::vector<std::size_t> leaders(puzzle.open.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](std::size_t place) {
      while (leaders[place] != place) place = leaders[place] = leaders[leaders[place]];
      return place;
    };
    std::size_t expected = puzzle.cell_count();
    puzzle.for_each_placement([&](const Placement& placement) {
      std::optional<std::size_t> first;
      puzzle.for_each_cell(placement, [&](Place at) {
        const std::size_t leader = leader_of(at);
        if (!first) first = leader;
        expected -= leader == *first ? 0U : 1U;
        leaders[leader] = *first;
      });
    });
    std::size_t parts = 0;
    const Budget budget({});
    tiling::Parts(puzzle, budget).for_each(true, [&](const auto& part, const auto& cells) {
      ++parts;
      for (const Place at : cells) ASSERT_EQ(leader_of(at), leader_of(part.first));
    });
    ASSERT_EQ(parts, expected) << round;
  }
}

TEST(RefuteByColoring, FindsTheClassicsWithTinyWeights) {
  const Puzzle mutilated = puzzle_of("8", "domino", Turns::Free, false, {{0, 0}, {7, 7}});
  EXPECT_EQ(largest_weight(mutilated), 1);
  EXPECT_TRUE(has(reason_of(tiling::refute_by_coloring(mutilated, 1000, Budget({}))),
                  "32 cells of one colour and 30 of the other"));
  EXPECT_EQ(largest_weight(puzzle_of("10", "I4")), 1);
  EXPECT_EQ(largest_weight(puzzle_of("402", "I4")), 1);
  EXPECT_EQ(largest_weight(puzzle_of("8", "I3", Turns::Free, false, {{0, 0}})), 1);
  EXPECT_EQ(largest_weight(puzzle_of("5", "O4:5", Turns::Free, true)), 1);
}

TEST(RefuteByColoring, FindsWeightsWithNoPeriod) {
  EXPECT_GT(largest_weight(puzzle_of("6", "T4")), 0);
  EXPECT_GT(largest_weight(puzzle_of("12", "S4")), 0);
  EXPECT_EQ(largest_weight(puzzle_of("6x10", "pentominoes")), 0);
}

TEST(Refute, ClaimsOnlyWhatIsTrue) {
  Random random(2);
  int pockets = 0;
  int colorings = 0;
  for (int round = 0; round < 500; ++round) {
    const Puzzle puzzle = pick_puzzle(random);
    const auto pocket = pocket_of(puzzle);
    if (pocket && pocket->proof.kind == Proof::Kind::Pocket) {
      ASSERT_TRUE(is_pocket(puzzle, pocket->proof.cells)) << round;
      ++pockets;
    }
    const bool colored = largest_weight(puzzle) > 0;
    colorings += colored ? 1 : 0;
    if (pocket || colored ||
        tiling::refute_by_area(puzzle.cell_count(), puzzle.kinds, puzzle.gaps)) {
      ASSERT_TRUE(all_tilings(puzzle).empty()) << round;
    }
  }
  EXPECT_GT(pockets, 30);
  EXPECT_GT(colorings, 30);
}

TEST(Refute, KeepsToItsEffortAndLimits) {
  const Puzzle puzzle = puzzle_of("10", "I4");
  EXPECT_FALSE(tiling::refute_by_coloring(puzzle, 5, Budget({})));
  EXPECT_THROW(tiling::refute_by_coloring(puzzle, kAnyEffort, Budget(stop_at_poll(1))), Stopped);
  EXPECT_THROW(tiling::refute_by_pocket(puzzle, Budget(stop_at_poll(1))), Stopped);
}

}  // namespace
}  // namespace qipan::test
