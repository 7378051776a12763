// Games of rows and of pieces, given in the same words to a solver, a player and the referee.
#pragma once

#include "qipan/game.hpp"
#include "qipan/placement.hpp"
#include "request/request.hpp"

namespace qipan::request {

/// For work that may never end, unless a time limit is given.
inline constexpr double kDefaultGameSeconds = 60;
/// For the computer's move in a match. On a large board every early move takes the whole time.
inline constexpr double kDefaultMoveSeconds = 10;
inline constexpr double kDefaultPlacementSeconds = 3;

/// From `--octal` or `--take`; Kayles by default.
OctalGame octal_game(const Arguments& arguments);

/// The last row of `game values`.
std::uint64_t last_value_row(const Arguments& arguments);
/// Whether nothing but time would end `game period` or `game quotient`.
bool is_open_ended(const Arguments& arguments);

/// From `POSITION` and the flags of `game analyze`.
GameProblem game_problem(const Request& request);
bool may_hunt_for_a_period(const GameProblem& problem);

/// From `STONES`, `--games` and `--seed`.
Simulation simulation_from(const Arguments& arguments);

/// Whether `--pieces` is given. Throws `Error` for a board's flag without it, or a row's with it.
bool is_placement_game(const Request& request);
PlacementGame placement_game(Request& request);

}  // namespace qipan::request
