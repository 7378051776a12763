#include <set>

#include "check/answers.hpp"
#include "check/tile/proofs/proofs.hpp"

namespace qipan::test {
namespace {

std::string claim(const std::string& kind, const std::string& more = "") {
  return R"({"proof": {)" + more + (more.empty() ? "" : ", ") + R"("kind": ")" + kind +
         R"("}, "status": "impossible", "reason": "none"})";
}

std::string count_claim(std::size_t count) {
  return R"({"count": ")" + std::to_string(count) + R"(", "status": "solved"})";
}

TEST(CheckProof, SettlesSmallCountsAndBareClaims) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    TileProblem problem = pick_problem(random);
    const Puzzle puzzle = puzzle_for(problem);
    const std::vector<Tiling> tilings = all_tilings(puzzle);
    for (const std::string& text :
         {claim("search"), std::string("Impossible: no\n..#\n"), std::string("无解：无\n")}) {
      ASSERT_EQ(ruling(text, problem), tilings.empty() ? "valid" : "unproved") << round;
    }
    problem.distinct = random.coin() && tilings.size() < 5000;
    const std::size_t count = problem.distinct ? count_classes(puzzle, tilings) : tilings.size();
    ASSERT_EQ(ruling(std::to_string(count) + '\n', problem), "valid") << round;
    ASSERT_EQ(ruling(count_claim(count), problem), "valid") << round;
    ASSERT_EQ(ruling(count_claim(count + 1), problem), "wrong_count") << round;
    ASSERT_EQ(ruling(count_claim(0), problem), count == 0 ? "valid" : "wrong_count") << round;
  }
}

TEST(CheckProof, ConfirmsKnownCounts) {
  EXPECT_EQ(ruling("231296", problem_of(Board(7, 9), "L3,O4:3")), "valid");
  EXPECT_EQ(ruling("53060477521960000", problem_of(Board(12, 12), "domino")), "valid");
  EXPECT_EQ(ruling("573147844013817084101", problem_of(Board(2, 100), "domino")), "valid");
  TileProblem dominoes = problem_of(Board(8, 8), "domino");
  dominoes.distinct = true;
  EXPECT_EQ(ruling("1629189", dominoes), "valid");
  TileProblem strip = problem_of(Board(3, 20), "pentominoes");
  strip.distinct = true;
  EXPECT_EQ(ruling("2", strip), "valid");
  EXPECT_EQ(ruling("Impossible:", problem_of(Board(10, 10), "I4")), "valid");
}

TEST(CheckProof, TellsACountFromTheGridOfOnePlace) {
  EXPECT_EQ(ruling("0", {Board(1, 1)}), "valid");
  EXPECT_EQ(ruling("1", {Board(1, 1)}), "wrong_count");
  EXPECT_EQ(ruling("0", {Board(1, 1, {{0, 0}})}), "valid");
  EXPECT_EQ(ruling("1", {Board(1, 1, {{0, 0}})}), "valid");
  EXPECT_EQ(ruling("0", problem_of(Board(1, 1, {{0, 0}}), "L3:1")), "valid");
  EXPECT_EQ(ruling("7", problem_of(Board(1, 1), "monomino")), "valid");
  EXPECT_EQ(ruling("0", problem_of(Board(1, 1), "monomino")), "wrong_count");
}

TEST(CheckProof, AcceptsNothingThatIsOutOfReach) {
  const TileProblem vast = problem_of(Board(kMaxSide, kMaxSide), "T4");
  for (const std::string& text : {claim("search"), std::string("12345"),
                                  std::string(R"({"status": "stopped", "at_least": "3"})")}) {
    const Verdict verdict = verdict_on(text, vast);
    EXPECT_EQ(kind_of(verdict), "stopped");
    EXPECT_TRUE(has(verdict.reason.english, "refute"));
  }
  const TileProblem small = problem_of(Board(2, 2), "domino");
  EXPECT_EQ(ruling(R"({"count": "2", "shard": "1/2"})", small), "stopped");
  EXPECT_EQ(ruling(count_claim(2) + count_claim(2), small), "unreadable");

  const TileProblem large = problem_of(Board(30, 30), "domino");
  Budget budget({});
  const check::TileRules rules(large, budget);
  EXPECT_FALSE(check::count_tilings(rules, budget, 1'000'000));
  EXPECT_EQ(kind_of(verdict_on("5", large, stop_at_poll(4))), "stopped");
  EXPECT_EQ(kind_of(verdict_on("5", large, {.memory_bytes = 1 << 20})), "stopped");
}

TEST(CheckProof, AreaSumsAgreeWithAFullTable) {
  Random random(2);
  for (int round = 0; round < 60; ++round) {
    check::CopiesBySize copies{};
    std::vector<bool> made{true};
    for (std::int64_t kinds = 1 + pick(random, 3); kinds > 0; --kinds) {
      const std::size_t size = 1 + random.below(random.coin() ? 12 : 64);
      for (std::uint64_t more = random.below(random.coin() ? 4 : 200); more > 0; --more) {
        ++copies.at(size);
        made.resize(made.size() + size);
        for (std::size_t sum = made.size(); sum-- > size;)
          made[sum] = made[sum] || made[sum - size];
      }
    }
    for (int trial = 0; trial < 60; ++trial) {
      const std::size_t area = random.below(made.size() + 70);
      ASSERT_EQ(check::can_make_area(copies, area), area < made.size() && made[area]) << round;
    }
  }
}

