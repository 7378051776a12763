// `game play`: a conversation between a person and the perfect opponent.

#include "play_command.hpp"

#include <algorithm>
#include <cctype>

#include "environment.hpp"
#include "messages/cli.hpp"
#include "messages/common.hpp"
#include "messages/game.hpp"
#include "request/game_request.hpp"

namespace qipan::cli {
namespace {

// Without spaces around it and in lower case; nothing once the input has ended.
std::optional<std::string> read_reply(Input& input) {
  constexpr std::size_t kMostBytes = 1024;
  std::string reply;
  char c = 0;
  while (input.read({&c, 1}) == 1 && c != '\n') {
    const auto byte = static_cast<unsigned char>(c);
    if (reply.size() < kMostBytes && (!reply.empty() || std::isspace(byte) == 0)) {
      reply += static_cast<char>(std::tolower(byte));
    }
  }
  if (c != '\n' && reply.empty()) return std::nullopt;
  reply.erase(reply.find_last_not_of(" \t\r") + 1);
  return reply;
}

bool is_one_of(std::string_view reply, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), reply) != words.end();
}

// The computer's time runs afresh for each move, and not while the person thinks.
Limits limits_of_a_move(Context& context) {
  Limits limits = context.limits();
  limits.seconds = context.get(opt::time_limit).value_or(request::kDefaultMoveSeconds);
  limits.on_progress = nullptr;
  return limits;
}

class Table {
 public:
  Table(Context& context, PlayedGame& game, Input& input, Output& screen)
      : game_(game),
        person_(context.has(opt::second) ? Player::Second : Player::First),
        language_(context.options().language),
        limits_(limits_of_a_move(context)),
        input_(input),
        screen_(screen) {}

  Outcome play() {
    say(msg::about(msg::rules_caption(), game_.rules()));
    say(game_.help());
    while (!game_.winner()) {
      if ((game_.moves_made() % 2 == 0 ? Player::First : Player::Second) != person_) {
        const Message reply = game_.play_best(limits_);
        if (stop_requested())
          return {Status::Stopped, msg::interrupted(), {}, StopCause::Interrupt};
        say(reply);
        continue;
      }
      screen_.write('\n' + game_.picture(language_, terminal_columns().value_or(80)));
      if (const std::optional<Outcome> ending = take_turn()) return *ending;
    }
    say(game_.winner() == person_ ? msg::you_win() : msg::computer_wins());
    return {};
  }

 private:
  void say(const Message& message) { screen_.write(message.in(language_) + '\n'); }

  // Asks until the position changes, or returns how the person left.
  std::optional<Outcome> take_turn() {
    while (true) {
      screen_.write(msg::your_move().in(language_));
      const std::optional<std::string> reply = stop_requested() ? std::nullopt : read_reply(input_);
      if (!reply) {
        screen_.write("\n");
        return Outcome{Status::Stopped, stop_requested() ? msg::interrupted() : msg::input_ended()};
      }
      if (is_one_of(*reply, {"quit", "q", "exit", "退出"})) return Outcome{};
      if (answer(*reply)) return std::nullopt;
    }
  }

  bool answer(const std::string& reply) {
    if (is_one_of(reply, {"undo", "u", "悔棋"})) return undo();
    if (is_one_of(reply, {"hint", "h", "提示"})) {
      say(game_.hint(limits_));
    } else if (is_one_of(reply, {"help", "?", "帮助"})) {
      say(game_.help());
    } else if (!reply.empty()) {
      return try_move(reply);
    }
    return false;
  }

  bool try_move(const std::string& reply) {
    try {
      say(game_.play_typed(reply));
      return true;
    } catch (const IoError&) {
      throw;
    } catch (const Error& mistake) {
      say(mistake.message());
      return false;
    }
  }

  bool undo() {
    if (game_.moves_made() < 2) {
      say(msg::nothing_to_undo());
      return false;
    }
    game_.undo();  // the computer's reply
    game_.undo();
    say(msg::undone());
    return true;
  }

  PlayedGame& game_;
  Player person_;
  Language language_;
  Limits limits_;
  Input& input_;
  Output& screen_;
};

}  // namespace

Status play_in_terminal(Context& context, PlayedGame& game) {
  context.prepare_output(
      [&](Output& output, const WriteOptions& options) { game.write_record(output, options); });
  const bool prints_record = !context.writes_to_file() && context.options().format == Format::Json;

  game.start(context.drawn_seed());
  FileOutput screen(prints_record ? "/dev/stderr" : "-", stop_requested);
  const Language language = context.options().language;
  Outcome outcome;
  try {
    outcome = Table(context, game, *context.open("-"), screen).play();
  } catch (const IoError& error) {
    if (error.cause() != std::errc::interrupted) throw;
    screen.write("\n");
    outcome = {Status::Stopped, msg::interrupted(), {}, StopCause::Interrupt};
  }
  if (outcome.status == Status::Stopped)
    print_error(msg::stopped(outcome.reason).in(language) + '\n');
  if (prints_record || (context.writes_to_file() && game.moves_made() > 0)) {
    const std::string path = context.result_path(outcome.status);
    FileOutput record(path, stop_requested);
    game.write_record(record, context.options());
    context.commit(record, path);
  }
  return outcome.status;
}

}  // namespace qipan::cli
