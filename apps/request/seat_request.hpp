// Rooms, rule and roster, given in the same words to `seat` and `check seat`.
#pragma once

#include <functional>
#include <string>
#include <variant>

#include "qipan/exam.hpp"
#include "request/request.hpp"

namespace qipan::request {

inline constexpr double kDefaultSeatSeconds = 30;

/// What a room with no file is called.
std::string size_of(std::int64_t rows, std::int64_t cols);

using SeatRequest = std::variant<SeatProblem, ExamProblem>;

/// From `ROOMS...` and the flags of `seat`. One bare grid under a rule is a `SeatProblem` if
/// `suits_board` agrees; such a board may be far too large to list its seats. `kept` is the plan of
/// `--keep`, for a caller that opens it in a way of its own.
SeatRequest seat_request(Request& request,
                         const std::function<bool(const SeatProblem&)>& suits_board,
                         std::optional<SavedPlan> kept = {});

/// A whole rectangle under the king rule, which needs no search.
bool is_classic_room(const SeatProblem& problem);

}  // namespace qipan::request
