// Answers to any game, in text: one move a line, or an analysis or a tally under its captions.

#include "core/utf8.hpp"
#include "io/answers/captions.hpp"
#include "io/answers/clutter.hpp"
#include "io/answers/json_readers.hpp"
#include "io/answers/readers.hpp"
#include "io/games/move_text.hpp"
#include "io/games/placement_text.hpp"
#include "messages/check.hpp"

namespace qipan::io {
namespace {

// Says why the text is no move, if it is none.
Message read_placed_piece(std::string_view text, ClaimedMove& move) try {
  const std::size_t start = std::min(text.find_first_of("0123456789(["), text.size());
  std::string mover = lower_case(trim(text.substr(0, start)));
  for (const std::string_view verb : {":", "places", "plays", "covers", "放在", "放"}) {
    if (mover.ends_with(verb))
      mover = std::string(trim(mover.substr(0, mover.size() - verb.size())));
  }
  const std::optional<Player> player = read_player(mover);
  move = read_placement(player ? text.substr(start) : text);
  move.player = player;
  return {};
} catch (const Mistyped& mistake) {
  return mistake.message;
}

// As `first` or `后手` does. A lone `A` or `甲` is more likely what is left of a move.
bool names_a_side(std::string_view text) {
  const std::string name = lower_case(text);
  const std::string_view rest = without_words(name, {"first", "second", "先手", "后手"});
  return rest != name && (rest.empty() || rest == " player");
}

}  // namespace

void read_game(Input& answer, GameClaims& claims, const Budget& budget) {
  TextReader reader(answer, &budget);
  skip_clutter(reader);
  if (reader.skip_blanks() == '{') {
    read_game_json(reader, claims);
    return;
  }
  CaptionReader captions(claims);
  std::optional<Statement> title;
  std::uint64_t lines = 0;
  Statement line;
  while (reader.peek() != TextReader::kEnd) {
    read_statement(reader, line);
    if (is_clutter(line.text) || line.text.starts_with("# ")) continue;
    ++lines;
    if (captions.read(line)) continue;
    const std::string_view text = without_line_number(line.text);
    std::optional<MoveLine> said = read_move_line(text);
    const auto fault_in_move = [&] {
      if (claims.places_pieces()) return read_placed_piece(text, said.emplace().move);
      return said ? Message() : why_not_a_move(text);
    };
    if (said && said->says_won && said->move.player) {
      claims.winner(*said->move.player, line.line);
    } else if (const Message fault = fault_in_move(); !fault.empty()) {
      if (lines > 1 || title || !(names_a_side(text) || is_title_of_game(line.text))) {
        reject("unreadable", fault, line.line);
      }
      title = line;
      lines = 0;
      continue;
    } else if (captions.note_move()) {
      claims.winning_move(said->move, line.line);
    } else {
      claims.played(said->move, line.line);
    }
    require_paired_brackets(text, line.line);
  }
  if (title && names_a_side(title->text)) {
    claims.winner(player_in(title->text, title->line), title->line);
  } else if (title && lines == 0) {
    reject("unreadable", msg::only_a_title(excerpt(title->text)), title->line);
  } else if (title) {
    pass_title(title->text, claims);
  }
  captions.finish(lines, line.line);
}

}  // namespace qipan::io
