#include "judge/grade/candidate.hpp"

#include <algorithm>
#include <csignal>

#include "judge/texts.hpp"
#include "messages/grade.hpp"

namespace qipan::judge {
namespace {

constexpr std::size_t kOutputBytes = std::size_t{32} << 20;
constexpr unsigned kPythonFactor = 5;
// Tests rise in size, so a program that is out of time this often in a row stays so.
constexpr int kMostTimeOuts = 5;

bool complains_of(const Run& run, std::string_view error) {
  return run.errors.find(error) != std::string::npos;
}

// `Accepted` here means only that the program ended well.
TestMark judge_ending(const Run& run, const Caps& caps) {
  if (run.end == Run::End::OutOfTime)
    return {RunStatus::TimeLimit, 0, msg::over_time(caps.seconds)};
  if (run.end == Run::End::TooMuchOutput)
    return {RunStatus::OutputLimit, 0, msg::over_output(caps.output_bytes >> 20)};
  if (run.end == Run::End::Exited && run.code == 0) return {RunStatus::Accepted};
  if (complains_of(run, "bad_alloc") || complains_of(run, "MemoryError"))
    return {RunStatus::MemoryLimit, 0, msg::over_memory(caps.memory_bytes >> 20)};
  if (run.end == Run::End::Exited) return {RunStatus::Crashed, 0, msg::exit_code(run.code)};
  return {RunStatus::Crashed, 0,
          run.code == SIGSEGV  ? msg::bad_memory_access()
          : run.code == SIGFPE ? msg::bad_arithmetic()
                               : msg::killed_by(run.code)};
}

// An output that was handed in, as if a program had printed it.
Run handed_in(const std::filesystem::path& folder, const std::string& test,
              const std::string& encoding) {
  const std::optional<std::filesystem::path> path = output_file(folder, test);
  if (!path) throw Error(msg::no_output_file(test));
  std::string bytes = read_start(*path, kOutputBytes + 1);
  if (bytes.size() > kOutputBytes) return {Run::End::TooMuchOutput};
  return {Run::End::Exited, 0, student_text(std::move(bytes), encoding)};
}

}  // namespace

Candidate::Candidate(const Preset& preset, Submission submission, std::size_t tests)
    : mark{submission.name, submission.feedback_file, 0, std::vector<TestMark>(tests), tests},
      submission_(std::move(submission)),
      diagnosis_(preset) {
  if (submission_.kind == Submission::Kind::Unusable)
    give_up(RunStatus::Unusable, submission_.problem);
}

void Candidate::prepare(std::size_t number, const Paper& paper) {
  if (!is_run()) return;
  build_ = build(submission_, number, *paper.sandbox, paper.options.encoding);
  mark.warnings = build_.warnings;
  if (!build_.command.empty()) {
    mark.note = build_.remark;
    return;
  }
  mark.log = build_.errors;
  give_up(RunStatus::CompileError, build_.remark);
}

void Candidate::sit(std::size_t test, const Paper& paper) {
  if (has_given_up_) return;
  const bool is_first = mark.first_fault == mark.tests.size();
  Run run;
  Sitting sitting{{RunStatus::NotRun, 0, msg::not_run(kMostTimeOuts)}};
  if (!is_run()) {
    try {
      run = handed_in(submission_.outputs, paper.tests[test].name, paper.options.encoding);
      sitting = assess(run, test, is_first, paper);
    } catch (const Error& error) {
      sitting.result = {RunStatus::Missing, 0, error.message()};
    }
  } else if (time_outs_ < kMostTimeOuts) {
    run = paper.sandbox->run(build_.folder, build_.command, paper.tests[test].input, caps(paper));
    sitting = assess(run, test, is_first, paper);
    time_outs_ = sitting.result.status == RunStatus::TimeLimit ? time_outs_ + 1 : 0;
  }
  mark.tests[test] = sitting.result;
  mark.mark += 100 * sitting.result.score / static_cast<double>(mark.tests.size());
  if (sitting.is_output_right) ++right_outputs_;
  note_habits(sitting.habits);
  if (sitting.result.status == RunStatus::Accepted) return;
  if (sitting.is_finished) paper.examiners[test].testify(run.output, diagnosis_, Budget({}));
  if (!is_first) return;
  mark.first_fault = test;
  mark.verdict = std::move(sitting.verdict);
  mark.log = run.errors;
}

Candidate::Sitting Candidate::assess(const Run& run, std::size_t test, bool draws,
                                     const Paper& paper) const {
  Sitting sitting{judge_ending(run, caps(paper))};
  TestMark& result = sitting.result;
  if (result.status == RunStatus::OutputLimit) return sitting;
  const Examiner& examiner = paper.examiners[test];
  const JudgeVerdict verdict =
      examiner.judge(run.output, paper.tests[test].name + ".out", draws, Budget({}));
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
    const Mistake ending = is_void                         ? Mistake{"void_main", msg::void_main()}
                           : complains_of(run, "EOFError") ? Mistake{"pause", msg::closing_pause()}
                           : exits                         ? Mistake{"exit_code", result.remark}
                                                           : Mistake{"ending", result.remark};
    sitting.habits.insert(sitting.habits.begin(), ending);
    result = {exits ? RunStatus::BadExit : result.status, 0, msg::right_but(ending.explanation)};
  }
  return sitting;
}

