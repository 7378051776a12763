// Joins the reader of layouts to the referee.

#include "api/verdict.hpp"
#include "check/seat/layout_check.hpp"
#include "io/answers/answer_file.hpp"
#include "io/answers/readers.hpp"

namespace qipan {

Verdict check_seat(const SeatProblem& problem, Input& answer, const Limits& limits) {
  return api::judge(answer, limits, [&](Verdict& verdict, Budget& budget) {
    check::LayoutCheck layout(problem, budget);
    io::AnswerFile file(answer);
    verdict.hint = file.remark();
    const Message remark = io::read_layout(file.content(), problem.room, layout, budget);
    if (!remark.empty()) verdict.hint = remark;
    layout.finish(verdict);
  });
}

}  // namespace qipan
