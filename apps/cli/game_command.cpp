// `game` and `check game`.

#include "context.hpp"
#include "messages/cli.hpp"
#include "messages/cli_game.hpp"
#include "messages/game.hpp"
#include "octal_commands.hpp"
#include "parameters.hpp"
#include "placement_commands.hpp"
#include "play_command.hpp"
#include "qipan/check.hpp"
#include "request/game_request.hpp"

namespace qipan::cli {
namespace {

std::vector<Parameter> game_parameters(std::initializer_list<Parameter> more) {
  std::vector<Parameter> parameters{{"POSITION", "", msg::help_game_position, true},
                                    {"--misere", "", msg::help_misere},
                                    {"--ring", "", msg::help_ring},
                                    {"--take", "1-K", msg::help_row_take},
                                    {"--octal", "CODE", msg::help_row_octal}};
  for (const Parameter& parameter : placement_parameters()) parameters.push_back(parameter);
  parameters.insert(parameters.end(), more);
  return parameters;
}

class PlayedRows final : public PlayedGame {
 public:
  explicit PlayedRows(const GameProblem& problem) : match_(problem.position, 0, problem.rules) {}

  void start(std::uint64_t seed) override {
    match_ = Match(match_.position(), seed, match_.rules());
  }
  Message rules() const override { return describe(match_.rules(), match_.position()); }
  Message help() const override {
    const OctalGame& game = match_.rules().game;
    if (game == OctalGame{}) return msg::play_help();
    return game.allows(0, 2) ? msg::with_split_help(msg::variant_help()) : msg::variant_help();
  }
  std::string picture(Language language, std::size_t columns) const override {
    return to_text(match_.position(), language, columns);
  }
  std::size_t moves_made() const override { return match_.history().size(); }
  std::optional<Player> winner() const override { return match_.winner(); }

  Message play_typed(std::string_view text) override {
    const Move move = parse_move(text, match_.position(), match_.rules());
    return make(move, move.count == 0 ? msg::you_split : msg::you_take);
  }
  Message play_best(const Limits& limits) override {
    const Advice advice = match_.advise(limits);
    const Message said =
        make(advice.move, advice.move.count == 0 ? msg::computer_splits : msg::computer_takes);
    return advice.status == Status::Stopped ? msg::unsure_move(said, advice.reason) : said;
  }
  Message hint(const Limits& limits) override {
    const Advice advice = match_.advise(limits);
    if (advice.status == Status::Stopped) return msg::no_hint(advice.reason);
    if (!advice.wins) return msg::losing_hint();
    const Message move = describe(advice.move, match_.position());
    if (advice.move.count == 0) return msg::plain_hint(move);
    return match_.rules().misere ? msg::plain_hint(msg::take_stones(move))
                                 : msg::winning_hint(move);
  }
  void undo() override { match_.undo(); }

  void write_record(Output& output, const WriteOptions& options) const override {
    write(match_, output, options);
  }

 private:
  Message make(const Move& move, const msg::Phrase<1>& announcement) {
    match_.play(move);
    return announcement(describe(move, match_.position()));
  }

  Match match_;
};

Status run_analyze(Context& context) {
  if (is_placement_game(context)) return run_placement_analyze(context);
  const GameProblem problem = game_problem(context);
  if (request::may_hunt_for_a_period(problem))
    context.set_default_time_limit(request::kDefaultGameSeconds);
  // A wrong format or path should be refused before the work, and not after it.
  Analysis blank{{}, problem};
  blank.decided = false;
  StringOutput trial;
  write(blank, trial, context.options());
  context.require_writable_output();
  return context.deliver_result(analyze(problem, context.limits()));
}

Status run_simulate(Context& context) {
  const Arguments& arguments = context.arguments();
  Simulation simulation = request::simulation_from(arguments);
  simulation.seed = context.seed();
  WriteOptions options = context.options();
  options.summary = options.summary || arguments.has("--games");
  return context.deliver(
      [&](Output& output) { return write(simulation, output, options, context.limits()); });
}

Status run_play(Context& context) {
  if (is_placement_game(context)) return run_placement_play(context);
  const GameProblem problem = game_problem(context);
  if (problem.position.runs().empty()) throw Error(msg::nothing_to_play());
  PlayedRows game(problem);
  if (game.winner()) throw Error(msg::no_first_move());
  return play_in_terminal(context, game);
}

Status run_check_game(Context& context) {
  if (is_placement_game(context)) return run_placement_check(context);
  const GameProblem problem = game_problem(context);
  const std::unique_ptr<Input> answer = context.open_text(context.arguments().text("--answer"));
  const Verdict verdict = check_game(problem, *answer, context.limits());
  return context.deliver_verdict(verdict);
}

}  // namespace

Command game_command() {
  return {
      .name = "game",
      .about = msg::about_games,
      .commands = {
          {"analyze",
           msg::about_analyze,
           game_parameters({{"--max-moves", "N", msg::help_max_moves}, kSummary}),
           {"qipan game analyze 3,5,8", "qipan game analyze oo.ooo.o",
            "qipan game analyze 10^18 --max-moves 3", "qipan game analyze 25,9,1 --misere",
            "qipan game analyze 13 --ring --take 1-3",
            "qipan game analyze 20 --octal dawsons-chess",
            "qipan game analyze 4x5 --pieces domino"},
           run_analyze},
          {"simulate",
           msg::about_simulate,
           {{"STONES", "", msg::help_stones, true}, {"--games", "G", msg::help_games}, kSummary},
           {"qipan game simulate 1885 --seed 1 --lang zh", "qipan game simulate 15 --games 1000"},
           run_simulate},
          {"play",
           msg::about_play,
           game_parameters({{"--second", "", msg::help_second}}),
           {"qipan game play 15", "qipan game play 3,5,8 --second -o moves.txt",
            "qipan game play 12 --ring --misere", "qipan game play 4x4 --pieces domino"},
           run_play},
          values_command(),
          period_command(),
          quotient_command()}};
}

Command check_game_command() {
  return {"game",
          msg::about_check_game,
          game_parameters({{"--answer", "FILE", msg::help_answer, true}}),
          {"qipan game simulate 1885 | qipan check game 1885 --answer -",
           "qipan game analyze 9,5 --misere | qipan check game 9,5 --misere --answer -"},
          run_check_game};
}

}  // namespace qipan::cli
