#include <cmath>

#include "support/support.hpp"

namespace qipan::test {
namespace {

Verdict judged_layout(const std::string& text, const ExamProblem& problem = {Board(3, 4)}) {
  StringInput answer(text, "plan.txt");
  return check_seat(problem, answer);
}

std::string used_in(const std::string& text, const ExamProblem& problem = {Board(3, 4)}) {
  const Verdict verdict = judged_layout(text, problem);
  return verdict.valid() ? to_string(verdict.used.value_or(0)) : verdict.reason.english;
}

TEST(CheckSeat, AcceptsALayoutHoweverItIsWritten) {
  for (
      const char* text :
      {"O..O\n....\n.O..\n", "X . . X\r\n. . . .\r\n. X . .", "#..#\n....\n.#..", "#  #\n\n #\n",
       "1001\n0000\n0100\n", "1,0,0,1\n0,0,0,0\n0,1,0,0\n", "[[1,0,0,1],\n[0,0,0,0],\n[0,1,0,0]]",
       "0,0\n0,3\n2,1\n", "(2, 1) (0, 0) (0, 3)", "[[0,0],[0,3],[2,1]]", "A1, a4, C2",
       "x,y\n0,0\n3,0\n1,2\n", R"({"chosen": [[0,0], "A4", {"x": 1.0, "y": 2}]})",
       R"({"chosen": [{"label": "A1"}, {"row": 0, "col": 3}, {"label": "C2", "x": 1, "y": 2}]})"}) {
    EXPECT_EQ(used_in(text), "3") << text;
  }
  EXPECT_EQ(used_in(R"({"chosen": []})"), "0");
  EXPECT_EQ(used_in("O#O\n#.\n", {Board(2, 3, {{0, 1}, {1, 0}, {1, 2}})}), "2");
  EXPECT_EQ(used_in("1 0\n0 0\n0 1\n", {Board(3, 2)}), "2");
  EXPECT_EQ(used_in("0 0\n2 1\n", {Board(3, 2)}), "2");
}

TEST(CheckSeat, ReadsStoredPlansAndColouredText) {
  EXPECT_EQ(used_in(read_file(data_path("plan-v1.json")), {Board(3, 4)}), "4");
  EXPECT_EQ(used_in(written(seat({Board(6, 10)}), {.color = true}), {Board(6, 10)}), "15");
}

TEST(CheckSeat, NamesTheFirstFaultAndItsPlace) {
  EXPECT_EQ(used_in("O...\n.O..\n..OO\n"), "plan.txt:2: seats 0,0 and 1,1 share a corner");
  EXPECT_EQ(used_in("0,0\n2,2\n2,3\n"), "plan.txt:3: seats 2,2 and 2,3 share an edge");
  EXPECT_EQ(used_in("A1\nC1\nA1\n"), "plan.txt:3: seat 0,0 is used twice");
  EXPECT_EQ(used_in("0,0\n3,0\n"), "plan.txt:2: the room has no seat at 3,0");
  EXPECT_EQ(used_in("0,0\n1,2\n", {Board(3, 4), Rule::King, 2.5}),
            "plan.txt:2: seats 0,0 and 1,2 are 2.236067977 apart, which is less than 2.5");
  EXPECT_EQ(kind_of(judged_layout("1,1", {Board(3, 4, {{1, 1}})})), "no_such_seat");
  for (const char* text : {"O...\n....\n", "O...\n...\n....\n", "O...\n....\n....\n....\n"}) {
    EXPECT_EQ(kind_of(judged_layout(text)), "wrong_size") << text;
  }
  for (const char* text : {"", "O..X\n....\n....", "0,0\n2", "Kept: 4\n", R"({"used": 4})"}) {
    EXPECT_EQ(kind_of(judged_layout(text)), "unreadable") << text;
  }
}

TEST(CheckSeat, ALabelAndItsPlaceMustAgree) {
  EXPECT_EQ(kind_of(judged_layout(R"({"chosen": [{"label": "A1", "x": 3, "y": 0}]})")),
            "wrong_place");
  EXPECT_EQ(kind_of(judged_layout(R"({"chosen": [{"x": 0.5, "y": 0}]})")), "no_such_seat");
}

TEST(CheckSeat, AgreesWithComparingEveryPair) {
  Random random(1);
  int accepted = 0;
  for (int round = 0; round < 4000; ++round) {
    ExamProblem problem{Board(9, 9), static_cast<Rule>(random.below(3))};
    std::int64_t least_square = std::array{4, 2, 1}[static_cast<std::size_t>(*problem.rule)];
    if (random.coin()) {
      least_square = 1 + pick(random, 20);
      problem.min_distance = std::sqrt(least_square);
    }
    std::vector<Cell> seats;
    std::string text = "row,col\n";
    bool valid = true;
    for (int i = 0; i < 4; ++i) {
      const Cell cell{pick(random, 9), pick(random, 9)};
      for (const Cell earlier : seats) {
        const Cell apart{cell.row - earlier.row, cell.col - earlier.col};
        valid = valid && apart.row * apart.row + apart.col * apart.col >= least_square;
      }
      seats.push_back(cell);
      text += std::to_string(cell.row) + ',' + std::to_string(cell.col) + '\n';
    }
    ASSERT_EQ(judged_layout(text, problem).valid(), valid) << text << least_square;
    accepted += valid ? 1 : 0;
  }
  EXPECT_TRUE(accepted > 1000 && accepted < 3000) << accepted;
}

}  // namespace
}  // namespace qipan::test
