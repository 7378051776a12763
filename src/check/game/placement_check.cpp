#include "check/game/placement_check.hpp"

#include <algorithm>

#include "messages/check.hpp"
#include "messages/game.hpp"
#include "messages/placement.hpp"

namespace qipan::check {
namespace {

namespace say = msg::placement;

Puzzle start_of(const PlacementGame& game) {
  if (game.board.bounds().area() > kMaxGamePlaces) {
    throw Error(say::board_too_large(game.board.rows(), game.board.cols(), kMaxGamePlaces));
  }
  return Puzzle::of(game.board, kinds_of(game.pieces, game.turns), true);
}

}  // namespace

PlacementCheck::PlacementCheck(const PlacementGame& game, Budget& budget)
    : misere_(game.misere),
      budget_(budget),
      start_(start_of(game)),
      now_(start_),
      search_(start_, game.misere, budget) {
  for (Placement piece; piece.kind < start_.kinds.size(); ++piece.kind) {
    const std::size_t orientations = start_.kinds[piece.kind].orientations.size();
    for (piece.orientation = 0; piece.orientation < orientations; ++piece.orientation) {
      pieces_.emplace(start_.shape_of(piece), piece);
    }
  }
}

Placement PlacementCheck::require_legal(const Puzzle& position, std::vector<Cell> cells,
                                        std::uint64_t number, std::uint64_t line) const {
  const auto fail = [&](const char* kind, const Message& cause, std::vector<Cell> where) {
    reject(kind, msg::in_move(number, cause), line, std::move(where));
  };
  std::sort(cells.begin(), cells.end());
  std::vector<Square> squares;
  Square corner{start_.rows, start_.cols};
  for (const Cell cell : cells) {
    const bool inside = cell.row < start_.rows && cell.col < start_.cols;
    const Square at{static_cast<int>(cell.row), static_cast<int>(cell.col)};
    if (!inside || !start_.has(at)) fail("no_such_cell", say::no_such_cell(cell), {cell});
    if (!position.has(at)) fail("cell_taken", say::cell_taken(cell), {cell});
    if (!squares.empty() && squares.back() == at)
      fail("illegal_move", say::cell_twice(cell), {cell});
    squares.push_back(at);
    corner = {std::min(corner.row, at.row), std::min(corner.col, at.col)};
  }
  const auto piece = pieces_.find(Shape(squares));
  if (piece == pieces_.end()) {
    fail("wrong_shape", say::no_such_piece(std::span<const Cell>(cells)), cells);
  }
  const Kind& kind = position.kinds[piece->second.kind];
  if (kind.most == 0) fail("piece_used_up", say::used_up(kind.name), cells);
  return {piece->second.kind, piece->second.orientation, corner};
}

void PlacementCheck::played(const ClaimedPlacement& move, std::uint64_t line) {
  budget_.tick();
  if (move.player && *move.player != record_.to_move()) {
    reject("out_of_turn",
           msg::in_move(record_.moves() + 1, msg::out_of_turn(name_of(record_.to_move()))), line,
           move.cells);
  }
  const Placement placed = require_legal(now_, move.cells, record_.moves() + 1, line);
  now_.for_each_square(placed, [&](Square at) { now_.open[now_.index_of(at)] = 0; });
  --now_.kinds[placed.kind].most;
  record_.note_move(line);
}

std::optional<bool> PlacementCheck::loses(const std::optional<Placement>& move, unsigned heap) {
  budget_.poll();
  if (!misere_ && half_turn_answers(start_, move, budget_)) return heap == 0;
  const std::optional<bool> answer = search_.loses(move, heap);
  in_doubt_ = in_doubt_ || !answer;
  return answer;
}

void PlacementCheck::winning_move(const ClaimedPlacement& move, std::uint64_t line) {
  record_.note_analysis();
  const std::uint64_t number = listed_.size() + 1;
  const Placement placed = require_legal(start_, move.cells, number, line);
  if (!listed_.insert(placed).second) {
    reject("move_repeated", msg::in_move(number, msg::move_repeated()), line, move.cells);
  }
  if (loses(placed, 0) == false) {
    reject("not_winning", msg::in_move(number, say::not_winning()), line, move.cells);
  }
}

void PlacementCheck::winning_move_count(Number count, std::uint64_t line) {
  record_.note_analysis();
  Number truth = 0;
  bool is_sure = true;
  if (misere_ || !half_turn_answers(start_, {}, budget_)) {
    start_.for_each_placement([&](const Placement& move) {
      const std::optional<bool> wins = is_sure ? loses(move, 0) : std::nullopt;
      is_sure = wins.has_value();
      if (wins == true) ++truth;
    });
  }
  if (is_sure && count != truth) reject("wrong_count", msg::wrong_move_count(truth, count), line);
}

void PlacementCheck::nimber(Number value, std::uint64_t line) {
  record_.note_analysis();
  if (misere_) reject("wrong_nimber", say::misere_nimber(), line);
  // No nim-value is more than the moves of the longest game.
  if (value > start_.cell_count() || loses({}, static_cast<unsigned>(value)) == false) {
    reject("wrong_nimber", say::wrong_nimber(value), line);
  }
}

void PlacementCheck::winner(Player player, std::uint64_t line) {
  record_.note_winner(player, line);
}

Player PlacementCheck::winner_of_game() const {
  now_.for_each_placement([&](const Placement& move) {
    budget_.tick();
    if (now_.kinds[move.kind].most == 0) return;
    std::vector<Cell> cells;
    now_.for_each_square(move, [&](Square at) { cells.push_back({at.row, at.col}); });
    reject("unfinished", say::unfinished(record_.moves(), std::span<const Cell>(cells)),
           record_.last_line(), cells);
  });
  return record_.winner(misere_);
}

std::optional<Player> PlacementCheck::winner_in_theory() {
  if (!listed_.empty() && !in_doubt_) return Player::First;
  const std::optional<bool> is_lost = loses({}, 0);
  if (!is_lost) return std::nullopt;
  return *is_lost ? Player::Second : Player::First;
}

void PlacementCheck::finish(Verdict& verdict) {
  const std::optional<Player> won = record_.is_game() ? winner_of_game() : winner_in_theory();
  if (won) record_.require_winner(*won);
  if (in_doubt_ || !won) throw Stopped{say::beyond_referee()};
  record_.accept(*won, verdict);
}

}  // namespace qipan::check
