// Games in text: one move a line, or an analysis under its captions.

#include "core/utf8.hpp"
#include "io/answers/clutter.hpp"
#include "io/answers/json_answers.hpp"
#include "io/answers/readers.hpp"
#include "io/move_text.hpp"
#include "io/numbers.hpp"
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
    if (read_caption(text, line)) return;
    const std::optional<MoveLine> said = read_move_line(text);
    if (!said && lines_ == 1 && is_title_of_game(text)) return;
    if (!said) reject("unreadable", why_not_a_move(text), line);
    if (said->says_won && said->move.player) {
      claims_.winner(*said->move.player, line);
    } else if (lists_winning_moves_) {
      claims_.winning_move(said->move, line);
    } else {
      claims_.played(said->move, line);
    }
  }

  /// Such is an analysis that was stopped.
  bool has_only_rules() const { return has_rules_ && lines_ == 1; }

 private:
  bool read_caption(std::string_view text, std::uint64_t line) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) return false;
    const std::string caption = lower_case(trim(text.substr(0, colon)));
    const std::string_view value = trim(text.substr(colon + 1));
    const auto is = [&](const msg::Phrase<>& phrase) {
      return caption == lower_case(phrase.pattern(Language::English)) ||
             caption == lower_case(phrase.pattern(Language::Chinese));
    };
    const auto number = [&] {
      const std::optional<Number> read = read_digits(trim(value.substr(0, value.find('('))));
      if (!read) reject("unreadable", msg::unexpected_text(excerpt(value)), line);
      return *read;
    };
    if (is(msg::winner_caption)) {
      const std::optional<Player> player = read_player(value);
      if (!player) reject("unreadable", msg::not_a_player(excerpt(value)), line);
      claims_.winner(*player, line);
    } else if (is(msg::nimber_caption)) {
      claims_.nimber(number(), line);
    } else if (is(msg::moves_caption)) {
      if (!value.empty()) claims_.winning_move_count(number(), line);
      lists_winning_moves_ = true;
    } else if (is(msg::rules_caption)) {
      has_rules_ = true;
    } else {
      return is(msg::why_caption);
    }
    return true;
  }

  GameClaims& claims_;
  std::uint64_t lines_ = 0;
  bool has_rules_ = false;
  bool lists_winning_moves_ = false;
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
