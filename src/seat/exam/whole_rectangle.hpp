// One whole rectangle under the king rule gets the classic layout, whatever its labels and pitch.
#pragma once

#include "qipan/exam.hpp"

namespace qipan::seating {

/// For a problem that asks for the most seats.
bool is_whole_rectangle(const ExamProblem& problem);

/// Sets `chosen`, `bound` and `farthest_sum`.
void seat_whole_rectangle(ExamPlan& plan);

}  // namespace qipan::seating
