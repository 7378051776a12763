// Joins the readers of plans to their referee.

#include "board/answers.hpp"
#include "check/seat/plan_check.hpp"
#include "io/seating/plan_file.hpp"
#include "qipan/exam.hpp"

namespace qipan {

Verdict check_seat(const ExamProblem& problem, Input& answer, const Limits& limits) {
  require_valid(problem);
  Verdict verdict;
  Budget budget(limits);
  try {
    const Outcome ending = within([&] {
      const SavedPlan plan = io::read_plan_answer(answer, problem.rooms, budget);
      check::judge_plan(problem, plan, verdict, budget);
    });
    if (ending.status == Status::Stopped) return {ending};
  } catch (Rejection& rejection) {
    rejection.fault.message = io::located(rejection.fault, answer.name());
    verdict.status = Status::Impossible;
    verdict.reason = rejection.fault.message;
    verdict.fault = std::move(rejection.fault);
  }
  return verdict;
}

}  // namespace qipan
