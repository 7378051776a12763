// The inputs and outputs of every judge preset, with a form feed between the two.

#include <algorithm>

#include "harness.hpp"
#include "judge/preset.hpp"

namespace qipan::fuzz {
namespace {

// Large cases take long to solve, and are read like small ones.
bool is_small(const judge::Preset& preset, const std::string& input) {
  const std::vector<judge::Case> cases = judge::read_cases(preset, input, "input");
  const std::int64_t longest = preset.layout.is_cover() ? 16 : 100;
  return cases.size() <= 4 && std::all_of(cases.begin(), cases.end(), [&](const judge::Case& one) {
           return one.size <= longest && one.cols <= longest;
         });
}

std::string solution_of(const std::string& preset, const std::string& input) {
  StringInput problem(input);
  StringOutput answer;
  judge_solve(preset, problem, answer, {}, {.threads = 1});
  return answer.text();
}

bool judge_output(const Sample& sample) {
  const judge::Preset& preset = sample.pick(judge::presets());
  const std::vector<std::string> files = sections_of(sample.bytes, 2);
  if (!is_small(preset, files[0])) return false;
  const bool is_ours = files[1].empty();
  StringInput input(files[0]);
  StringInput output(is_ours ? solution_of(preset.about.name, files[0]) : files[1]);
  const JudgeVerdict verdict =
      judge_check(preset.about.name, input, output, nullptr, {.threads = 1});
  require(verdict.valid() || !is_ours, "our own answer is accepted", verdict.reason.english);
  require(verdict.valid() == (verdict.score == 1), "full marks go with acceptance");
  const CheckerReply reply = checker_reply(verdict, Language::Chinese);
  require_plain({text_of(verdict), text_of(verdict, {Format::Json})});
  require_plain({reply.line, reply.xml});
  return verdict.valid();
}

std::vector<Sample> judge_seeds() {
  static const std::vector<std::string> kInputs{"2\n1 2\n",
                                                "3 2 5\n",
                                                "4\n2 3\n",
                                                "2\n1 1 1\n2 3 4\n",
                                                "2\n2 1 1\n4 3 2\n",
                                                "1 1 1\n2 3 4\n",
                                                "0\n2\n3 3\n2 5\n",
                                                "7\n",
                                                "2\n5\n24\n",
                                                "1\n2\n3\n0\n",
                                                "2\n4\nIXXI\n3\nIII\n",
                                                "\"++++\"\n",
                                                "2\n.....\nX..X....\n"};
  std::vector<Sample> seeds;
  for (std::size_t variant = 0; variant < judge::presets().size(); ++variant) {
    const std::size_t before = seeds.size();
    for (const std::string& input : kInputs) {
      try {
        seeds.push_back(
            {variant, input + '\f' + solution_of(judge::presets()[variant].about.name, input)});
      } catch (const Error&) {
        continue;  // it is in another preset's format
      }
    }
    require(seeds.size() > before, "each preset has a seed", judge::presets()[variant].about.name);
  }
  return seeds;
}

}  // namespace

Target judge_target() { return {"judges", {{"judge", judge_output, judge_seeds}}}; }

}  // namespace qipan::fuzz
