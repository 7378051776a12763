// One student's way through the tests.
#pragma once

#include <algorithm>
#include <csignal>

#include "judge/examiner.hpp"
#include "judge/grade/build.hpp"
#include "judge/texts.hpp"
#include "messages/grade.hpp"

namespace qipan::judge {

/// What all candidates share.
struct Paper {
  const Preset& preset;
  const std::vector<JudgeTest>& tests;
  const GradeOptions& options;
  std::vector<Examiner> examiners{};  ///< One for each test.
  std::optional<Sandbox> sandbox{};   ///< Only if somebody has a program.
};

class Candidate {
 public:
  Candidate(const Paper& paper, Submission submission)
      : paper_(paper), submission_(std::move(submission)) {
    if (submission_.kind == Submission::Kind::Unusable)
      give_up(RunStatus::Unusable, submission_.problem);
  }

  bool is_run() const { return submission_.is_run(); }
  StudentMark take_mark() { return std::move(mark_); }

  void prepare(std::size_t number) {
    if (!is_run()) return;
    build_ = build(submission_, number, *paper_.sandbox, paper_.options.encoding);
    mark_.warnings = build_.warnings;
    if (!build_.command.empty()) {
      mark_.note = build_.remark;
      return;
    }
    mark_.log = build_.errors;
    give_up(RunStatus::CompileError, build_.remark);
  }

  void sit(std::size_t test) {
    if (has_given_up_) return;
    const bool is_first = mark_.first_fault == tests_;
    Run run;
    Sitting sitting{{RunStatus::NotRun, 0, msg::not_run(kMostTimeOuts)}};
    if (!is_run()) {
      try {
        run = handed_in(paper_.tests[test].name);
        sitting = assess(run, test, is_first);
      } catch (const Error& error) {
        sitting.result = {RunStatus::Missing, 0, error.message()};
      }
    } else if (time_outs_ < kMostTimeOuts) {
      run = run_on(test, build_.command);
      sitting = assess(run, test, is_first);
      time_outs_ = sitting.result.status == RunStatus::TimeLimit ? time_outs_ + 1 : 0;
    }
    mark_.tests[test] = sitting.result;
    mark_.mark += 100 * sitting.result.score / static_cast<double>(tests_);
    if (sitting.is_output_right) ++right_outputs_;
    note_habits(sitting.habits);
    if (sitting.result.status == RunStatus::Accepted) return;
    if (sitting.is_finished) paper_.examiners[test].testify(run.output, diagnosis_, Budget({}));
    if (!is_first) return;
    mark_.first_fault = test;
    mark_.verdict = std::move(sitting.verdict);
    mark_.log = run.errors;
  }

  // After the last test: says what the faults have in common.
  void review() {
    if (mark_.first_fault == tests_) return;
    mark_.is_output_right = right_outputs_ == tests_ || is_right_once_mended();
    if (!mark_.is_output_right) habits_ = has_given_up_ ? build_.habits : std::vector<Mistake>{};
    for (const Mistake& habit : habits_) mark_.habits.push_back(habit.explanation);

    // A program that passed a test printed as good as the jury's answer, which may refute a theory.
    for (std::size_t test = 0; test < tests_ && diagnosis_.mistake(); ++test) {
      if (mark_.tests[test].status == RunStatus::Accepted)
        paper_.examiners[test].testify(paper_.tests[test].answer, diagnosis_, Budget({}));
    }
    (habits_.empty() ? diagnosis_.mistake().value_or(Mistake{}) : habits_[0]).tell(mark_.verdict);
  }

 private:
  static constexpr std::size_t kOutputBytes = std::size_t{32} << 20;
  static constexpr unsigned kPythonFactor = 5;
  // Tests rise in size, so a program that is out of time this often in a row stays so.
  static constexpr int kMostTimeOuts = 5;

  struct Sitting {
    TestMark result;
    JudgeVerdict verdict{};
    bool is_finished = false;       // so the output is all that the program meant to print
    bool is_output_right = false;   // but for the habits
    std::vector<Mistake> habits{};  // what costs a right output its marks
  };

  // `Accepted` here means only that the program ended well.
  TestMark judge_ending(const Run& run) const {
    if (run.end == Run::End::OutOfTime)
      return {RunStatus::TimeLimit, 0, msg::over_time(caps_.seconds)};
    if (run.end == Run::End::TooMuchOutput)
      return {RunStatus::OutputLimit, 0, msg::over_output(caps_.output_bytes >> 20)};
    if (run.end == Run::End::Exited && run.code == 0) return {RunStatus::Accepted};
    if (contains(run.errors, "bad_alloc") || contains(run.errors, "MemoryError"))
      return {RunStatus::MemoryLimit, 0, msg::over_memory(caps_.memory_bytes >> 20)};
    if (run.end == Run::End::Exited) return {RunStatus::Crashed, 0, msg::exit_code(run.code)};
    return {RunStatus::Crashed, 0,
            run.code == SIGSEGV  ? msg::bad_memory_access()
            : run.code == SIGFPE ? msg::bad_arithmetic()
                                 : msg::killed_by(run.code)};
  }

