// Games in text: one move a line, or an analysis under its captions.

#include "core/utf8.hpp"
#include "io/answers/captions.hpp"
#include "io/answers/clutter.hpp"
#include "io/answers/json_answers.hpp"
#include "io/answers/readers.hpp"
#include "io/games/move_text.hpp"
#include "messages/check.hpp"
#include "messages/game.hpp"

namespace qipan::io {
namespace {

class GameReader {
 public:
  explicit GameReader(GameClaims& claims) : claims_(claims) {}

  void read(std::string_view text, std::uint64_t line) {
    if (is_clutter(text) || text.starts_with("# ")) return;
    ++lines_;
    if (captions_.read(text, line)) return;
    const std::optional<MoveLine> said = read_move_line(text);
    if (!said && lines_ == 1 && is_title_of_game(text)) return;
    if (!said) reject("unreadable", why_not_a_move(text), line);
    if (said->says_won && said->move.player) {
      claims_.winner(*said->move.player, line);
    } else if (captions_.lists_winning_moves()) {
      claims_.winning_move(said->move, line);
    } else {
      claims_.played(said->move, line);
    }
  }

  /// Such is an analysis that was stopped.
  bool has_only_rules() const { return captions_.has_rules() && lines_ == 1; }

 private:
  GameClaims& claims_;
  CaptionReader captions_{claims_};
  std::uint64_t lines_ = 0;
};

}  // namespace

void read_game(Input& answer, GameClaims& claims, const Budget& budget) {
  TextReader reader(answer, &budget);
  skip_clutter(reader);
  if (reader.skip_blanks() == '{') {
    read_game_json(reader, claims);
    return;
  }
  GameReader game(claims);
  while (const std::optional<std::string_view> text = reader.read_line()) {
    game.read(trim(*text), reader.line() - 1);
  }
  if (game.has_only_rules()) throw Stopped{msg::analysis_was_stopped()};
}

}  // namespace qipan::io
