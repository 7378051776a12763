// What scripts rely on: flags, JSON keys and exit codes, and that the manual tells the truth.

#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace qipan::test {
namespace {

using Json = nlohmann::json;

class Commands : public Shell {
 protected:
  void expect_keys(const std::string& command, int code, const char* expected) const {
    const Ran ran = run(command + " --format json");
    EXPECT_EQ(ran.code, code) << command << ran.err;
    const Json json = Json::parse(ran.out);
    const Json wanted = Json::parse(expected);
    for (const auto& item : wanted.items())
      EXPECT_EQ(json.value(item.key(), Json("absent")), item.value()) << command;
  }
};

TEST_F(Commands, TileHasItsKeys) {
  expect_keys("qipan tile 2 --missing 0,1", 0,
              R"({"status": "solved", "rows": 2, "cols": 2, "grid": [[1,0],[1,1]], "bare": []})");
  expect_keys("qipan tile 2^33 --missing 5,7 --window 4294967296,4294967305,1,1 --order textbook",
              0, R"({"grid": [["18446744073709551669"]]})");
  expect_keys(
      "qipan tile 2^62 --missing 0,0 --summary", 0,
      R"({"rows": "4611686018427387904", "piece_count": "7089215977519551322153637654828504405"})");
  expect_keys("qipan tile 8", 1, R"({"status": "impossible"})");
  expect_keys(R"(printf '.#\n..\n' | qipan tile - --pieces L3)", 0, R"({"grid": [[1,0],[1,1]]})");
}

TEST_F(Commands, SeatHasItsKeys) {
  expect_keys("qipan seat 2x3", 0,
              R"({"status": "solved", "seats": 6, "used": 2, "removed": 4, "bound": 2,
      "min_distance": 2.23606797749979, "farthest_sum": "4.472135955", "chosen": [
      {"room": "2x3", "label": "A1", "x": 0, "y": 0}, {"room": "2x3", "label": "B3", "x": 2, "y": 1}]})");
  expect_keys("qipan seat 1000000000 --summary", 0,
              R"({"removed": "750000000000000000", "chosen": "absent"})");
  expect_keys("qipan seat 1", 0, R"({"min_distance": null, "farthest_sum": "0.000000000"})");
}

TEST_F(Commands, GameHasItsKeys) {
  expect_keys("qipan game analyze 3,5,8 --max-moves 1", 0,
              R"({"status": "solved", "winner": "first", "nimber": 6,
      "winning_move_count": "2", "winning_moves": [{"row": 2, "stones": [2]}]})");
  expect_keys("qipan game analyze oo.oo", 0,
              R"({"winner": "second", "winning_move_count": "0", "winning_moves": []})");
  expect_keys("qipan game simulate 20 --games 50", 0, R"({"first_wins": 50, "second_wins": 0})");
  expect_keys("echo 1 2 | qipan game play 2", 0, R"({"winner": "first"})");
}

TEST_F(Commands, CheckHasItsKeys) {
  expect_keys("echo A1 A3 | qipan check seat 3 --answer -", 0,
              R"({"valid": true, "fault": null, "used": 2})");
  expect_keys("echo A1 B2 | qipan check seat 3 --rule rook --answer -", 0, R"({"valid": true})");
  expect_keys("echo A1 B2 | qipan check seat 3 --answer -", 1,
              R"({"valid": false, "fault": {"kind": "too_close",
      "message": "<stdin>:1: seats 0,0 and 1,1 share a corner", "cells": [[0,0],[1,1]], "line": 1}})");
}

TEST_F(Commands, JudgeSolvesTheSample) {
  const Ran ran =
      run("qipan judge solve luogu-p8452", read_file(data_path("judge/samples/luogu-p8452/1.in")));
  EXPECT_EQ(ran.code, 0);
  EXPECT_EQ(ran.out, read_file(data_path("judge/samples/luogu-p8452/1.out")));
  EXPECT_EQ(run("qipan judge solve luogu-p8452", "0\r\n1\r\n2 2").out, "3 0.000000000\n");
}

TEST_F(Commands, ASeedIsReportedAndRepeatsTheGame) {
  const Ran first = run("qipan game simulate 1885 --lang zh");
  ASSERT_TRUE(first.out.starts_with("甲取走943号石头\n乙取走"));
  const std::string seed =
      std::to_string(std::stoull(first.err.substr(first.err.find_first_of("0123456789"))));
  const Ran again = run("LANG=zh_CN.UTF-8 qipan game simulate 1885 --threads 3 --seed " + seed);
  EXPECT_TRUE(again.out == first.out);
  EXPECT_EQ(again.err, "");
}

TEST_F(Commands, TheExtensionPicksTheFormatUnlessOneIsGiven) {
  const Ran ran =
      run("for f in a.png a.svg a.npy a.json a.txt; do qipan tile 8 --missing 3,3 -o $f; head -c4 "
          "$f; done;"
          "qipan tile 8 --missing 3,3 -o b.png --format classic; head -c4 b.png");
  EXPECT_EQ(ran.out, "\x89PNG<svg\x93NUM{\"ro 3  3  3");
  EXPECT_EQ(ran.err, "");
}

TEST_F(Commands, PlayAsksAgainHintsAndUndoes) {
  const Ran ran = run("qipan game play 5 --seed 1 -o moves.txt",
                      "undo\nfoo\n9\n1 3\n1\n1\nhint\nundo\nhint\n3\nquit\n");
  EXPECT_EQ(ran.code, 0);
  std::size_t at = 0;
  for (const char* reply : {"no move to take back", "'foo' is not a move", "no stone 9",
                            "not neighbours", "You take stone 1.", "The computer takes",
                            "already gone", "no move wins", "taken back", "Hint: take stone 3"}) {
    at = ran.out.find(reply, at);
    ASSERT_NE(at, std::string::npos) << reply << ran.out;
  }
  EXPECT_TRUE(read_file(folder.path() / "moves.txt").starts_with("A takes stone 3\nB takes"));
}

TEST_F(Commands, PlayEndsInAWinALossOrAStop) {
  EXPECT_TRUE(has(run("qipan game play 1,1 --second --lang zh", "1:1\n2:1\n").out, "你赢了"));
  EXPECT_TRUE(has(run("qipan game play 3", "1\n").out, "The computer wins."));
  EXPECT_EQ(run("qipan game play 10^18 --second", "1\n").code, 3);
}

// In a `console` block, the lines after "$ command" are all that it prints.
TEST_F(Commands, EveryExampleInTheManualPrintsWhatItShows) {
  std::vector<std::filesystem::path> pages{source_path("README.md"), source_path("README.zh.md")};
  for (const auto& entry : std::filesystem::directory_iterator(source_path("docs"))) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  std::vector<std::pair<std::string, std::string>> examples;
  for (const std::filesystem::path& page : pages) {
    bool in_block = false;
    for (const std::string& line : lines_of(read_file(page))) {
      if (line.starts_with("```")) {
        in_block = line == "```console";
      } else if (in_block && line.starts_with("$ ")) {
        examples.emplace_back(line.substr(2), "");
      } else if (in_block) {
        examples.back().second += line + '\n';
      }
    }
  }
  std::filesystem::create_directory_symlink(source_path("examples"), folder.path() / "examples");
  for (const auto& [command, shown] : examples) {
    // Progress depends on the machine's speed.
    EXPECT_EQ(
        run("{ " + command + "; } 2>&1 | sed -E '/^working, |^正在计算|^\\[[#-]{20}\\]/d'").out,
        shown)
        << command;
  }
  EXPECT_GE(examples.size(), 15U);
}

}  // namespace
}  // namespace qipan::test
