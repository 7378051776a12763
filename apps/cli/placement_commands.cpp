#include "placement_commands.hpp"

#include "context.hpp"
#include "messages/game.hpp"
#include "messages/placement.hpp"
#include "parameters.hpp"
#include "play_command.hpp"
#include "qipan/game.hpp"
#include "qipan/placement.hpp"
#include "request/game_request.hpp"

namespace qipan::cli {
namespace {

namespace say = msg::placement;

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

}  // namespace

std::vector<Parameter> placement_parameters() {
  return {{"--pieces", "LIST", say::help_pieces}, kMissing, kCells, kSpaced, kTurns};
}

Status run_placement_analyze(Context& context) {
  const PlacementGame game = placement_game(context);
  // A wrong format or path should be refused before the search, and not after it.
  StringOutput trial;
  write(PlacementAnalysis{{}, game}, trial, context.options());
  context.require_writable_output();
  const PlacementAnalysis analysis = analyze_placement(game, context.limits());
  return context.deliver([&](Output& output) { return write(analysis, output, context.options()); },
                         analysis, analysis.winner ? Keep::BestEffort : Keep::IfAnswered);
}

Status run_placement_play(Context& context) {
  constexpr std::int64_t kLongestSide = 100;
  const PlacementGame game = placement_game(context);
  if (game.board.rows() > kLongestSide || game.board.cols() > kLongestSide) {
    throw Error(say::too_large_to_play(kLongestSide));
  }
  PlayedPlacement played(game, context.arguments().has("--time-limit"));
  if (played.winner()) throw Error(say::nothing_fits());
  return play_in_terminal(context, played);
}

Status run_placement_check(Context& context) {
  const PlacementGame game = placement_game(context);
  const std::unique_ptr<Input> answer = context.open_text(context.arguments().text("--answer"));
  const Verdict verdict = check_placement(game, *answer, context.limits());
  return context.deliver_verdict(verdict);
}

}  // namespace qipan::cli