void Candidate::review(const Paper& paper) {
  if (mark.first_fault == mark.tests.size()) return;
  mark.is_output_right = right_outputs_ == mark.tests.size() || is_right_once_mended(paper);
  if (!mark.is_output_right) habits_ = has_given_up_ ? build_.habits : std::vector<Mistake>{};
  for (const Mistake& habit : habits_) mark.habits.push_back(habit.explanation);

  // A program that passed a test printed as good as the jury's answer, which may refute a theory.
  for (std::size_t test = 0; test < mark.tests.size() && diagnosis_.mistake(); ++test) {
    if (mark.tests[test].status == RunStatus::Accepted)
      paper.examiners[test].testify(paper.tests[test].answer, diagnosis_, Budget({}));
  }
  const Mistake cause = habits_.empty() ? diagnosis_.mistake().value_or(Mistake{}) : habits_[0];
  mark.verdict.mistake = cause.name;
  mark.verdict.explanation = cause.explanation;
}

bool Candidate::is_right_once_mended(const Paper& paper) {
  if (build_.mended_command.empty()) return false;
  habits_ = build_.habits;
  for (std::size_t test = 0; test < paper.tests.size(); ++test) {
    const Sitting sitting = assess(paper.sandbox->run(build_.folder, build_.mended_command,
                                                      paper.tests[test].input, caps(paper)),
                                   test, false, paper);
    if (!sitting.is_output_right) return false;
    note_habits(sitting.habits);
  }
  // How the program as given happened to fail is beside the point now.
  mark.verdict.figure.reset();
  for (TestMark& test : mark.tests) {
    if (test.status != RunStatus::Accepted && test.status != RunStatus::NotRun)
      test.remark = msg::right_but(habits_[0].explanation);
  }
  return true;
}

Caps Candidate::caps(const Paper& paper) const {
  const bool is_python = submission_.kind == Submission::Kind::Python;
  return {paper.options.seconds * (is_python ? kPythonFactor : 1), paper.options.memory_bytes,
          kOutputBytes};
}

// A habit that shows in several ways, such as an exit code that varies, is told once.
void Candidate::note_habits(const std::vector<Mistake>& habits) {
  for (const Mistake& habit : habits) {
    if (std::none_of(habits_.begin(), habits_.end(),
                     [&](const Mistake& known) { return known.name == habit.name; })) {
      habits_.push_back(habit);
    }
  }
}

void Candidate::give_up(RunStatus status, const Message& why) {
  std::fill(mark.tests.begin(), mark.tests.end(), TestMark{status, 0, why});
  mark.first_fault = 0;
  has_given_up_ = true;
}

}  // namespace qipan::judge
