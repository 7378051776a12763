#include "request/tile_request.hpp"

#include "messages/cli.hpp"
#include "messages/cli_tile.hpp"
#include "messages/pieces.hpp"
#include "qipan/parse.hpp"

namespace qipan::request {
namespace {

Board read_drawing(Request& request, const std::string& path) {
  if (request.lacks_input(path)) throw Error(msg::neither_size_nor_file(path));
  const std::unique_ptr<Input> file = request.open_text(path);
  Board board = read_board(*file, {request.arguments().text("--cells"), request.on_note(),
                                   request.arguments().has("--spaced")});
  request.note_reading(
      msg::drawing_read(file->name(), board.cell_count(), board.rows(), board.cols()));
  return board;
}

}  // namespace

Turns turns_from(const Request& request) {
  return request.arguments().get("--turns", parse_turns).value_or(Turns::Free);
}

Board board_from(Request& request, const std::string& word) {
  Board board = looks_like_size(word) ? parse_board(word) : read_drawing(request, word);
  request.arguments().all("--missing", [&](std::string_view text) {
    const Cell cell = parse_cell(text);
    board.remove(cell);
    return cell;
  });
  return board;
}

std::vector<Piece> pieces_from(Request& request, const std::string& list) {
  const auto read_file = [&](const std::string& path) {
    if (request.lacks_input(path)) throw Error(msg::unknown_piece(path));
    const std::unique_ptr<Input> file = request.open_text(path);
    std::vector<Piece> pieces = read_pieces(*file, request.on_note());
    std::size_t cells = 0;
    for (const Piece& piece : pieces) cells += piece.cells.size();
    request.note_reading(msg::pieces_read(file->name(), pieces.size(), cells));
    return pieces;
  };
  return parse_pieces(list, turns_from(request), read_file);
}

// Lists add up, as a reader of "--pieces T4 --pieces domino" would expect.
std::vector<Piece> all_pieces(Request& request) {
  std::vector<Piece> pieces;
  const auto read_list = [&](const std::string& list) { return pieces_from(request, list); };
  for (const std::vector<Piece>& list : request.arguments().all("--pieces", read_list)) {
    pieces.insert(pieces.end(), list.begin(), list.end());
  }
  return pieces;
}

void require_one_tile_question(const Arguments& arguments) {
  arguments.require_at_most_one({"--count", "--all", "--random", "--export", "--steps"});
  arguments.require_at_most_one({"--count", "--export", "--window"});
  arguments.require_at_most_one({"--all", "--export", "--summary"});
  arguments.require_at_most_one({"--count", "--all", "--random", "--export", "--order"});
  arguments.require_at_most_one({"--export", "--pack"});
  arguments.require_at_most_one({"--export", "--method"});
  arguments.require_at_most_one({"--export", "--format"});
  arguments.require_with("--distinct", {"--count", "--all", "--random"});
  arguments.require_with("--shard", {"--count", "--all"});
  arguments.require_with("--checkpoint", {"--count"});
}

TileProblem tile_problem(Request& request) {
  const Arguments& arguments = request.arguments();
  TileProblem problem{board_from(request, arguments.text("BOARD"))};
  problem.turns = turns_from(request);
  if (arguments.has("--pieces")) problem.pieces = all_pieces(request);
  problem.gaps = arguments.has("--gaps");
  problem.pack = arguments.has("--pack");
  problem.distinct = arguments.has("--distinct");
  problem.window = arguments.get("--window", [&](std::string_view text) {
    const Window window = parse_window(text);
    problem.board.require_inside(window);
    return window;
  });
  problem.order = arguments.get("--order", parse_order).value_or(kClassicOrder);
  problem.method = arguments.get("--method", parse_method).value_or(Method::Auto);
  problem.shard = arguments.get("--shard", parse_shard).value_or(Shard{});
  problem.seed = given_seed(arguments).value_or(0);
  return problem;
}

}  // namespace qipan::request