TEST(CheckProof, JudgesAreasOfAnySize) {
  const Board vast(kMaxSide, kMaxSide);
  EXPECT_EQ(ruling(claim("area"), problem_of(vast, "L3,2x3")), "valid");
  EXPECT_EQ(ruling(claim("area"), problem_of(vast, "L3,P5:0-1")), "valid");
  EXPECT_EQ(ruling(claim("area"), problem_of(vast, "L3,P5:0-2")), "unproved");
  EXPECT_EQ(ruling(claim("area"), problem_of(vast, "O4:0-18446744073709551614")), "valid");
  EXPECT_EQ(ruling(claim("area"), problem_of(Board(5, 8), "T4:11", Turns::Free, true)), "valid");
  EXPECT_EQ(ruling(claim("area"), problem_of(Board(5, 8), "T4:9", Turns::Free, true)), "unproved");
}

TEST(CheckProof, TheTheoremNamesExactlyTheRectanglesThatSearchRefutes) {
  Budget budget({});
  const auto compare = [&](const Board& board) {
    if (board.cell_count() % 3 != 0) return;
    const TileProblem problem{board};
    const bool exists = check::has_tiling(check::TileRules(problem, budget), budget) == true;
    EXPECT_EQ(ruling(claim("theorem"), problem), exists ? "unproved" : "valid")
        << board.rows() << 'x' << board.cols();
  };
  for (std::int64_t rows = 1; rows <= 11; ++rows) {
    for (std::int64_t cols = 1; cols <= 14 && rows * cols <= 80; ++cols) {
      compare(Board(rows, cols));
      for (std::int64_t place = 0; place < rows * cols; ++place) {
        compare(Board(rows, cols, {{place / cols, place % cols}}));
      }
    }
  }
  EXPECT_EQ(ruling(claim("theorem"), {Board(3, kMaxSide - 1)}), "valid");
  EXPECT_EQ(ruling(claim("theorem"), problem_of(Board(3, 3), "I3")), "unproved");
  EXPECT_EQ(ruling(claim("theorem"), problem_of(Board(3, 3), "L3", Turns::Free, true)), "unproved");
}

TEST(CheckProof, JudgesPockets) {
  const Board board(3, 4, {{0, 2}, {1, 1}, {2, 0}});
  const std::string corner = claim("pocket", R"("cells": [[0,0],[0,1],[1,0]])");
  EXPECT_EQ(ruling(corner, problem_of(board, "domino")), "valid");
  EXPECT_EQ(ruling(corner, problem_of(board, "I3")), "valid");
  EXPECT_EQ(ruling(corner, problem_of(board, "L3")), "unproved");
  EXPECT_EQ(ruling(corner, problem_of(board, "domino", Turns::Free, true)), "unproved");
  for (const char* cells : {R"("cells": [[0,0]])", R"("cells": [[1,1]])", R"("cells": [])"}) {
    EXPECT_EQ(ruling(claim("pocket", cells), problem_of(board, "domino")), "unproved") << cells;
  }
}

TEST(CheckProof, JudgesColorings) {
  const auto coloring = [](const std::string& rows) {
    return claim("coloring", R"("weights": )" + rows);
  };
  const Board mutilated(4, 4, {{0, 0}, {3, 3}});
  const std::string chess = coloring("[[0,1,-1,1],[1,-1,1,-1],[-1,1,-1,1],[1,-1,1,0]]");
  EXPECT_EQ(ruling(chess, problem_of(mutilated, "domino")), "valid");
  EXPECT_EQ(ruling(chess, problem_of(mutilated, "domino,monomino:0-1")), "valid");
  EXPECT_EQ(ruling(chess, problem_of(mutilated, "domino,monomino:0-2")), "unproved");
  EXPECT_EQ(ruling(chess, problem_of(mutilated, "domino,L3")), "unproved");
  EXPECT_EQ(ruling(chess, problem_of(Board(4, 5), "domino")), "wrong_size");
  const std::string heavy = coloring("[[9223372036854775807, \"9223372036854775807\"]]");
  EXPECT_EQ(ruling(heavy, problem_of(Board(1, 2), "monomino:1")), "valid");
  EXPECT_EQ(ruling(heavy, problem_of(Board(1, 2), "domino:0-18446744073709551614")), "unproved");
  EXPECT_EQ(ruling(coloring("[[0.5, 1]]"), problem_of(Board(1, 2), "domino")), "unreadable");
}

TEST(CheckProof, NoRandomProofRefutesABoardThatHasATiling) {
  Random random(3);
  std::set<std::string> accepted;
  for (int round = 0; round < 600; ++round) {
    const TileProblem problem = pick_problem(random);
    const Puzzle puzzle = puzzle_for(problem);
    const bool exists = !all_tilings(puzzle).empty();
    std::vector<int> weights(puzzle.box.area());
    for (int& weight : weights) weight = static_cast<int>(random.below(3)) - 1;
    const Square cell{static_cast<int>(pick(random, puzzle.rows)), 0};
    for (const auto& [kind, more] : std::vector<std::pair<std::string, std::string>>{
             {"area", ""},
             {"theorem", ""},
             {"pocket", R"("cells": )" + joined({json_cell(cell)})},
             {"coloring", R"("weights": )" + json_rows(weights, puzzle.cols)}}) {
      if (!verdict_on(claim(kind, more), problem).valid()) continue;
      ASSERT_FALSE(exists) << kind << ' ' << round;
      accepted.insert(kind);
    }
  }
  EXPECT_EQ(accepted.size(), 4U);
}

}  // namespace
}  // namespace qipan::test