  Run run_on(std::size_t test, const std::vector<std::string>& command) const {
    return paper_.sandbox->run(build_.folder, command, paper_.tests[test].input, caps_);
  }

  // An output that was handed in, as if a program had printed it.
  Run handed_in(const std::string& test) const {
    const std::optional<fs::path> path = output_file(submission_.outputs, test);
    if (!path) throw Error(msg::no_output_file(test));
    std::string bytes = read_start(*path, kOutputBytes + 1);
    if (bytes.size() > kOutputBytes) return {Run::End::TooMuchOutput};
    return {Run::End::Exited, 0, student_text(std::move(bytes), paper_.options.encoding)};
  }

  Sitting assess(const Run& run, std::size_t test, bool draws) const {
    Sitting sitting{judge_ending(run)};
    TestMark& result = sitting.result;
    if (result.status == RunStatus::OutputLimit) return sitting;
    const Examiner& examiner = paper_.examiners[test];
    const JudgeVerdict verdict =
        examiner.judge(run.output, paper_.tests[test].name + ".out", draws, Budget({}));
    const Fit clutter =
        verdict.is_unreadable ? examiner.clutter_in(run.output, Budget({})) : std::nullopt;
    const bool ends_well = result.status == RunStatus::Accepted;
    // Whatever `void main` leaves as the exit code may even look like a signal.
    const bool is_void = build_.has_void_main && result.status == RunStatus::Crashed &&
                         (run.end == Run::End::Exited || verdict.valid());
    sitting.is_finished = ends_well || is_void;
    sitting.is_output_right = verdict.valid() || clutter;
    if (sitting.is_finished) sitting.verdict = verdict;
    if (clutter) sitting.habits.push_back(*clutter);

    if (ends_well || (is_void && !sitting.is_output_right)) {
      const double score = ends_well ? verdict.score : 0;
      result = {verdict.valid() ? RunStatus::Accepted
                : score > 0     ? RunStatus::Partial
                                : RunStatus::Wrong,
                score, clutter ? clutter->explanation : verdict.reason};
    } else if (sitting.is_output_right) {
      const bool exits =
          is_void || (result.status == RunStatus::Crashed && run.end == Run::End::Exited);
      const Mistake ending = is_void ? Mistake{"void_main", msg::void_main()}
                             : contains(run.errors, "EOFError")
                                 ? Mistake{"pause", msg::closing_pause()}
                             : exits ? Mistake{"exit_code", result.remark}
                                     : Mistake{"ending", result.remark};
      sitting.habits.insert(sitting.habits.begin(), ending);
      result = {exits ? RunStatus::BadExit : result.status, 0, msg::right_but(ending.explanation)};
    }
    return sitting;
  }

  bool is_right_once_mended() {
    if (build_.mended_command.empty()) return false;
    habits_ = build_.habits;
    for (std::size_t test = 0; test < tests_; ++test) {
      const Sitting sitting = assess(run_on(test, build_.mended_command), test, false);
      if (!sitting.is_output_right) return false;
      note_habits(sitting.habits);
    }
    // How the program as given happened to fail is beside the point now.
    mark_.verdict.figure.reset();
    for (TestMark& test : mark_.tests) {
      if (test.status != RunStatus::Accepted && test.status != RunStatus::NotRun)
        test.remark = msg::right_but(habits_[0].explanation);
    }
    return true;
  }

  // A habit that shows in several ways, such as an exit code that varies, is told once.
  void note_habits(const std::vector<Mistake>& habits) {
    for (const Mistake& habit : habits) {
      if (std::ranges::count(habits_, habit.name, &Mistake::name) == 0) habits_.push_back(habit);
    }
  }

  void give_up(RunStatus status, const Message& why) {
    std::ranges::fill(mark_.tests, TestMark{status, 0, why});
    mark_.first_fault = 0;
    has_given_up_ = true;
  }

  const Paper& paper_;
  Submission submission_;
  std::size_t tests_ = paper_.tests.size();
  StudentMark mark_{submission_.name, submission_.feedback_file, 0, std::vector<TestMark>(tests_),
                    tests_};
  Caps caps_{
      paper_.options.seconds * (submission_.kind == Submission::Kind::Python ? kPythonFactor : 1),
      paper_.options.memory_bytes, kOutputBytes};
  Build build_;
  Diagnosis diagnosis_{paper_.preset};
  std::vector<Mistake> habits_;
  std::size_t right_outputs_ = 0;
  int time_outs_ = 0;
  bool has_given_up_ = false;
};

}  // namespace qipan::judge
