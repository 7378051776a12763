#include "request/tile_request.hpp"

#include "messages/cli.hpp"
#include "messages/pieces.hpp"

namespace qipan::request {
namespace {

Board read_drawing(Request& request, const std::string& path) {
  if (request.lacks_input(path)) throw Error(msg::neither_size_nor_file(path));
  const std::unique_ptr<Input> file = request.open(path);
  Board board = read_board(*file, {request[opt::cells], request.on_note(), request[opt::spaced]});
  request.note_reading(
      msg::drawing_read(file->name(), board.cell_count(), board.rows(), board.cols()));
  return board;
}

std::vector<Piece> pieces_from(Request& request, const PieceSource& source) {
  if (source.piece) return {*source.piece};
  const auto read_file = [&](const std::string& name) {
    const std::string path = path_within(name, source.folder);
    if (request.lacks_input(path)) throw Error(msg::unknown_piece(path));
    const std::unique_ptr<Input> file = request.open(path);
    std::vector<Piece> pieces = read_pieces(*file, request.on_note());
    std::size_t cells = 0;
    for (const Piece& piece : pieces) cells += piece.cells.size();
    request.note_reading(msg::pieces_read(file->name(), pieces.size(), cells));
    return pieces;
  };
  return parse_pieces(source.list, request[opt::turns], read_file);
}

}  // namespace

Board board_from(Request& request, const BoardSource& source) {
  Board board = source.board ? *source.board : read_drawing(request, source.word);
  request.about(opt::missing, [&] {
    for (const Cell cell : request.all(opt::missing)) board.remove(cell);
  });
  return board;
}

// Lists add up, as a reader of "--pieces T4 --pieces domino" would expect.
std::vector<Piece> all_pieces(Request& request) {
  std::vector<Piece> all;
  request.about(opt::pieces, [&] {
    for (const PieceSource& source : request.all(opt::pieces)) {
      for (Piece& piece : pieces_from(request, source)) all.push_back(std::move(piece));
    }
  });
  return all;
}

void require_one_tile_question(const Arguments& arguments) {
  arguments.require_at_most_one({opt::count, opt::all, opt::random, opt::export_, opt::steps});
  arguments.require_at_most_one({opt::count, opt::export_, opt::window});
  arguments.require_at_most_one({opt::all, opt::export_, opt::summary});
  arguments.require_at_most_one({opt::count, opt::all, opt::random, opt::export_, opt::order});
  arguments.require_at_most_one({opt::export_, opt::pack});
  arguments.require_at_most_one({opt::export_, opt::method});
  arguments.require_at_most_one({opt::export_, opt::format});
  arguments.require_with({opt::distinct}, {opt::count, opt::all, opt::random});
  arguments.require_with({opt::shard}, {opt::count, opt::all});
  arguments.require_with({opt::checkpoint}, {opt::count});
}

TileProblem tile_problem(Request& request) {
  TileProblem problem{.board = board_from(request, request[opt::board]),
                      .window = request.get(opt::window),
                      .order = request.get(opt::order).value_or(kClassicOrder),
                      .turns = request[opt::turns],
                      .gaps = request.has(opt::gaps),
                      .pack = request.has(opt::pack),
                      .distinct = request.has(opt::distinct),
                      .shard = request[opt::shard],
                      .method = request[opt::method],
                      .seed = request[opt::seed]};
  if (request.has(opt::pieces)) problem.pieces = all_pieces(request);
  if (const std::optional<Window> window = problem.window) {
    request.about(opt::window, [&] { problem.board.require_inside(*window); });
  }
  if (request.has(opt::random)) problem.seed = request.drawn_seed();
  return problem;
}

}  // namespace qipan::request
