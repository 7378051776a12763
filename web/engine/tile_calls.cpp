// Tiling a painted region: the pieces' pictures, users' files, and the four questions.

#include <algorithm>

#include "calls.hpp"
#include "messages/common.hpp"
#include "messages/methods.hpp"
#include "qipan/count.hpp"
#include "request/tile_request.hpp"
#include "tile/refute/areas.hpp"
#include "tile/task.hpp"

namespace qipan::web {
namespace {

Json pieces_json(const std::vector<Piece>& pieces) {
  Json list = Json::array();
  for (const Piece& piece : pieces) list.push_back({{"name", piece.name}, {"cells", piece.cells}});
  return list;
}

Json catalogue(Question& /*question*/) { return pieces_json(named_pieces()); }

Json listed_pieces(Question& question) {
  return pieces_json(request::pieces_from(question, question.arguments().text("--pieces")));
}

// The file that `data` names, which may hold commas and colons, unlike a name in `--pieces`.
Json drawn_pieces(Question& question) {
  const std::unique_ptr<Input> file = question.open_input(question.data().get<std::string>());
  return pieces_json(read_pieces(*file, question.on_note()));
}

// The size of the board in the file that `data` names; and its gaps, unless a side is over
// `--most`.
Json drawn_board(Question& question) {
  const std::unique_ptr<Input> file = question.open_input(question.data().get<std::string>());
  const Board board = read_board(*file, {{}, question.on_note()});
  Json gaps = Json::array();
  if (std::max(board.rows(), board.cols()) <= std::stoll(question.arguments().text("--most"))) {
    for (const Gap gap : board.gaps()) gaps.push_back(Window{gap.row, gap.left, 1, gap.width});
  }
  return {{"rows", board.rows()}, {"cols", board.cols()}, {"gaps", gaps}};
}

// A hint names flags, so the page words it for itself and offers the change as a button.
Json remedies_in(const TileResult& result) {
  Json remedies = Json::array();
  const auto offer = [&](const char* remedy, const Message& hint) {
    if (result.hint.english.find(hint.english) != std::string::npos) remedies.push_back(remedy);
  };
  offer("rotate", msg::rotations_help());
  offer("reflect", msg::reflections_help());
  offer("gaps", msg::gaps_help());
  offer("pack", msg::try_pack());
  // Only the advice to take a cell off the board is left.
  if (remedies.empty() && !result.hint.empty()) remedies.push_back("missing");
  return remedies;
}

// The cells that are over, when the pieces come as near to the board's area as they can from below.
std::size_t spare_cells(const TileProblem& problem) {
  const auto areas = tiling::Areas::of_board(tiling::Task(problem).kinds);
  const Number cells = problem.board.cell_count();
  return cells < areas.least() ? 0 : static_cast<std::size_t>(cells - areas.round_down(cells));
}

Json proof_json(const Proof& proof, const TileProblem& problem) {
  Json json{{"cells", proof.cells}, {"weights", proof.weights}};
  if (proof.kind == Proof::Kind::Area) json["spare"] = spare_cells(problem);
  return json;
}

Json result_json(const TileResult& result) {
  Json reply = outcome_json(result);
  reply["remedies"] = remedies_in(result);
  if (result.proof) reply["proof"] = proof_json(*result.proof, result.problem);
  if (!result.numbers) return reply;
  std::vector<std::uint32_t> grid(static_cast<std::size_t>(result.area.area()));
  fill(result, grid);
  reply["layout"] = {{"grid", grid},
                     {"names", result.kind_names},
                     {"kinds", result.kinds},
                     {"covered", static_cast<std::uint64_t>(result.covered)},
                     {"bound", static_cast<std::uint64_t>(result.bound)}};
  return reply;
}

Json one_tiling(Question& question) {
  return result_json(tile(request::tile_problem(question), question.limits()));
}

Json random_tiling(Question& question) {
  return result_json(sample(request::tile_problem(question), question.limits()));
}

// With one of the tilings, or the reason why there is none, if that is quickly found.
Json tiling_count(Question& question) {
  constexpr double kSecondsForPicture = 3;
  TileProblem problem = request::tile_problem(question);
  const CountResult counted = count(problem, question.limits());
  Json reply = outcome_json(counted);
  reply["remedies"] = Json::array();
  if (counted.status != Status::Solved) return reply;
  reply["count"] = counted.count;
  Question::post_best(reply);

  problem.distinct = false;
  Limits limits;
  limits.seconds = kSecondsForPicture;
  if (const TileResult one = tile(problem, limits); one.status != Status::Stopped) {
    reply.update(result_json(one));
  }
  return reply;
}

// Cancelling ends the worker, so the search runs in ever longer rounds and posts the best of each.
// A round repeats the last, which adds a half to the time.
Json best_packing(Question& question) {
  const TileProblem problem = request::tile_problem(question);
  Limits limits = question.limits();
  Number posted = 0;
  for (limits.seconds = 0.25;; *limits.seconds *= 3) {
    const TileResult result = tile(problem, limits);
    if (result.reason.english != msg::out_of_time().english) return result_json(result);
    // On a busy machine a longer round may get less far.
    if (result.covered < posted) continue;
    posted = result.covered;
    Question::post_best(result_json(result));
  }
}

}  // namespace

std::vector<Call> tile_calls() {
  return {{"tile.catalogue", catalogue},      {"tile.pieces", listed_pieces},
          {"tile.drawnPieces", drawn_pieces}, {"tile.drawnBoard", drawn_board},
          {"tile.solve", one_tiling},         {"tile.sample", random_tiling},
          {"tile.count", tiling_count},       {"tile.pack", best_packing}};
}

}  // namespace qipan::web
