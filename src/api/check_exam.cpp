// Joins the reader of seating answers to their referee.

#include "api/verdict.hpp"
#include "check/seat/layout_check.hpp"
#include "check/seat/plan_check.hpp"
#include "io/seating/plan_file.hpp"
#include "io/seating/stored_problem.hpp"

namespace qipan {
namespace {

template <class Problem>
std::vector<std::string> differences_from(const SavedPlan& plan, const Problem& problem) {
  return plan.problem.empty() ? std::vector<std::string>() : io::differences(plan.problem, problem);
}

}  // namespace

Verdict check_seat(const SeatProblem& problem, Input& answer, const Limits& limits) {
  return api::judge(answer, limits, [&](Verdict& verdict, Budget& budget) {
    SeatAnswer stated = io::read_seat_answer(answer, {.board = &problem.room}, budget);
    const std::vector<std::string> differences = differences_from(stated.plan, problem);
    if (!check::needs_list_of_seats(problem, stated)) {
      return check::judge_layout(problem, std::move(stated), differences, verdict, budget);
    }
    const ExamProblem listed{
        {room_of(problem.room, check::room_name_of(problem))}, problem.rule, problem.min_distance};
    require_valid(listed);
    check::judge_plan(listed, stated, differences, verdict, budget);
  });
}

Verdict check_seat(const ExamProblem& problem, Input& answer, const Limits& limits) {
  require_valid(problem);
  return api::judge(answer, limits, [&](Verdict& verdict, Budget& budget) {
    const SeatAnswer stated = io::read_seat_answer(answer, {.rooms = problem.rooms}, budget);
    check::judge_plan(problem, stated, differences_from(stated.plan, problem), verdict, budget);
  });
}

}  // namespace qipan
