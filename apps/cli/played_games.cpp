// `game play`: rows of stones and boards of pieces, as the conversation sees them.

#include "messages/game.hpp"
#include "messages/placement.hpp"
#include "play_command.hpp"
#include "request/game_request.hpp"

namespace qipan::cli {
namespace {

namespace say = msg::placement;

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

class PlayedPlacement final : public PlayedGame {
 public:
  PlayedPlacement(const PlacementGame& game, bool has_time_limit)
      : match_(game), has_time_limit_(has_time_limit) {}

  void start(std::uint64_t seed) override { match_ = PlacementMatch(match_.game(), seed); }
  Message rules() const override { return describe(match_.game()); }
  Message help() const override { return say::play_help(); }
  std::string picture(Language language, std::size_t /*columns*/) const override {
    return to_text(match_, language);
  }
  std::size_t moves_made() const override { return match_.history().size(); }
  std::optional<Player> winner() const override { return match_.winner(); }

  Message play_typed(std::string_view text) override {
    match_.play(parse_placement(text));
    return say::you_place(describe(match_.history().back(), match_.game()));
  }

  Message play_best(const Limits& limits) override {
    const PlacementAdvice advice = advise(limits);
    match_.play(advice.move.cells);
    const Message move = describe(advice.move, match_.game());
    return advice.wins ? say::computer_places(move) : say::computer_guesses(move);
  }

  Message hint(const Limits& limits) override {
    const PlacementAdvice advice = advise(limits);
    if (advice.wins == false) return msg::losing_hint();
    const Message move = describe(advice.move, match_.game());
    return advice.wins ? say::winning_hint(move) : say::unsure_hint(move);
  }

  void undo() override { match_.undo(); }
  void write_record(Output& output, const WriteOptions& options) const override {
    write(match_, output, options);
  }

 private:
  PlacementAdvice advise(Limits limits) const {
    if (!has_time_limit_) limits.seconds = request::kDefaultPlacementSeconds;
    return match_.advise(limits);
  }

  PlacementMatch match_;
  bool has_time_limit_;
};

Status play_on_board(Context& context) {
  constexpr std::int64_t kLongestSide = 100;
  const PlacementGame game = placement_game(context);
  if (game.board.rows() > kLongestSide || game.board.cols() > kLongestSide) {
    throw Error(say::too_large_to_play(kLongestSide));
  }
  PlayedPlacement played(game, context.has(opt::time_limit));
  if (played.winner()) throw Error(say::nothing_fits());
  return play_in_terminal(context, played);
}

}  // namespace

Status run_play(Context& context) {
  if (is_placement_game(context)) return play_on_board(context);
  const GameProblem problem = game_problem(context);
  if (problem.position.runs().empty()) throw Error(msg::nothing_to_play());
  PlayedRows game(problem);
  if (game.winner()) throw Error(msg::no_first_move());
  return play_in_terminal(context, game);
}

}  // namespace qipan::cli
