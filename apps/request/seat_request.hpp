// Rooms, rule and roster, given in the same words to `seat` and `check seat`.
#pragma once

#include "qipan/exam.hpp"
#include "request/request.hpp"

namespace qipan::request {

inline constexpr double kDefaultSeatSeconds = 30;

/// From `ROOMS...` and the flags of `seat`. One plain grid under a rule becomes a bare room. `kept`
/// is the plan of `--keep`, for a caller that opens it in a way of its own.
ExamProblem seat_request(Request& request, std::optional<SavedPlan> kept = {});

}  // namespace qipan::request
