// Keeping the most desks of one board that do not touch: the simplest `ExamProblem`.
#pragma once

#include "qipan/exam.hpp"

namespace qipan {

using SeatResult = ExamPlan;

/// `plan_exam` by a shorter name, as in `seat({Board(15, 57)})` or `seat({board, Rule::Rook})`.
inline SeatResult seat(const ExamProblem& problem, const Limits& limits = {}) {
  return plan_exam(problem, limits);
}

}  // namespace qipan
