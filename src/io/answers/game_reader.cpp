// Answers to any game, in text: one move a line, or an analysis or a tally under its captions.

#include <array>

#include "io/answers/clutter.hpp"
#include "io/answers/forms.hpp"
#include "io/answers/readers.hpp"
#include "io/games/move_text.hpp"
#include "io/text/numbers.hpp"
#include "messages/check.hpp"
#include "messages/game.hpp"
#include "messages/phrase_match.hpp"
#include "messages/placement.hpp"

namespace qipan::io {
namespace {

// Says why the text is no move, if it is none.
Message read_placed_piece(std::string_view text, ClaimedMove& move) try {
  const std::size_t start = std::min(text.find_first_of("0123456789(["), text.size());
  std::string mover = lower_case(trim(text.substr(0, start)));
  for (const std::string_view verb : {":", "places", "plays", "covers", "放在", "放"}) {
    if (mover.ends_with(verb)) mover = trim(mover.substr(0, mover.size() - verb.size()));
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

// For the first line of a transcript, if it is no move: it speaks of no move or winner, and
// either ends in a colon, or has no figure that could be a stone.
bool is_title_of_game(std::string_view line) {
  const std::string text = ' ' + lower_case(line) + ' ';
  for (const char* const word : {" win ", " wins", " winner", " won ", " lose", " lost", " take",
                                 " took ", " places", "胜", "赢", "输了", "败", "取", "放"}) {
    if (contains(text, word)) return false;
  }
  if (line.ends_with(':')) return !read_move_line(line.substr(0, line.size() - 1));
  // Years and students' numbers are longer than what a slip of the pen leaves of a move.
  const auto is_figure = [](std::string_view word) { return word.size() < 4 && has_digit(word); };
  return only_heads_answer(line) ||
         (is_heading_line(line) && std::ranges::none_of(words(line, " "), is_figure));
}

// The lines of an analysis or a tally that start with a caption, as "Winner: first player" does.
class CaptionReader {
 public:
  explicit CaptionReader(GameClaims& claims) : claims_(claims) {
    for (std::size_t index = 0; index < kCaptionCount; ++index) {
      const Message name = name_of(static_cast<Caption>(index));
      names_.push_back(lower_case(name.english));
      names_.push_back(lower_case(fold_width(name.chinese)));
    }
  }

  // False if the line has no caption.
  bool read(const Statement& said) {
    const std::size_t colon = said.text.find(':');
    if (colon == kAbsent) return false;
    const auto found = std::ranges::find(names_, lower_case(trim(said.text.substr(0, colon))));
    const Statement value{std::string(trim(said.text.substr(colon + 1))), said.line,
                          said.may_be_cut};
    if (found == names_.end()) return false;
    const auto caption = static_cast<Caption>((found - names_.begin()) / 2);
    if (caption == Moves && value.text.empty()) return false;  // a title
    if (std::exchange(seen_.at(caption), true) && caption != Winner) {
      reject("unreadable", msg::line_repeated(name_of(caption)), said.line);
    }
    figures_.line = said.line;
    if (caption == Rules && said.may_be_cut) ends_in_rules_ = true;
    if (caption == Rules) is_qipans_ = claims_.rules(value);
    if (caption == Winner) claims_.winner(player_in(value.text, said.line), said.line);
    if (caption == Value) claims_.nimber(number_in(value, "nimber"), said.line);
    if (caption == Why) figures_.why = value;
    if (caption == Winning || caption == Found) read_heading(value, caption == Winning);
    if (caption == Games) figures_.games = number_in(value, "games");
    if (caption == FirstWins) figures_.first_wins = number_in(value, "first_wins");
    if (caption == SecondWins) figures_.second_wins = number_in(value, "second_wins");
    if (caption == Moves) figures_.move_count = number_in(value, "move_count");
    return true;
  }

  // Returns whether the move is a winning move, and not one of a game played.
  bool note_move() {
    const bool is_winning = seen_[Winning] || seen_[Found];
    listed_ += is_winning ? 1 : 0;
    figures_.has_moves = figures_.has_moves || !is_winning;
    return is_winning;
  }

  // Rejects an answer that is cut short: qipan's analysis ends with the winning moves that it
  // announces, and its tally has four lines.
  void finish(std::uint64_t lines, std::uint64_t last_line) {
    const auto require = [&](Caption caption) {
      if (!seen_.at(caption))
        reject("cut_short", msg::line_is_lacking(name_of(caption)), last_line);
    };
    if (ends_in_rules_ && lines == 1) require(Winner);
    if (seen_[Rules] && lines == 1) throw Stopped{msg::analysis_was_stopped()};
    if (is_qipans_ && !figures_.has_moves && !seen_[Found]) require(Winning);
    if (announced_ && *announced_ != listed_) {
      reject(listed_ < *announced_ ? "cut_short" : "wrong_count",
             msg::moves_are_lacking(*announced_, listed_), last_line);
    }
    if (!figures_.has_moves &&
        (seen_[Games] || seen_[FirstWins] || seen_[SecondWins] || seen_[Moves])) {
      for (const Caption caption : {Games, FirstWins, SecondWins, Moves}) require(caption);
    }
    claims_.state(figures_);
  }

 private:
  enum Caption { Rules, Winner, Value, Why, Winning, Found, Games, FirstWins, SecondWins, Moves };
  static constexpr std::size_t kCaptionCount = Moves + 1;

  static Message name_of(Caption caption) {
    const std::array<msg::Pattern, kCaptionCount> patterns{
        msg::rules_caption, msg::winner_caption,  msg::nimber_caption,
        msg::why_caption,   msg::moves_caption,   msg::placement::found_caption,
        msg::games_line,    msg::first_wins_line, msg::second_wins_line,
        msg::moves_line};
    const Message& text = patterns.at(caption).text;
    return {text.english.substr(0, text.english.find(':')),
            text.chinese.substr(0, text.chinese.find("："))};
  }

  // A remark in brackets may follow the number.
  Number number_in(const Statement& value, const char* claim) {
    const std::size_t remark = value.text.find('(');
    const std::optional<Number> number = read_digits(trim(value.text.substr(0, remark)));
    if (!number) reject_text(value.text, value.line);
    require_paired_brackets(value.text, value.line);
    if (remark != kAbsent) claims_.doubt(claim, msg::the_words(excerpt(value.text.substr(remark))));
    return *number;
  }

  void read_heading(Statement value, bool is_count) {
    constexpr const char* kClaim = "winning_move_count";
    if (value.text.empty() && !is_qipans_) return;
    if (const auto cut = msg::arguments_in(value.text, msg::moves_cut)) {
      announced_ = number_in({cut->back(), value.line}, kClaim);
      value.text = cut->front();
    } else if (const auto unlisted = msg::arguments_in(value.text, msg::moves_unlisted)) {
      announced_ = 0;
      value.text = unlisted->front();
    }
    const Number count = number_in(value, kClaim);
    if (!announced_ && is_qipans_) announced_ = count;
    if (is_count) {
      claims_.winning_move_count(count, value.line);
    } else if (announced_ != count && count > 0) {
      claims_.doubt(kClaim, msg::the_moves_found(count));
    }
  }

  GameClaims& claims_;
  std::vector<std::string> names_;  // two for each caption
  std::array<bool, kCaptionCount> seen_{};
  GameFigures figures_;
  bool is_qipans_ = false;           // it gives the rules in qipan's words
  bool ends_in_rules_ = false;       // with no line end
  std::optional<Number> announced_;  // how many winning moves must follow
  Number listed_ = 0;
};

}  // namespace

Player player_in(std::string_view text, std::uint64_t line) {
  const std::optional<Player> player = read_player(text);
  if (!player) reject("unreadable", msg::not_a_player(excerpt(text)), line);
  return *player;
}

void read_game(Input& answer, GameClaims& claims, const Budget& budget) {
  TextReader reader(answer, &budget);
  skip_clutter(reader);
  if (reader.skip_blanks() == '{') return read_game_json(reader, claims);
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
