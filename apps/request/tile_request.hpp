// Boards, pieces and tiling problems, stated alike to a solver and to the referee.
#pragma once

#include "request/request.hpp"

namespace qipan::request {

/// Less `--missing`.
Board board_from(Request& request, const BoardSource& source);
/// Those of every `--pieces`, turned as `--turns` says.
std::vector<Piece> all_pieces(Request& request);

/// Throws `Error` for options of `tile` that do not go together.
void require_one_tile_question(const Arguments& arguments);
TileProblem tile_problem(Request& request);

}  // namespace qipan::request
