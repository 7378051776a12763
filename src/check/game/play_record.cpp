#include "check/game/play_record.hpp"

#include "core/budget.hpp"
#include "core/utf8.hpp"

namespace qipan::check {

void PlayRecord::note_analysis(bool confirmed, const char* claim, const Message& doubt) {
  analysed_ = true;
  confirmed_ = confirmed_ || confirmed;
  if (!confirmed) claims_.doubt(claim, doubt);
}

void PlayRecord::note_figures(GameFigures figures) {
  figures_ = std::move(figures);
  analysed_ = analysed_ || figures_.why || is_tally();
}

bool PlayRecord::judge_rules(const Statement& rules, const Message& truth,
                             std::initializer_list<msg::Pattern> wordings) {
  const std::string said = fold_width(rules.text);
  if (said == fold_width(truth.english) || said == fold_width(truth.chinese)) return true;
  for (const msg::Pattern& wording : wordings) {
    if (msg::arguments_in(said, wording))
      reject("wrong_rules", msg::other_rules(truth), rules.line);
  }
  if (!said.empty()) claims_.doubt("rules", msg::the_words(excerpt(said)));
  return false;
}

void PlayRecord::judge_why(const Statement& why, const std::vector<Wording>& wordings) {
  confirmed_ = judge_sentence(why, "why", wordings, claims_) || confirmed_;
}

void PlayRecord::require_winner(Player won) const {
  const auto claim = claimed_winners_.find(other(won));
  if (claim == claimed_winners_.end()) return;
  reject("wrong_winner", msg::wrong_winner(name_of(won), name_of(claim->first)), claim->second);
}

void PlayRecord::accept(std::optional<Player> won, const Message& beyond_reach,
                        Verdict& verdict) const {
  if (!won) claims_.give_up("winner", beyond_reach);
  require_winner(*won);
  if (is_game()) {
    const std::uint64_t line = figures_.line;
    if (figures_.says_stopped) reject_status("stopped", line);
    require_figure("games", figures_.games, 1, line);
    require_figure("move_count", figures_.move_count, moves_, line);
    require_figure("first_wins", figures_.first_wins, won == Player::First ? 1 : 0, line);
    require_figure("second_wins", figures_.second_wins, won == Player::Second ? 1 : 0, line);
  } else if (claimed_winners_.empty() && !confirmed_ && !is_tally()) {
    throw Stopped{msg::nothing_confirmed()};
  }
  verdict.winner = won;
  verdict.finding = is_game()    ? msg::game_found(moves_, name_of(*won))
                    : is_tally() ? msg::tally_found()
                                 : msg::analysis_found(name_of(*won));
}

}  // namespace qipan::check
