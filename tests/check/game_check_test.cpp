#include "support/support.hpp"

namespace qipan::test {
namespace {

Verdict judged_game(const std::string& text, const std::string& position = "5") {
  StringInput answer(text, "moves.txt");
  return check_game({parse_position(position)}, answer);
}

Verdict judged_game(const std::string& text, const std::string& position, const std::string& code,
                    bool misere = false, bool ring = false) {
  GameProblem problem{parse_position(position), 100, {parse_octal(code), misere}};
  if (ring) problem.position.bend_into_rings();
  StringInput answer(text, "moves.txt");
  return check_game(problem, answer);
}

TEST(CheckGame, AcceptsAGameHoweverItIsWritten) {
  for (const char* text :
       {"甲取走3号石头\n乙取走1 ,2号石头\n甲取走4 ,5号石头\n", "甲取走3号石头\r\n1 2\r\n4 5\r\n",
        "A takes stone 3\nB takes stones 1, 2\nA takes stones 4, 5\nA wins!\n",
        "# my game\n3\n2,1\n\n4-5", "1. first: 3\n2. second: 1 and 2\n3. first: 4 5\nWinner: first",
        R"({"moves": [3, [1, 2], {"player": "first", "stones": [4, 5]}], "winner": "first"})"}) {
    const Verdict verdict = judged_game(text);
    EXPECT_EQ(verdict.winner, Player::First) << text << verdict.reason.english;
  }
  EXPECT_EQ(judged_game("1 2\n3\n4\n5\n").winner, Player::Second);
  EXPECT_EQ(judged_game("2:1\n1:1,2\n", "2,1").winner, Player::Second);
}

TEST(CheckGame, NamesTheFirstFaultAndItsPlace) {
  for (const auto& [text, kind, message] : std::vector<std::array<std::string, 3>>{
           {"3\n2 3\n", "stone_gone", "moves.txt:2: move 2: stone 3 is already gone"},
           {"3\n\n5 6\n", "no_such_stone", "moves.txt:3: move 2: there is no stone 6"},
           {"0\n", "no_such_stone", "no stone 0"},
           {"2:1\n", "no_such_stone", "no row 2"},
           {"3\n2 4\n", "illegal_move", "stones 2 and 4 are not neighbours"},
           {"2 2\n", "illegal_move", "not neighbours"},
           {"1 2 3\n", "illegal_move", "not 3"},
           {"A 3\nA 1\n", "out_of_turn", "turn of the second player"},
           {"3\n1 2\n", "unfinished", "2 stones are left, such as stone 4"},
           {"", "unfinished", "after 0 moves"},
           {"3\n1 2\n4 5\n1\n", "game_over", "moves.txt:4: move 4"},
           {"3\n1 2\n4 5\n乙获胜\n", "wrong_winner", "moves.txt:4: the winner is the first"},
           {"3\npass\n", "unreadable", "moves.txt:2: 'pass' is not a move"},
           {R"({"first_wins": 9})", "unreadable", "no 'moves'"}}) {
    const Verdict verdict = judged_game(text);
    EXPECT_EQ(kind_of(verdict), kind) << text;
    EXPECT_TRUE(has(verdict.reason.english, message));
  }
  EXPECT_EQ(kind_of(judged_game("2 3\n", "oo.o")), "stone_gone");
  EXPECT_EQ(kind_of(judged_game("1\n", "1,1")), "unreadable");
}

TEST(CheckGame, JudgesEachClaimOfAnAnalysis) {
  for (
      const auto& [text, kind] : std::vector<std::array<std::string, 2>>{
          {R"({"winner": "first", "nimber": 4, "winning_move_count": "1", "winning_moves": [[3]]})",
           "valid"},
          {R"({"winner": "second"})", "wrong_winner"},
          {R"({"nimber": 5})", "wrong_nimber"},
          {R"({"winning_move_count": "2", "nimber": 4})", "wrong_count"},
          {R"({"winning_moves": [[2]]})", "not_winning"},
          {R"({"winning_moves": [[3], [3]]})", "move_repeated"},
          {"Winner: first player\nWinning moves: 1\n  stone 3\n", "valid"},
          {"必胜走法：1\n  1 ,2号石头\n", "not_winning"}}) {
    EXPECT_EQ(kind_of(judged_game(text)), kind) << text;
  }
}

TEST(CheckGame, FollowsTheRulesOfAVariant) {
  EXPECT_EQ(judged_game("3\n1 2\n4 5\n", "5", "0.77", true).winner, Player::Second);
  EXPECT_EQ(judged_game("5 1\n2-3\n4\n", "5", "0.77", false, true).winner, Player::First);
  EXPECT_EQ(judged_game("2 3\n", "4", "0.07").winner, Player::First);
  EXPECT_EQ(judged_game("3\n6\n", "7", "treblecross").winner, Player::Second);
  for (const char* text :
       {"1|2\nsplit 2\n", "A splits after stone 2\n乙在1号石头后分开\n",
        R"({"moves": [{"split_after": 1}, {"stones": [], "split_after": 2}]})"}) {
    EXPECT_EQ(judged_game(text, "3", "4.0").winner, Player::Second) << text;
  }
  for (const auto& [code, text, kind, message] : std::vector<std::array<std::string, 4>>{
           {"0.07", "3\n", "illegal_move", "no move of this game takes 1 stone"},
           {"0.07", "1 2\n", "unfinished", "such as stone 3"},
           {"0.07", "2 3\n4 5\n1\n", "game_over", "move 3"},
           {"0.137", "2 3\n", "illegal_move", "may not split a run"},
           {"0.137", "1\n", "illegal_move", "may not be at the end"},
           {"0.777", "1 2 4\n", "illegal_move", "are not neighbours"},
           {"0.77", "2|3\n", "illegal_move", "at least one stone"},
           {"4.07", "2|3\n2 3\n", "illegal_move", "stones 2 and 3 are not neighbours"},
           {"4.07", "5|\n", "no_such_stone", "no stone 6"},
           {"treblecross", "1\n3\n", "stone_gone", "stone 3"},
           {"0.77", "1 2x\n", "unreadable", "character 4 is 'x'"}}) {
    const Verdict verdict = judged_game(text, "5", code);
    EXPECT_EQ(kind_of(verdict), kind) << code << ' ' << text;
    EXPECT_TRUE(has(verdict.reason.english, message));
  }
}

TEST(CheckGame, JudgesClaimsAboutMiserePlay) {
  for (const auto& [text, kind] : std::vector<std::array<std::string, 2>>{
           {R"({"winner": "second", "winning_move_count": "0"})", "valid"},
           {R"({"winner": "first"})", "wrong_winner"},
           {R"({"nimber": 13})", "wrong_nimber"},
           {R"({"winner": "second", "winning_move_count": "1"})", "wrong_count"},
           {R"({"winning_moves": [{"row": 1, "stones": [13]}]})", "not_winning"}}) {
    EXPECT_EQ(kind_of(judged_game(text, "25,9,1", "0.77", true)), kind) << text;
  }
}

TEST(CheckGame, SaysWhenAClaimIsOutOfReachButStillFindsFaults) {
  const Verdict verdict = judged_game("Winner: first\n", "5000", "0.07", true);
  EXPECT_EQ(verdict.status, Status::Stopped);
  EXPECT_EQ(verdict.cause, StopCause::Reach);
  EXPECT_FALSE(verdict.winner);
  EXPECT_TRUE(has(verdict.reason.english, "out of its reach"));
  EXPECT_EQ(kind_of(judged_game("Winning moves: 2\n1 2\n3\n", "5000", "0.07", true)),
            "illegal_move");
  EXPECT_EQ(judged_game(R"({"rules": "", "status": "stopped"})", "5", "0.6").status,
            Status::Stopped);
}

TEST(CheckGame, RejectsAnyGameWithOneMoveChanged) {
  Random random(1);
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    std::vector<std::string> lines = lines_of(written(Simulation{200, seed}));
    const auto line = lines.begin() + pick(random, std::ssize(lines));
    if (seed % 3 == 0) {
      lines.erase(line);
    } else if (seed % 3 == 1) {
      *line = line->substr(0, 8) +
              lines[(static_cast<std::size_t>(line - lines.begin()) + 7) % lines.size()].substr(8);
    } else {
      line->front() = line->front() == 'A' ? 'B' : 'A';
    }
    std::string text;
    for (const std::string& kept : lines) text += kept + '\n';
    ASSERT_FALSE(judged_game(text, "200").valid()) << text;
  }
}

}  // namespace
}  // namespace qipan::test
