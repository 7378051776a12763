// Boards, pieces and tiling problems, given in the same words to a solver and to the referee.
#pragma once

#include <string>
#include <vector>

#include "qipan/tile.hpp"
#include "request/request.hpp"

namespace qipan::request {

/// A size or a drawing, less `--missing`.
Board board_from(Request& request, const std::string& word);
Turns turns_from(const Request& request);
/// A list as for `--pieces`, turned as `--turns` says.
std::vector<Piece> pieces_from(Request& request, const std::string& list);
/// Those of every `--pieces`.
std::vector<Piece> all_pieces(Request& request);

/// Throws `Error` for flags of `tile` that do not go together.
void require_one_tile_question(const Arguments& arguments);
/// From `BOARD` and the flags of `tile`.
TileProblem tile_problem(Request& request);

}  // namespace qipan::request
