// Games of rows and of pieces, stated alike to a solver, a player and the referee.
#pragma once

#include "request/request.hpp"

namespace qipan::request {

/// For the computer's move in a match. On a large board every early move takes the whole time.
inline constexpr double kDefaultMoveSeconds = 10;
inline constexpr double kDefaultPlacementSeconds = 3;

/// From `--octal` or `--take`; Kayles by default.
OctalGame octal_game(const Arguments& arguments);
GameProblem game_problem(const Arguments& arguments);
Simulation simulation_from(Request& request);

/// Whether `--pieces` is given. Throws `Error` for a board's option without it, or a row's with it.
bool is_placement_game(const Arguments& arguments);
PlacementGame placement_game(Request& request);

}  // namespace qipan::request
