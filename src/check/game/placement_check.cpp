#include "check/game/placement_check.hpp"

#include <algorithm>

#include "core/utf8.hpp"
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

// From `0,0 0,1`, perhaps with a name in brackets after it.
ClaimedPlacement opening_in(const std::string& text) {
  ClaimedPlacement move;
  const auto named = msg::arguments_in(text, say::named_move);
  if (named) move.piece = named->back();
  const std::vector<Figure> figures = figures_in(named ? named->front() : text);
  const auto side = [&](std::size_t index) {
    const bool is_side = index < figures.size() && figures[index] >= 0 && figures[index] < kMaxSide;
    return is_side ? static_cast<std::int64_t>(figures[index]) : kMaxSide;
  };
  do {
    move.cells.push_back({side(2 * move.cells.size()), side(2 * move.cells.size() + 1)});
  } while (2 * move.cells.size() < figures.size());
  return move;
}

}  // namespace

PlacementCheck::PlacementCheck(const PlacementGame& game, Verdict& verdict, Budget& budget)
    : PlacementClaims(verdict),
      game_(game),
      misere_(game.misere),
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

bool PlacementCheck::rules(const Statement& rules) {
  const Message any = msg::blank(0);
  return record_.judge_rules(rules, describe(game_),
                             {say::rules(any, msg::blank(1), say::last_wins()),
                              say::rules(any, msg::blank(1), say::last_loses())});
}

Placement PlacementCheck::require_legal(const Puzzle& position, const ClaimedPlacement& move,
                                        std::uint64_t number, std::uint64_t line) {
  std::vector<Cell> cells = move.cells;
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
  if (!move.piece.empty() && move.piece != fold_width(kind.name)) {
    const auto is_named = [&](const Kind& other) { return fold_width(other.name) == move.piece; };
    if (std::any_of(start_.kinds.begin(), start_.kinds.end(), is_named)) {
      fail("wrong_name", msg::other_piece(kind.name, move.piece), cells);
    }
    doubt(&position == &now_ ? "moves" : "winning_moves", msg::the_words(excerpt(move.piece)));
  }
  return {piece->second.kind, piece->second.orientation, corner};
}

void PlacementCheck::played(const ClaimedPlacement& move, std::uint64_t line) {
  budget_.tick();
  if (move.player && *move.player != record_.to_move()) {
    reject("out_of_turn",
           msg::in_move(record_.moves() + 1, msg::out_of_turn(name_of(record_.to_move()))), line,
           move.cells);
  }
  const Placement placed = require_legal(now_, move, record_.moves() + 1, line);
  now_.for_each_square(placed, [&](Square at) { now_.open[now_.index_of(at)] = 0; });
  --now_.kinds[placed.kind].most;
  record_.note_move(line);
}

Truth PlacementCheck::loses(const std::optional<Placement>& move, unsigned heap) {
  budget_.poll();
  if (!misere_ && mirror_answers(start_, move, Mirror::HalfTurn, budget_)) return heap == 0;
  return search_.loses(move, heap);
}

void PlacementCheck::winning_move(const ClaimedPlacement& move, std::uint64_t line) {
  const std::uint64_t number = listed_.size() + 1;
  if (move.player == Player::Second) {
    reject("out_of_turn", msg::in_move(number, msg::out_of_turn(name_of(Player::First))), line,
           move.cells);
  }
  const Placement placed = require_legal(start_, move, number, line);
  if (!listed_.insert(placed).second) {
    reject("move_repeated", msg::in_move(number, msg::move_repeated()), line, move.cells);
  }
  const Truth wins = loses(placed, 0);
  if (wins == false)
    reject("not_winning", msg::in_move(number, say::not_winning()), line, move.cells);
  record_.note_analysis(wins.has_value(), "winning_moves", msg::the_winning_moves());
  has_winning_move_ = has_winning_move_ || wins.has_value();
}

void PlacementCheck::winning_move_count(Number count, std::uint64_t line) {
  Number truth = 0;
  bool is_sure = true;
  if (misere_ || !mirror_answers(start_, {}, Mirror::HalfTurn, budget_)) {
    start_.for_each_placement([&](const Placement& move) {
      const std::optional<bool> wins = is_sure ? loses(move, 0) : std::nullopt;
      is_sure = wins.has_value();
      if (wins == true) ++truth;
    });
  }
  if (is_sure && count != truth) reject("wrong_count", msg::wrong_move_count(truth, count), line);
  record_.note_analysis(is_sure, "winning_move_count", msg::the_move_count(count));
}

void PlacementCheck::nimber(Number value, std::uint64_t line) {
  if (misere_) reject("wrong_nimber", say::misere_nimber(), line);
  // No nim-value is more than the moves of the longest game.
  const Truth is_value =
      value > start_.cell_count() ? false : loses({}, static_cast<unsigned>(value));
  if (is_value == false) reject("wrong_nimber", say::wrong_nimber(value), line);
  record_.note_analysis(is_value.has_value(), "nimber", msg::the_nimber(value));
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
  if (has_winning_move_) return Player::First;
  const std::optional<bool> is_lost = loses({}, 0);
  if (!is_lost) return std::nullopt;
  return *is_lost ? Player::Second : Player::First;
}

std::vector<Wording> PlacementCheck::reasons(std::optional<Player>& favourite, std::uint64_t line) {
  const auto wins_by_search = [&favourite](Player player) {
    return [&favourite, player](const Said&) {
      return favourite ? Truth(favourite == player) : std::nullopt;
    };
  };
  const auto wins_by = [this, &favourite, line](Mirror mirror) {
    return [this, &favourite, line, mirror](const Said& said) {
      std::optional<Placement> opening;
      if (!said.texts.empty()) opening = require_legal(start_, opening_in(said.texts[0]), 1, line);
      if (misere_ || !mirror_answers(start_, opening, mirror, budget_)) return false;
      favourite = opening ? Player::First : Player::Second;
      return true;
    };
  };
  return {{say::search_wins, wins_by_search(Player::First)},
          {say::search_loses, wins_by_search(Player::Second)},
          {say::mirror_wins(say::half_turn()), wins_by(Mirror::HalfTurn)},
          {say::mirror_wins(say::reflection()), wins_by(Mirror::Reflection)},
          {say::opening_wins(msg::blank(0), say::half_turn()), wins_by(Mirror::HalfTurn)},
          {say::opening_wins(msg::blank(0), say::reflection()), wins_by(Mirror::Reflection)},
          {say::nothing_fits, [this, &favourite](const Said&) {
             bool fits = false;
             start_.for_each_placement([&](const Placement&) { fits = true; });
             if (!fits) favourite = misere_ ? Player::First : Player::Second;
             return !fits;
           }}};
}

void PlacementCheck::finish() {
  const GameFigures& figures = record_.figures();
  if (record_.is_tally() || figures.stones)
    reject("wrong_rules", msg::not_simulated(), figures.line);
  std::optional<Player> favourite;
  if (!record_.is_game() || figures.why) favourite = winner_in_theory();
  const std::optional<Player> won = record_.is_game() ? winner_of_game() : favourite;
  if (won) record_.require_winner(*won);
  if (figures.why) record_.judge_why(*figures.why, reasons(favourite, figures.why->line));
  record_.accept(won ? won : favourite, say::beyond_referee(), verdict());
}

}  // namespace qipan::check
