// The formats of online judges: solving, checking and explaining, making tests, and packaging.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "qipan/basics.hpp"
#include "qipan/check.hpp"
#include "qipan/stream.hpp"

namespace qipan {

/// The largest input, output or answer that is read.
inline constexpr std::size_t kMaxJudgeBytes = std::size_t{1} << 28;

/// One judge's problem. The functions below take its `name`, such as `luogu-p1228`.
struct JudgePreset {
  std::string name;
  Message title;
  Message format{};       ///< The problem, its input and its output.
  Message unconfirmed{};  ///< The details that no source settled, if any.
  std::string source{};   ///< The judge's own page, if known.
};

/// All that there are.
std::vector<JudgePreset> judge_presets();
/// Throws `Error` if there is none of that name.
JudgePreset judge_preset(std::string_view name);

/// Lists the presets as text or JSON. Text gives a lone preset's format too.
void write(const std::vector<JudgePreset>& presets, Output& output,
           const WriteOptions& options = {});

/// Writes what the judge expects for `input`; as JSON, under the key `output`. A broken input
/// throws `Error` before anything is written.
Outcome judge_solve(std::string_view preset, Input& input, Output& output,
                    const WriteOptions& options = {}, const Limits& limits = {});

struct JudgeFigure;

/// `valid()` means full marks.
struct JudgeVerdict : Verdict {
  double score = 0;            ///< From 0 to 1.
  bool is_unreadable = false;  ///< The output is not in the judge's format at all.
  std::string mistake{};       ///< A fixed word for a usual mistake; docs/judging.md lists them.
  Message explanation{};       ///< Of that mistake.
  std::shared_ptr<const JudgeFigure> figure{};  ///< Opaque; null where there is nothing to draw.
};

/// Judges a student's `output`. A broken `input` throws `Error`, and so does a `jury` answer, if
/// one is given, that is neither empty nor right.
JudgeVerdict judge_check(std::string_view preset, Input& input, Input& output,
                         Input* jury = nullptr, const Limits& limits = {});

/// As text or JSON, or its figure as SVG, PNG or PDF.
void write(const JudgeVerdict& verdict, Output& output, const WriteOptions& options = {});

/// What a judging system expects back from its checker.
struct CheckerReply {
  int testlib_code = 0;
  int kattis_code = 0;
  std::string line;    ///< For standard error, or Kattis's `judgemessage.txt`.
  std::string report;  ///< For testlib's report file.
  std::string xml;     ///< The same under `-appes`.
};

/// A stopped verdict becomes a failure of the checker, and not of the student.
CheckerReply checker_reply(const JudgeVerdict& verdict, Language language);
/// For a checker that could not judge.
CheckerReply checker_failure(const std::string& cause);

/// The text of an input, and of the jury's answer to it.
struct JudgeTest {
  std::string name;  ///< `01` and so on.
  std::string input;
  std::string answer;
};

/// Twenty different tests, from the smallest sizes to the largest. The seed fixes them on every
/// platform.
std::vector<JudgeTest> judge_tests(std::string_view preset, std::uint64_t seed = 0);

/// The systems that `judge_package` writes for.
enum class JudgeSystem { Testlib, Kattis, Luogu };

/// One file of a package, for the caller to store.
struct PackageFile {
  std::string path;  ///< Within the package, with `/`.
  std::string text;
};

/// The tests, and a checker in one C++14 file that speaks `language`. The tests become clean
/// text, and blank answers are worked out. A broken input or a wrong answer throws `Error`.
std::vector<PackageFile> judge_package(std::string_view preset, JudgeSystem system,
                                       const std::vector<JudgeTest>& tests,
                                       Language language = Language::English);

}  // namespace qipan
