// Games of rows and of pieces, given in the same words to a solver, a player and the referee.
#pragma once

#include "qipan/game.hpp"
#include "qipan/placement.hpp"
#include "request/request.hpp"

namespace qipan::request {

/// For work that may never end, unless a time limit is given.
inline constexpr double kDefaultGameSeconds = 60;

/// From `--octal` or `--take`; Kayles by default.
OctalGame octal_game(const Arguments& arguments);

/// From `POSITION` and the flags of `game analyze`.
GameProblem game_problem(const Request& request);
bool may_hunt_for_a_period(const GameProblem& problem);

/// Whether `--pieces` is given. Throws `Error` for a board's flag without it, or a row's with it.
bool is_placement_game(const Request& request);
PlacementGame placement_game(Request& request);

}  // namespace qipan::request
