// `judge export`: what the judging systems ask of a package.

#include "judge/judging.hpp"
#include "support/shell.hpp"

namespace qipan::test {
namespace {

class ExportCommand : public Shell {
 protected:
  void SetUp() override { std::filesystem::create_directory(folder.path() / "own"); }

  std::string tests_in(const std::string& package) const {
    return run("cd " + package + " && find . -name '*.in' | cut -c3- | sort | xargs").out;
  }
};

TEST_F(ExportCommand, TestsAreCleanedCompletedAndRefusedAsInGrade) {
  folder.put("own/1.in", "\uFEFF0\r\n1\r\n３ 3");
  const std::string call = "qipan judge export luogu-p8452 --to luogu --tests own -o ";
  EXPECT_EQ(run(call + "p && cat p/1.in p/1.out").out, "0\n1\n3 3\n5 11.313708499\n");
  run("mkdir -p class/ann; touch class/ann/1.out");
  for (const char* const spoil : {"echo 4 11.313708499 > own/1.ans", "echo 0 1 3 > own/1.in"}) {
    run(spoil);
    const Ran refused = run(call + "q");
    EXPECT_EQ(refused.code, 2);
    EXPECT_EQ(refused.err, run("qipan judge grade luogu-p8452 class --tests own").err);
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "q"));
  }
}

TEST_F(ExportCommand, KattisGetsASampleAndSecretDataUnderValidNames) {
  const std::string call = "qipan judge export poj-3537 --to kattis --tests own -o p";
  folder.put("own/a.in", "6");
  ASSERT_EQ(run(call).code, 0);
  EXPECT_EQ(tests_in("p"), "data/sample/example.in data/secret/a.in\n");
  folder.put("own/b.in", "7");
  folder.put("own/c.in", "7\r\n");
  ASSERT_EQ(run(call).code, 0);
  EXPECT_EQ(tests_in("p"), "data/sample/a.in data/secret/b.in\n");
  folder.put("own/大 one.in", "2000");
  ASSERT_EQ(run(call).code, 0);
  EXPECT_EQ(tests_in("p"), "data/sample/01.in data/secret/02.in data/secret/04.in\n");
  EXPECT_EQ(run("find p -name '*.ans' | wc -l").out, "3\n");
}

TEST_F(ExportCommand, AUsedFolderLosesOurOldTestsAndNothingElse) {
  folder.put("own/1.in", "6");
  folder.put("own/2.in", "7");
  for (const auto& [system, tests] :
       std::vector<std::array<std::string, 2>>{{"testlib", "tests/1.in tests/2.in\n"},
                                               {"luogu", "1.in 2.in\n"},
                                               {"kattis", "data/sample/1.in data/secret/2.in\n"}}) {
    ASSERT_EQ(run("qipan judge export poj-3537 -o p --to " + system).code, 0);
    ASSERT_EQ(run("qipan judge export poj-3537 -o p --tests own --to " + system).code, 0);
    EXPECT_EQ(tests_in("p"), tests);
  }
  run("echo 8 > p/data/secret/2.in; echo 9 > p/data/secret/99.in; echo mine > p/notes.txt");
  ASSERT_EQ(run("qipan judge gen poj-3537 -o p").code, 0);
  EXPECT_EQ(run("cat p/data/*/*.in p/notes.txt").out, "8\n9\nmine\n");

  // Nothing says whether these are the teacher's, or an older package's.
  const Ran refused = run("qipan judge gen poj-3537 -o own");
  EXPECT_EQ(refused.code, 2);
  EXPECT_TRUE(has(refused.err, "no record"));
  EXPECT_EQ(tests_in("own"), "1.in 2.in\n");
}

TEST_F(ExportCommand, AFileThatIsNotAsWeWroteItIsNeverReplaced) {
  for (const auto& [command, file] :
       std::vector<std::array<std::string, 2>>{{"gen poj-3537", "01.in"},
                                               {"export poj-3537 --to luogu", "checker.cpp"},
                                               {"export poj-3537 --to kattis", "problem.yaml"}}) {
    const std::string again = "qipan judge " + command + " -o p --seed ";
    ASSERT_EQ(run("rm -rf p; " + again + "1").code, 0);
    ASSERT_EQ(run(again + "2").code, 0) << command;
    run("sed -i '1i mine' p/" + file);
    const Ran refused = run(again + "3");
    EXPECT_EQ(refused.code, 2) << command;
    EXPECT_TRUE(has(refused.err, file + ": this would be replaced"));
    EXPECT_EQ(run("head -1 p/" + file).out, "mine\n");
  }
}

// The programs differ only in the preset's text, so one build that takes it from outside tries all.
TEST_F(ExportCommand, KattisAcceptsEveryPresetsSolutionAndInputs) {
  ASSERT_EQ(run("qipan judge export poj-3537 --to kattis -o p").code, 0);
  for (const auto& [name, path] : std::vector<std::array<std::string, 2>>{
           {"solution", "submissions/accepted/solution.cpp"},
           {"validator", "input_validators/validator/validator.cpp"}}) {
    std::string source = read_file(folder.path() / "p" / path);
    const std::size_t start = source.find("R\"preset(");
    folder.put(name + ".cpp", source.replace(start, source.find(")preset\"") + 8 - start,
                                             "std::getenv(\"PRESET\")"));
  }
  ASSERT_EQ(
      run("for p in solution validator; do g++ -std=c++14 -Wall -Werror -o $p $p.cpp || exit; done")
          .code,
      0);
  for (const JudgePreset& preset : judge_presets()) {
    const std::string source = judge_package(preset.name, JudgeSystem::Testlib, {}).at(0).text;
    const std::size_t first = source.find("R\"preset(") + 9;
    folder.put("preset", source.substr(first, source.find(")preset\"") - first));
    for (const JudgeTest& test : judge_tests(preset.name, 2)) {
      if (test.answer.size() > 100'000) continue;
      const Ran ran = run("PRESET=$(cat preset) ./solution", test.input);
      EXPECT_EQ(kind_of(judged(preset.name, test.input, ran.out)), "valid")
          << preset.name << ' ' << test.name;
      if (test.name != "05") continue;
      EXPECT_EQ(run("PRESET=$(cat preset) ./validator", test.input).code, 42) << preset.name;
      EXPECT_EQ(run("PRESET=$(cat preset) ./validator", test.input + ' ').code, 43) << preset.name;
    }
  }
}

}  // namespace
}  // namespace qipan::test
