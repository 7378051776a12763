// What the referees of all games keep alike: whose turn it is, who is said to win, and in what
// words.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "board/answers.hpp"
#include "check/sentences.hpp"
#include "messages/check.hpp"
#include "messages/game.hpp"
#include "qipan/position.hpp"

namespace qipan::check {

inline Message name_of(Player player) {
  return msg::player_names.at(static_cast<std::size_t>(player))();
}

class PlayRecord {
 public:
  explicit PlayRecord(Claims& claims) : claims_(claims) {}

  void note_move(std::uint64_t line) {
    ++moves_;
    last_line_ = line;
  }
  /// A claim about the position, which the referee has `confirmed` or else names with `doubt`.
  void note_analysis(bool confirmed, const char* claim, const Message& doubt);
  void note_winner(Player player, std::uint64_t line) { claimed_winners_.emplace(player, line); }
  void note_figures(GameFigures figures);
  /// Rejects rules in one of qipan's `wordings` that are not `truth`. Returns whether they are.
  bool judge_rules(const Statement& rules, const Message& truth,
                   std::initializer_list<msg::Pattern> wordings);
  void judge_why(const Statement& why, const std::vector<Wording>& wordings);

  const GameFigures& figures() const { return figures_; }
  std::uint64_t moves() const { return moves_; }
  std::uint64_t last_line() const { return last_line_; }
  Player to_move() const { return moves_ % 2 == 0 ? Player::First : Player::Second; }
  /// Rather than an analysis. An answer that claims nothing is a game of no moves.
  bool is_game() const {
    return moves_ > 0 || figures_.has_moves || (!analysed_ && claimed_winners_.empty());
  }
  /// The figures of simulated games whose moves are not given.
  bool is_tally() const { return figures_.games && !figures_.has_moves; }
  /// Once no move is left.
  Player winner(bool misere) const { return misere ? to_move() : other(to_move()); }

  /// Rejects a claim that the other player wins.
  void require_winner(Player won) const;
  /// Throws `Stopped`, with `beyond_reach`, if the winner is not known or no claim was confirmed.
  void accept(std::optional<Player> won, const Message& beyond_reach, Verdict& verdict) const;

 private:
  Claims& claims_;
  std::uint64_t moves_ = 0;
  std::uint64_t last_line_ = 0;
  std::map<Player, std::uint64_t> claimed_winners_;  // with the line of the first claim
  GameFigures figures_;
  bool analysed_ = false;
  bool confirmed_ = false;
};

}  // namespace qipan::check
