#include "check/game/play_check.hpp"

#include "core/utf8.hpp"
#include "messages/check.hpp"
#include "messages/game.hpp"

namespace qipan::check {
namespace {

Message name_of(Player player) { return msg::player_names.at(static_cast<std::size_t>(player))(); }

}  // namespace

void PlayCheck::Turn::reject(std::string_view kind, const Message& cause,
                             const std::vector<Cell>& cells) const {
  throw Rejection{{std::string(kind), msg::in_move(number, cause),
                   cells.empty() ? move.cells : cells, move.stones, line}};
}

void PlayCheck::state(GameFigures figures) {
  figures_ = std::move(figures);
  analysed_ = analysed_ || figures_.why || is_tally();
}

void PlayCheck::played(const ClaimedMove& move, std::uint64_t line) {
  const Turn turn{move, moves_ + 1, line};
  if (move.player == other(to_move()) && !is_over()) {
    turn.reject("out_of_turn", msg::out_of_turn(name_of(to_move())));
  }
  play(turn);
  ++moves_;
  last_line_ = line;
}

void PlayCheck::winning_move(const ClaimedMove& move, std::uint64_t line) {
  static const Message unsure = msg::the_winning_moves();  // a list may have millions
  const Turn turn{move, ++winning_moves_, line};
  if (move.player == Player::Second) {
    turn.reject("out_of_turn", msg::out_of_turn(name_of(Player::First)));
  }
  note_analysis(judge_winning(turn), "winning_moves", unsure);
}

void PlayCheck::winning_move_count(Number count, std::uint64_t line) {
  const std::optional<Number> truth = count_winning_moves();
  if (truth && count != *truth) reject("wrong_count", msg::wrong_move_count(*truth, count), line);
  note_analysis(truth.has_value(), "winning_move_count", msg::the_move_count(count));
}

void PlayCheck::note_analysis(bool confirmed, const char* claim, const Message& unsure) {
  analysed_ = true;
  confirmed_ = confirmed_ || confirmed;
  if (!confirmed) doubt(claim, unsure);
}

bool PlayCheck::judge_rules(const Statement& rules, const Message& truth,
                            std::initializer_list<msg::Pattern> wordings) {
  const std::string said = fold_width(rules.text);
  if (said == fold_width(truth.english) || said == fold_width(truth.chinese)) return true;
  for (const msg::Pattern& wording : wordings) {
    if (msg::arguments_in(said, wording))
      reject("wrong_rules", msg::other_rules(truth), rules.line);
  }
  if (!said.empty()) doubt("rules", msg::the_words(excerpt(said)));
  return false;
}

void PlayCheck::require_winner(Player won) const {
  const auto claim = claimed_winners_.find(other(won));
  if (claim == claimed_winners_.end()) return;
  reject("wrong_winner", msg::wrong_winner(name_of(won), name_of(claim->first)), claim->second);
}

void PlayCheck::judge(const GameReader& read) {
  read(*this);
  // An answer that claims nothing is a game of no moves.
  const bool is_game = moves_ > 0 || figures_.has_moves || (!analysed_ && claimed_winners_.empty());
  judge_figures(figures_);
  std::optional<Player> favourite = !is_game || figures_.why ? winner_in_theory() : std::nullopt;
  if (is_game) require_finished(moves_, last_line_);
  std::optional<Player> won = !is_game ? favourite : misere_ ? to_move() : other(to_move());
  if (won) require_winner(*won);
  if (figures_.why && judge_why(*figures_.why, favourite)) confirmed_ = true;
  if (!won) won = favourite;
  if (!won) give_up("winner", beyond_reach_);
  require_winner(*won);
  if (is_game) {
    const std::uint64_t line = figures_.line;
    if (figures_.says_stopped) reject_status("stopped", line);
    require_figure("games", figures_.games, 1, line);
    require_figure("move_count", figures_.move_count, moves_, line);
    require_figure("first_wins", figures_.first_wins, won == Player::First ? 1 : 0, line);
    require_figure("second_wins", figures_.second_wins, won == Player::Second ? 1 : 0, line);
  } else if (claimed_winners_.empty() && !confirmed_ && !is_tally()) {
    throw Stopped{msg::nothing_confirmed()};
  }
  verdict().winner = won;
  verdict().finding = is_game      ? msg::game_found(moves_, name_of(*won))
                      : is_tally() ? msg::tally_found()
                                   : msg::analysis_found(name_of(*won));
}

}  // namespace qipan::check
