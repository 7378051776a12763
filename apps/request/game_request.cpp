#include "request/game_request.hpp"

#include <algorithm>
#include <limits>

#include "messages/placement.hpp"
#include "qipan/octal.hpp"
#include "request/tile_request.hpp"

namespace qipan::request {

OctalGame octal_game(const Arguments& arguments) {
  arguments.require_at_most_one({"--take", "--octal"});
  if (arguments.has("--take")) return *arguments.get("--take", parse_take);
  return arguments.get("--octal", parse_octal).value_or(OctalGame{});
}

std::uint64_t last_value_row(const Arguments& arguments) {
  constexpr std::uint64_t kDefaultUpto = 100;
  return arguments.number("--upto", 0, kMaxValuesRow).value_or(kDefaultUpto);
}

// Many games have neither a period in reach nor a finite quotient.
bool is_open_ended(const Arguments& arguments) {
  return !arguments.has("--upto") && !arguments.has("--checkpoint");
}

GameProblem game_problem(const Request& request) {
  const Arguments& arguments = request.arguments();
  GameProblem problem{parse_position(arguments.text("POSITION"))};
  if (arguments.has("--ring")) problem.position.bend_into_rings();
  problem.max_moves =
      arguments.number("--max-moves", 0, kMaxListedMoves).value_or(problem.max_moves);
  problem.rules.game = octal_game(arguments);
  problem.rules.misere = arguments.has("--misere");
  return problem;
}

// No table reaches such a row, and the period that would may not exist.
bool may_hunt_for_a_period(const GameProblem& problem) {
  constexpr std::uint64_t kLongestTabulated = std::uint64_t{1} << 32;
  const std::vector<Stones>& runs = problem.position.runs();
  const auto is_long = [](const Stones& run) { return run.count > kLongestTabulated; };
  return problem.rules.game != OctalGame{} && std::any_of(runs.begin(), runs.end(), is_long);
}

Simulation simulation_from(const Arguments& arguments) {
  return {arguments.number("STONES", 1, kMaxSimulatedStones).value_or(0),
          given_seed(arguments).value_or(0),
          arguments.number("--games", 1, std::numeric_limits<std::uint64_t>::max()).value_or(1)};
}

bool is_placement_game(const Request& request) {
  const Arguments& arguments = request.arguments();
  const bool has_pieces = arguments.has("--pieces");
  for (const std::string_view flag : {"--missing", "--cells", "--spaced", "--turns"}) {
    if (!has_pieces && arguments.has(flag)) throw Error(msg::placement::needs_pieces(flag));
  }
  for (const std::string_view flag : {"--ring", "--take", "--octal"}) {
    if (has_pieces && arguments.has(flag)) throw Error(msg::placement::not_with_pieces(flag));
  }
  return has_pieces;
}

PlacementGame placement_game(Request& request) {
  const Arguments& arguments = request.arguments();
  PlacementGame game{board_from(request, arguments.text("POSITION")), all_pieces(request),
                     turns_from(request)};
  game.misere = arguments.has("--misere");
  game.max_moves = arguments.number("--max-moves", 0, kMaxListedMoves).value_or(game.max_moves);
  return game;
}

}  // namespace qipan::request
