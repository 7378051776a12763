// The problems that a call's words state.
#pragma once

#include "call.hpp"
#include "qipan/placement.hpp"
#include "qipan/tile.hpp"

namespace qipan::python {

TileProblem tile_problem_of(Call& call);
PlacementGame placement_game_of(Call& call);

}  // namespace qipan::python
