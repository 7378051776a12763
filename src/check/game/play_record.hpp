// What the referees of all games keep alike: whose turn it is, and who is said to win.
#pragma once

#include <cstdint>
#include <map>

#include "board/answers.hpp"
#include "messages/check.hpp"
#include "messages/game.hpp"
#include "qipan/position.hpp"

namespace qipan::check {

inline Message name_of(Player player) {
  return msg::player_names.at(static_cast<std::size_t>(player))();
}

class PlayRecord {
 public:
  void note_move(std::uint64_t line) {
    ++moves_;
    last_line_ = line;
  }
  void note_analysis() { analysed_ = true; }
  void note_winner(Player player, std::uint64_t line) { claimed_winners_.emplace(player, line); }

  std::uint64_t moves() const { return moves_; }
  std::uint64_t last_line() const { return last_line_; }
  Player to_move() const { return moves_ % 2 == 0 ? Player::First : Player::Second; }
  /// Rather than an analysis. An answer that claims nothing is a game of no moves.
  bool is_game() const { return moves_ > 0 || (!analysed_ && claimed_winners_.empty()); }
  /// Once no move is left.
  Player winner(bool misere) const { return misere ? to_move() : other(to_move()); }

  /// Rejects a claim that the other player wins.
  void require_winner(Player won) const {
    const auto claim = claimed_winners_.find(other(won));
    if (claim == claimed_winners_.end()) return;
    reject("wrong_winner", msg::wrong_winner(name_of(won), name_of(claim->first)), claim->second);
  }

  void accept(Player won, Verdict& verdict) const {
    verdict.winner = won;
    verdict.finding =
        is_game() ? msg::game_found(moves_, name_of(won)) : msg::analysis_found(name_of(won));
  }

 private:
  std::uint64_t moves_ = 0;
  std::uint64_t last_line_ = 0;
  std::map<Player, std::uint64_t> claimed_winners_;  // with the line of the first claim
  bool analysed_ = false;
};

}  // namespace qipan::check
