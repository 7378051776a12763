// Judges a transcript of a placement game, or an analysis of it.

#include <algorithm>
#include <map>
#include <set>

#include "check/game/placement_mirror.hpp"
#include "check/game/placement_search.hpp"
#include "check/game/play_check.hpp"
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
ClaimedMove opening_in(const std::string& text) {
  ClaimedMove move;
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

class PlacementCheck final : public PlayCheck {
 public:
  PlacementCheck(const PlacementGame& game, Verdict& verdict, Budget& budget)
      : PlayCheck(verdict, game.misere, say::beyond_referee()),
        game_(game),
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

  bool places_pieces() const override { return true; }

  bool rules(const Statement& rules) override {
    const Message any = msg::blank(0);
    return judge_rules(rules, describe(game_),
                       {say::rules(any, msg::blank(1), say::last_wins()),
                        say::rules(any, msg::blank(1), say::last_loses())});
  }

  void nimber(Number value, std::uint64_t line) override {
    if (game_.misere) reject("wrong_nimber", say::misere_nimber(), line);
    // No nim-value is more than the moves of the longest game.
    const Truth is_value =
        value > start_.cell_count() ? false : loses({}, static_cast<unsigned>(value));
    if (is_value == false) reject("wrong_nimber", say::wrong_nimber(value), line);
    note_analysis(is_value.has_value(), "nimber", msg::the_nimber(value));
  }

 private:
  void play(const Turn& turn) override {
    budget_.tick();
    const Placement placed = require_legal(now_, turn);
    now_.for_each_square(placed, [&](Square at) { now_.open[now_.index_of(at)] = 0; });
    --now_.kinds[placed.kind].most;
  }

  bool judge_winning(const Turn& turn) override {
    const Placement placed = require_legal(start_, turn);
    if (!listed_.insert(placed).second) turn.reject("move_repeated", msg::move_repeated());
    const Truth wins = loses(placed, 0);
    if (wins == false) turn.reject("not_winning", say::not_winning());
    has_winning_move_ = has_winning_move_ || wins.has_value();
    return wins.has_value();
  }

  std::optional<Number> count_winning_moves() override {
    Number truth = 0;
    bool is_sure = true;
    if (game_.misere || !mirror_answers(start_, {}, Mirror::HalfTurn, budget_)) {
      start_.for_each_placement([&](const Placement& move) {
        const std::optional<bool> wins = is_sure ? loses(move, 0) : std::nullopt;
        is_sure = wins.has_value();
        if (wins == true) ++truth;
      });
    }
    return is_sure ? std::optional(truth) : std::nullopt;
  }

  std::optional<Player> winner_in_theory() override {
    if (has_winning_move_) return Player::First;
    const std::optional<bool> is_lost = loses({}, 0);
    if (!is_lost) return std::nullopt;
    return *is_lost ? Player::Second : Player::First;
  }

  void judge_figures(const GameFigures& figures) override {
    if (is_tally() || figures.stones) reject("wrong_rules", msg::not_simulated(), figures.line);
  }

  bool judge_why(const Statement& why, std::optional<Player>& favourite) override {
    const auto mirror_wins = [&](Mirror mirror, const std::optional<Placement>& opening) {
      if (game_.misere || !mirror_answers(start_, opening, mirror, budget_)) return false;
      favourite = opening ? Player::First : Player::Second;
      return true;
    };
    const Judge by_wording = [&](Said& said) -> Truth {
      if (said.is(say::search_wins)) return favourite ? favourite == Player::First : Truth();
      if (said.is(say::search_loses)) return favourite ? favourite == Player::Second : Truth();
      for (const Mirror mirror : {Mirror::HalfTurn, Mirror::Reflection}) {
        const Message name = mirror == Mirror::HalfTurn ? say::half_turn() : say::reflection();
        if (said.is(say::mirror_wins(name))) return mirror_wins(mirror, {});
        if (said.is(say::opening_wins(msg::blank(0), name))) {
          return mirror_wins(mirror,
                             require_legal(start_, {opening_in(said.texts[0]), 1, why.line}));
        }
      }
      if (!said.is(say::nothing_fits)) return std::nullopt;
      bool fits = false;
      start_.for_each_placement([&](const Placement&) { fits = true; });
      if (!fits) favourite = game_.misere ? Player::First : Player::Second;
      return !fits;
    };
    return judge_sentence(why, "why", by_wording, *this);
  }

  void require_finished(std::uint64_t moves, std::uint64_t last_line) const override {
    now_.for_each_placement([&](const Placement& move) {
      budget_.tick();
      if (now_.kinds[move.kind].most == 0) return;
      std::vector<Cell> cells;
      now_.for_each_square(move, [&](Square at) { cells.push_back({at.row, at.col}); });
      reject("unfinished", say::unfinished(moves, std::span<const Cell>(cells)), last_line, cells);
    });
  }

  Placement require_legal(const Puzzle& position, const Turn& turn) {
    const ClaimedMove& move = turn.move;
    std::vector<Cell> cells = move.cells;
    std::ranges::sort(cells);
    std::vector<Square> squares;
    for (const Cell cell : cells) {
      const bool inside = cell.row < start_.rows && cell.col < start_.cols;
      const Square at{static_cast<int>(cell.row), static_cast<int>(cell.col)};
      if (!inside || !start_.has(at)) turn.reject("no_such_cell", say::no_such_cell(cell), {cell});
      if (!position.has(at)) turn.reject("cell_taken", say::cell_taken(cell), {cell});
      if (!squares.empty() && squares.back() == at)
        turn.reject("illegal_move", say::cell_twice(cell), {cell});
      squares.push_back(at);
    }
    const auto piece = pieces_.find(Shape(squares));
    if (piece == pieces_.end()) {
      turn.reject("wrong_shape", say::no_such_piece(std::span<const Cell>(cells)), cells);
    }
    const Kind& kind = position.kinds[piece->second.kind];
    if (kind.most == 0) turn.reject("piece_used_up", say::used_up(kind.name), cells);
    if (!move.piece.empty() && move.piece != fold_width(kind.name)) {
      const auto is_named = [&](const Kind& other) { return fold_width(other.name) == move.piece; };
      if (std::ranges::any_of(start_.kinds, is_named)) {
        turn.reject("wrong_name", msg::other_piece(kind.name, move.piece), cells);
      }
      doubt(&position == &now_ ? "moves" : "winning_moves", msg::the_words(excerpt(move.piece)));
    }
    return {piece->second.kind, piece->second.orientation, start_.index_of(squares.front())};
  }

  /// Empty if that is out of reach.
  Truth loses(const std::optional<Placement>& move, unsigned heap) {
    budget_.poll();
    if (!game_.misere && mirror_answers(start_, move, Mirror::HalfTurn, budget_)) return heap == 0;
    return search_.loses(move, heap);
  }

  const PlacementGame& game_;
  Budget& budget_;
  Puzzle start_;
  Puzzle now_;  // the free cells, with the copies left as each kind's `most`
  PlacementSearch search_;
  std::map<Shape, Placement> pieces_;
  std::set<Placement> listed_;
  bool has_winning_move_ = false;
};

}  // namespace

void judge_play(const PlacementGame& game, Verdict& verdict, Budget& budget,
                const GameReader& read) {
  PlacementCheck(game, verdict, budget).judge(read);
}

}  // namespace qipan::check
