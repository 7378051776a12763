// The stone game and Cram, behind one interface.

#include <algorithm>

#include "request/game_request.hpp"
#include "table.hpp"

namespace qipan::web {
namespace {

class StonesTable final : public Table {
 public:
  explicit StonesTable(const GameProblem& problem) : match_(problem.position, 0, problem.rules) {}

  std::optional<Player> winner() const override { return match_.winner(); }

  Places free_places() const override {
    Places places;
    for (const Stones& run : position().runs()) {
      for (const Cell place : places_of(run)) places.push_back(place);
    }
    std::sort(places.begin(), places.end());
    return places;
  }

  std::vector<Places> legal_moves() const override {
    std::vector<Places> moves;
    for (const Cell place : free_places()) {
      for (const Move& move : {from(place, 1), from(place, 2)}) {
        if (position().holds(move)) moves.push_back(places_of(move));
      }
    }
    return moves;
  }

  void play(const Places& move) override {
    // A pair across the seam of a ring starts at its higher number.
    const bool wraps = move.size() == 2 && move[1].col > move[0].col + 1;
    match_.play(from(wraps ? move[1] : move.at(0), move.size()));
  }
  void undo() override { match_.undo(); }

  Choice advise(const Limits& limits) const override {
    const Advice advice = match_.advise(limits);
    return {places_of(advice.move),
            advice.status == Status::Solved ? std::optional(advice.wins) : std::nullopt};
  }

  Json values(const Limits& limits) const override {
    const Analysis analysis = analyze({position(), 0, match_.rules()}, limits);
    Json reply = outcome_json(analysis);
    reply["parts"] = Json::array();
    if (analysis.decided) reply["moverWins"] = analysis.winner == Player::First;
    if (!analysis.decided || match_.rules().misere) return reply;
    reply["nimber"] = analysis.nimber;
    for (std::size_t run = 0; run < position().runs().size(); ++run) {
      reply["parts"].push_back(
          {{"places", in_turn(position().runs()[run])}, {"nimber", analysis.run_nimbers.at(run)}});
    }
    return reply;
  }

  std::optional<Cell> image_of(Cell place) const override {
    const std::vector<std::uint64_t>& rows = position().row_lengths();
    if (match_.rules().misere) return std::nullopt;
    if (rows.size() == 2 && rows[0] == rows[1]) return Cell{1 - place.row, place.col};
    if (rows.size() > 1) return std::nullopt;
    const auto length = static_cast<std::int64_t>(rows[0]);
    if (!position().is_ring()) return Cell{0, length - 1 - place.col};
    if (match_.history().empty()) return std::nullopt;
    // The first move opens the ring into a row.
    const Move& opening = match_.history().front();
    const auto ends = static_cast<std::int64_t>(opening.first + opening.last()) - 2;
    return Cell{0, (ends - place.col + length) % length};
  }

 private:
  const Position& position() const { return match_.position(); }

  static Move from(Cell place, std::size_t count) {
    return {static_cast<std::size_t>(place.row) + 1, static_cast<std::uint64_t>(place.col) + 1,
            count};
  }

  Places in_turn(const Stones& stones) const {
    Places places;
    for (std::uint64_t step = 0; step < stones.count; ++step) {
      places.push_back({static_cast<std::int64_t>(stones.row) - 1,
                        static_cast<std::int64_t>(position().place(stones, step)) - 1});
    }
    return places;
  }

  Places places_of(const Stones& stones) const {
    Places places = in_turn(stones);
    std::sort(places.begin(), places.end());
    return places;
  }

  Match match_;
};

class CramTable final : public Table {
 public:
  explicit CramTable(PlacementGame game) : match_(std::move(game)) {}

  std::optional<Player> winner() const override { return match_.winner(); }

  Places free_places() const override {
    const Board board = rest().board;
    Places places;
    for (std::int64_t row = 0; row < board.rows(); ++row) {
      for (std::int64_t col = 0; col < board.cols(); ++col) {
        if (board.contains({row, col})) places.push_back({row, col});
      }
    }
    return places;
  }

  std::vector<Places> legal_moves() const override {
    const Board board = rest().board;
    std::vector<Places> moves;
    for (const Cell cell : free_places()) {
      for (const Cell next : {Cell{cell.row, cell.col + 1}, Cell{cell.row + 1, cell.col}}) {
        if (board.contains(next)) moves.push_back({cell, next});
      }
    }
    return moves;
  }

  void play(const Places& move) override { match_.play(move); }
  void undo() override { match_.undo(); }

  Choice advise(const Limits& limits) const override {
    PlacementAdvice advice = match_.advise(limits);
    return {std::move(advice.move.cells), advice.wins};
  }

  Json values(const Limits& limits) const override {
    const PlacementAnalysis analysis = analyze_placement(rest(), limits);
    Json reply = outcome_json(analysis);
    reply["parts"] = Json::array();
    if (analysis.winner) reply["moverWins"] = analysis.winner == Player::First;
    if (analysis.nimber) reply["nimber"] = *analysis.nimber;
    return reply;
  }

  std::optional<Cell> image_of(Cell place) const override {
    const Board& board = match_.game().board;
    if (match_.game().misere || board.cell_count() % 2 == 1) return std::nullopt;
    return Cell{board.rows() - 1 - place.row, board.cols() - 1 - place.col};
  }

 private:
  PlacementGame rest() const {
    PlacementGame game = match_.game();
    game.max_moves = 0;
    for (const PlacementMove& move : match_.history()) {
      for (const Cell cell : move.cells) game.board.remove(cell);
    }
    return game;
  }

  PlacementMatch match_;
};

}  // namespace

std::unique_ptr<Table> stones_table(Question& question) {
  return std::make_unique<StonesTable>(game_problem(question));
}

std::unique_ptr<Table> cram_table(Question& question) {
  return std::make_unique<CramTable>(placement_game(question));
}

}  // namespace qipan::web
