// `game analyze`, `game play` and `check game` when `--pieces` makes POSITION a board.
#pragma once

#include <vector>

#include "context.hpp"

namespace qipan::cli {

/// `--pieces`, `--missing`, `--cells` and `--turns`, for each of the three commands.
std::vector<Parameter> placement_parameters();

/// Each reads POSITION and `--misere`; and in turn `--max-moves`, `--second` and `--answer`.
Status run_placement_analyze(Context& context);
Status run_placement_play(Context& context);
Status run_placement_check(Context& context);

}  // namespace qipan::cli
