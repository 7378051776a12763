// Judges an answer about a bare board, cell by cell, without listing the board's seats.
#pragma once

#include "board/seat_answer.hpp"
#include "core/budget.hpp"

namespace qipan::check {

/// Whether judging `answer` takes a list of the room's seats, and so `judge_plan`.
bool needs_list_of_seats(const SeatProblem& problem, const SeatAnswer& answer);

/// What the answer calls the room if the problem gives no name.
std::string room_name_of(const SeatProblem& problem);

/// Accepts, or throws the `Rejection`. `differences` are as for `judge_plan`.
void judge_layout(const SeatProblem& problem, SeatAnswer answer,
                  const std::vector<std::string>& differences, Verdict& verdict, Budget& budget);

}  // namespace qipan::check
