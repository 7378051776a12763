// One test, ready to judge any number of outputs, on any threads.
#pragma once

#include "judge/mistakes/theory.hpp"

namespace qipan::judge {

class Examiner {
 public:
  /// Throws `Error` for a broken input.
  Examiner(const Preset& preset, const std::string& input, const std::string& name,
           const Budget& budget);

  /// The jury's answer as clean text. Throws `Error` unless it is blank or right.
  std::string verified(const std::string& answer, const std::string& name) const;
  /// Leaves a test of this input as programs and packages get it: clean, and with a right answer.
  void complete(JudgeTest& test, const Budget& budget) const;

  /// Only under `draws` has the verdict a figure. It names no mistake.
  JudgeVerdict judge(const std::string& output, const std::string& name, bool draws,
                     const Budget& budget) const;
  /// The verdict with its figure, and the mistake that this output alone shows.
  JudgeVerdict explain(const std::string& output, const std::string& name,
                       const Budget& budget) const;

  /// Gives the diagnosis each case of the output.
  void testify(const std::string& output, Diagnosis& diagnosis, const Budget& budget) const;
  /// What surrounds the answer, if the output is right but for that.
  std::optional<Mistake> clutter_in(const std::string& output, const Budget& budget) const;

  /// The case with the fault, or else the first, as an overview. Nothing without cases.
  std::optional<JudgeFigure> overview(const std::string& output, const Budget& budget) const;

 private:
  referee::Decision decide(const std::string& output) const;

  const Preset& preset_;
  std::vector<Case> cases_;
  std::string answer_;  // empty where any cover does
};

}  // namespace qipan::judge
