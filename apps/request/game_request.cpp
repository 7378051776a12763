#include "request/game_request.hpp"

#include "messages/placement.hpp"
#include "request/tile_request.hpp"

namespace qipan::request {

OctalGame octal_game(const Arguments& arguments) {
  arguments.require_at_most_one({opt::take, opt::octal});
  return arguments[arguments.has(opt::take) ? opt::take : opt::octal];
}

GameProblem game_problem(const Arguments& arguments) {
  GameProblem problem{parse_position(arguments[opt::position].spelled()),
                      arguments[opt::max_moves],
                      {octal_game(arguments), arguments.has(opt::misere)}};
  if (arguments.has(opt::ring)) problem.position.bend_into_rings();
  return problem;
}

Simulation simulation_from(Request& request) {
  return {request[opt::stones], request.drawn_seed(), request[opt::games]};
}

bool is_placement_game(const Arguments& arguments) {
  using Keys = std::initializer_list<AnyKey>;
  const bool has_pieces = arguments.has(opt::pieces);
  for (const AnyKey key : Keys{opt::missing, opt::cells, opt::spaced, opt::turns}) {
    if (has_pieces || !arguments.has(key)) continue;
    throw Error(msg::placement::needs_pieces(arguments.title(key)));
  }
  for (const AnyKey key : Keys{opt::ring, opt::take, opt::octal}) {
    if (!has_pieces || !arguments.has(key)) continue;
    throw Error(msg::placement::not_with_pieces(arguments.title(key)));
  }
  return has_pieces;
}

PlacementGame placement_game(Request& request) {
  return {board_from(request, board_source(request[opt::position])), all_pieces(request),
          request[opt::turns], request.has(opt::misere), request[opt::max_moves]};
}

}  // namespace qipan::request
