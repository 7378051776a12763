// The fields of analyses, simulations, nim-values, periods and quotients.

#include "board/game_rules.hpp"
#include "board/lists.hpp"
#include "fields/results.hpp"

namespace qipan {

void write_move(io::JsonWriter& json, std::optional<Player> player, const Move& move,
                const Position& position) {
  json.on_new_line().open('{');
  if (player) json.field("player", io::word_of(*player));
  json.field("row", move.row);
  json.key("stones").open('[');
  for (std::uint64_t i = 0; i < move.count; ++i) json.value(position.place(move, i));
  json.close();
  if (move.count == 0) json.field("split_after", move.first);
  json.close();
}

void write_move(io::JsonWriter& json, std::optional<Player> player, const PlacementMove& move,
                const PlacementGame& game) {
  json.on_new_line().open('{');
  if (player) json.field("player", io::word_of(*player));
  json.list("cells", move.cells);
  if (game.pieces.size() > 1) json.field("piece", move.piece);
  json.close();
}

template <class AnyMove, class Setting>
static Field winning_moves(const std::vector<AnyMove>& moves, const Setting& setting) {
  const auto write = [&](const Stream& to) {
    to.json.open('[');
    for (const AnyMove& move : moves) {
      to.budget.tick();
      write_move(to.json, std::nullopt, move, setting);
    }
    to.json.close();
  };
  return streamed("winning_moves", write).detail();
}

// The games are played as their moves are written, and the tally is whole after that.
static void play_and_write(Simulated& it, const Stream& to) {
  const Position row({it.simulation.stones});
  const auto visit = [&](Player by, const Move& move) { write_move(to.json, by, move, row); };
  to.json.open('[');
  static_cast<Tally&>(it) = simulate(it.simulation, visit, to.budget.remaining());
  to.json.close();
}

static std::optional<Player> only_winner(const Simulated& it) {
  if (it.status != Status::Solved || it.simulation.games != 1) return std::nullopt;
  return it.first_wins == 1 ? Player::First : Player::Second;
}

// The computed values hold a whole period, if there is one.
std::uint64_t largest_at(const ValuesResult& result) {
  std::uint64_t found = 0;
  Nimber largest = 0;
  for (std::uint64_t row = 0; row < result.count && row < result.low_bits.size(); ++row) {
    if (result[row] > largest) largest = result[found = row];
  }
  return found;
}

std::string listed(const std::vector<std::string>& elements) {
  return join(elements, ", ", std::identity());
}

std::string presentation(const QuotientResult& result) {
  if (result.generators.empty()) return "<|>";
  return '<' + listed(result.generators) + " | " + listed(result.relations) + '>';
}

static void write_values(const ValuesResult& result, const Stream& to) {
  to.json.open('[');
  for (std::uint64_t row = 0; row < result.count; ++row) {
    to.budget.tick({row, result.count});
    to.json.value(result[row]);
  }
  to.json.close();
}

// clang-format off

static Fields fields_of(OctalGame& it) { return {{"digits", it.digits}, {"padding", it.padding}}; }
static Fields fields_of(GameRules& it) { return {{"game", it.game}, {"misere", it.misere}}; }
static Fields fields_of(GameProblem& it) {
  return {{"position", it.position}, {"max_moves", it.max_moves}, {"rules", it.rules}};
}
static Fields fields_of(Stones& it) {
  return {{"row", it.row}, {"first", it.first}, {"count", it.count}};
}
static Fields fields_of(Period& it) {
  return {{"period", it.period}, {"preperiod", it.preperiod}, {"checked_to", it.checked_to}};
}
static Fields fields_of(PlacementGame& it) {
  return {{"board", it.board}, {"pieces", it.pieces}, {"turns", it.turns}, {"misere", it.misere},
          {"max_moves", it.max_moves}};
}
static Fields fields_of(PlacementMove& it) { return {{"cells", it.cells}, {"piece", it.piece}}; }
static Fields fields_of(Simulation& it) {
  return {{"stones", it.stones}, {"seed", it.seed}, {"games", it.games}};
}

Fields fields_of(Analysis& it) {
  const GameProblem& problem = it.problem;
  return with_outcome(it, {
      shown("rules", [&] { return describe(problem.rules, problem.position); }, "In words.")
          .in_json(!is_plain(problem.rules, problem.position)),
      Field("winner", it.winner, R"(The player to move is "first".)").when(it.decided),
      Field("nimber", it.nimber, "The nim-value, in normal play.")
          .when(it.decided && !problem.rules.misere),
      Field("winning_move_count", it.winning_move_count, "Of all of them, listed or not.")
          .when(it.decided && it.status != Status::Stopped).quoted(),
      winning_moves(it.winning_moves, problem.position).in_json(it.decided),
      kept("problem", it.problem), kept("run_nimbers", it.run_nimbers),
      kept("winning_moves", it.winning_moves), kept("period", it.period),
      kept("decided", it.decided), kept("method", it.method), kept("method_size", it.method_size)});
}

Fields fields_of(PlacementAnalysis& it) {
  return with_outcome(it, {
      shown("rules", [&] { return describe(it.game); }, "In words."),
      {"winner", it.winner, R"(The player to move is "first".)"},
      {"nimber", it.nimber, "The nim-value, in normal play."},
      Field("why", it.why, "With pieces: how the winner was proved.").when(it.winner.has_value()),
      {"positions", it.positions, "With pieces: how many the search opened."},
      Field("winning_move_count", it.winning_move_count, "Of all of them, listed or not.").quoted(),
      winning_moves(it.winning_moves, it.game).in_json(it.game.max_moves != 0),
      kept("game", it.game), kept("winning_moves", it.winning_moves)});
}

Fields fields_of(Simulated& it) {
  return with_outcome(it, {
      shown("stones", [&] { return it.simulation.stones; }, "In the row."),
      shown("seed", [&] { return it.simulation.seed; }, "Repeats these games on any platform."),
      shown("games", [&] { return it.simulation.games; }),
      streamed("moves", [&](const Stream& to) { play_and_write(it, to); }).detail(),
      shown("move_count", [&] { return it.moves; }, "In all the games."),
      {"first_wins", it.first_wins, "Games won by the mirror strategy."},
      {"second_wins", it.second_wins, "Games won by the opponent."},
      shown("winner", [&] { return only_winner(it); }, "If there was just one game."),
      kept("simulation", it.simulation), kept("moves", it.moves)});
}

static Fields rules_of(OctalGame& game) {
  return {shown("octal", [&] { return to_string(game); }, "The game's code."),
          shown("rules", [&] { return describe(game); }, "In words."),
          kept("game", game)};
}

static Fields repetition(const Period& found, bool has_been_checked) {
  const bool is_proved = found.period != 0;
  return {shown("period", [found] { return found.period; }, "None unless it is proved.").when(is_proved),
          shown("preperiod", [found] { return found.preperiod; }, "The row from which the period holds.")
              .when(is_proved),
          shown("checked_to", [found] { return found.checked_to; },
                "The values up to this row prove the period; after a stop, they prove none.")
              .in_json(is_proved || has_been_checked)};
}

Fields fields_of(ValuesResult& it) {
  const bool has_any = it.count > 0;
  return joined(rules_of(it.game), Fields{
      Field("count", it.count, "Rows 0 to `count - 1` have a value.").quoted(),
      shown("last", [&] { return it[it.count - 1]; }, "The value of the last row.").when(has_any),
      shown("largest", [&] { return it[largest_at(it)]; }, "Of all the values.").when(has_any),
      shown("largest_at", [&] { return largest_at(it); }, "The first row that has it.").when(has_any)},
      repetition(it.period.value_or(Period{}), false), with_outcome(it, {
      streamed("values", [&](const Stream& to) { write_values(it, to); }).detail(),
      kept("low_bits", it.low_bits), kept("high_bits", it.high_bits), kept("period", it.period)}));
}

Fields fields_of(PeriodResult& it) {
  return joined(rules_of(it.game), repetition(it.period, true),
                with_outcome(it, {kept("period", it.period)}));
}

Fields fields_of(QuotientResult& it) {
  const bool has_any = !it.rows.empty();
  const auto detail = [&](Field field) { return Field(std::move(field).in_json(has_any).detail()); };
  return joined(rules_of(it.game),
      Fields{Field("order", it.order, "How many elements it has.").in_json(has_any)},
      repetition(it.period.value_or(Period{}), false), with_outcome(it, {
      shown("upto", [&] { return it.rows.size() - 1; }, "With no period: the last row that it holds for.")
          .when(has_any && !it.period),
      detail(shown("presentation", [&] { return presentation(it); }, "Its generators and relations.")),
      detail({"generators", it.generators, "Elements are their products: `ab2c` is a b^2 c."}),
      detail({"relations", it.relations, "Such as `b3=b`; generators also commute."}),
      detail({"p_positions", it.p_positions, "The elements where the player to move loses."}),
      detail(shown("elements", [&] { return it.rows; })),
      kept("rows", it.rows, "The element of each row, from 0 stones on."),
      kept("period", it.period)}));
}

// clang-format on

}  // namespace qipan
