// Options from a TOML file.

#include "support/shell.hpp"

namespace qipan::test {
namespace {

using Config = Shell;

TEST_F(Config, GivesWhatTheSameFlagsGive) {
  for (const auto& [command, file, flags] : std::vector<std::array<std::string, 3>>{
           {"tile", "board = 8\nmissing = [3, 3]\nwindow = [0, 0, 4, 4]\nformat = 'json'",
            "8 --missing 3,3 --window 0,0,4,4 --format json"},
           {"tile", "board = [4, 6]\nmissing = [[0, 0], '3,4']\npieces = 'domino'\ncount = true",
            "4x6 --missing 0,0 --missing 3,4 --pieces domino --count"},
           {"tile 3x4", "export = 'cnf'\ngaps = false", "--export cnf"},
           {"seat", "rooms = ['4x4', 3]\nmin-distance = 1.5\npitch = [0.6, 1]\ntime_limit = 60",
            "4x4 3 --min-distance 1.5 --pitch 0.6,1"},
           {"game values", "octal = 0.00007\nupto = 20\nlang = 'zh'\nsummary = true",
            "--octal 0.00007 --upto 20 --lang zh --summary"},
           {"game analyze",
            "[game]\nmisere = true\n[game.analyze]\nposition = [3, 5]\n[seat]\nrule = 'rook'",
            "3,5 --misere"}}) {
    folder.put("my.toml", file);
    const Ran ran = run(("qipan " + command).append(" --config my.toml"));
    EXPECT_EQ(ran.code, 0) << file << '\n' << ran.err;
    EXPECT_EQ(ran.out, run(("qipan " + command).append(" ").append(flags)).out) << file;
  }
}

TEST_F(Config, YieldsToATableAndToTheCommandLine) {
  folder.put("my.toml", "board = 2\npieces = 'T4'\n[tile]\npieces = 'domino'\ncount = true");
  EXPECT_EQ(run("qipan tile --config my.toml").out, "2\n");
  EXPECT_EQ(run("qipan tile 4 --config my.toml").out, "36\n");
  EXPECT_EQ(run("qipan tile --pieces O4 4 --config my.toml").out, "1\n");
}

TEST_F(Config, ATableOfAGroupServesEachCommandThatTakesItsKeys) {
  folder.put("my.toml", "[game]\noctal = '0.137'\nupto = 1e1");
  EXPECT_EQ(run("qipan game values --config my.toml").out,
            run("qipan game values --octal 0.137 --upto 10").out);
  EXPECT_EQ(run("qipan game simulate 5 --config my.toml").code, 0);
}

TEST_F(Config, ACheckerJudgesTheProblemOfItsSolversTable) {
  const std::string solver = "[seat]\nrooms = '1x5'\nmin-distance = 3\noutput = 'plan.json'\n";
  folder.put("my.toml", solver);
  EXPECT_EQ(
      run("qipan seat --config my.toml && qipan check seat --config my.toml --answer plan.json")
          .code,
      0);
  EXPECT_EQ(run("qipan check seat --config my.toml --answer -", "A1 A3").code, 1);
  EXPECT_TRUE(
      has(run("qipan seat --config my.toml --rule king").err, "--min-distance (from my.toml)"));
  folder.put("my.toml", solver + "[check.seat]\nmin-distance = 2");
  EXPECT_EQ(run("qipan check seat --config my.toml --answer -", "A1 A3").code, 0);
}

TEST_F(Config, PathsStartFromItsFolder) {
  run("mkdir 'a,b'");
  folder.put("board.txt", ".\n");
  folder.put("a,b/board.txt", "...\n...\n");
  folder.put("a,b/bent.txt", "#.\n##\n");
  folder.put(
      "a,b/my.toml",
      "board = 'board.txt'\npieces = 'bent.txt:any,domino:0'\ncount = true\noutput = 'n.txt'");
  EXPECT_EQ(run("qipan tile --config a,b/my.toml -q && cat a,b/n.txt").out, "2\n");
  folder.put("a,b/game.toml", "position = 'oo.o'");
  EXPECT_EQ(run("qipan game analyze --config a,b/game.toml").out,
            run("qipan game analyze oo.o").out);
}

TEST_F(Config, IsReadAsNotepadSavesIt) {
  folder.put("plain.toml", "# 棋盘\r\nboard = \"２x６\"\r\ncount = true\r\n");
  for (const std::string encoding : {"utf-8", "utf-16", "gbk --encoding gbk"}) {
    const std::string name = encoding.substr(0, encoding.find(' '));
    const Ran ran =
        run("iconv -f utf-8 -t " + name + " plain.toml >my.toml; qipan tile --config my.toml" +
            encoding.substr(name.size()));
    EXPECT_EQ(ran.out, "4\n") << encoding << ran.err;
  }
}

TEST_F(Config, AMistakeIsRefusedWithItsLine) {
  for (const auto& [file, cause] : std::vector<std::array<std::string, 2>>{
           {"\nmising = '0,0'",
            "my.toml:2: 'mising' is no option of qipan tile (did you mean missing?)"},
           {"rule = 'king'", "my.toml:1: 'rule' is no option of qipan tile"},
           {"[seat]\n\nrule = 'queen'", "my.toml:3: --rule: 'queen' is not one of"},
           {"[tiles]\ngaps = true", "my.toml:1: unknown command 'tiles'"},
           {"gaps = 'false'", "my.toml:1: --gaps: 'false' is not true or false"},
           {"threads = 0", "my.toml:1: --threads: 0 is too small"},
           {"threads = [1, 2]", "my.toml:1: 'threads' takes one value"},
           {"time-limit = 1\ntime_limit = 2", "my.toml:2: 'time_limit' is given twice"},
           {"cells = 2026-01-01", "my.toml:1: put this value in quotes"},
           {R"(output = "rooms\today.txt")", "my.toml:1: in double quotes"},
           {"config = 'my.toml'", "my.toml:1: 'config' is no option"},
           {"\n\nturns = free", "my.toml:3:"},
           {"output = 'my.toml'\nformat = 'text'", "would overwrite"}}) {
    const std::string path = folder.put("my.toml", file);
    const Ran ran = run("qipan tile 2x3 --config my.toml");
    EXPECT_EQ(ran.code, 2) << file;
    EXPECT_TRUE(has(ran.err, cause)) << ran.err;
    EXPECT_EQ(read_file(path), file);
  }
  EXPECT_TRUE(has(run("qipan tile 6 --config none.toml").err, "cannot read none.toml"));
  EXPECT_TRUE(has(run("yes '# x' | qipan tile 6 --config -").err, "is limited to"));
}

}  // namespace
}  // namespace qipan::test
