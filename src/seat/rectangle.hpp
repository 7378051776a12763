// The most seats of one whole rectangle under the king rule, which needs no search.
#pragma once

#include "qipan/exam.hpp"

namespace qipan::seating {

/// For a problem that asks for the most seats.
bool is_whole_rectangle(const ExamProblem& problem);

/// Sets `bound` and `farthest_sum`; and `chosen`, or for a bare room `layout` and all the figures.
void seat_whole_rectangle(ExamPlan& plan);

/// The classic layout's sum of farthest distances, for sides up to 2^62. It is rounded to nine
/// decimals, from a value that is off by less than 10^-18.
std::string farthest_sum(std::int64_t rows, std::int64_t cols);

}  // namespace qipan::seating
