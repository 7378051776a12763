// `check seat`, for either kind of problem.
#pragma once

#include "request/seat_request.hpp"

namespace qipan::request {

Verdict check_seating(const SeatRequest& problem, Input& answer, const Limits& limits);

}  // namespace qipan::request
