// One student's way through the tests.
#pragma once

#include <string>
#include <vector>

#include "judge/examiner.hpp"
#include "judge/grade/build.hpp"

namespace qipan::judge {

/// What all candidates share.
struct Paper {
  const std::vector<JudgeTest>& tests;
  const std::vector<Examiner>& examiners;  ///< One for each test.
  const GradeOptions& options;
  const Sandbox* sandbox;  ///< Null if nobody has a program.
};

class Candidate {
 public:
  Candidate(const Preset& preset, Submission submission, std::size_t tests);

  bool is_run() const { return submission_.is_run(); }

  void prepare(std::size_t number, const Paper& paper);
  void sit(std::size_t test, const Paper& paper);
  /// After the last test: says what the faults have in common.
  void review(const Paper& paper);

  StudentMark mark;

 private:
  struct Sitting {
    TestMark result;
    JudgeVerdict verdict{};
    bool is_finished = false;       // so the output is all that the program meant to print
    bool is_output_right = false;   // but for the habits
    std::vector<Mistake> habits{};  // what costs a right output its marks
  };

  Sitting assess(const Run& run, std::size_t test, bool draws, const Paper& paper) const;
  Caps caps(const Paper& paper) const;
  bool is_right_once_mended(const Paper& paper);
  void note_habits(const std::vector<Mistake>& habits);
  void give_up(RunStatus status, const Message& why);

  Submission submission_;
  Build build_;
  Diagnosis diagnosis_;
  std::vector<Mistake> habits_;
  std::size_t right_outputs_ = 0;
  int time_outs_ = 0;
  bool has_given_up_ = false;
};

}  // namespace qipan::judge
