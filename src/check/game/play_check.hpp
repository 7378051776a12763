// What the referees of all games do alike: whose turn it is, who is said to win, and in what words.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "check/referees.hpp"
#include "check/sentences.hpp"

namespace qipan::check {

class PlayCheck : public GameClaims {
 public:
  void state(GameFigures figures) final;
  void played(const ClaimedMove& move, std::uint64_t line) final;
  void winning_move(const ClaimedMove& move, std::uint64_t line) final;
  void winning_move_count(Number count, std::uint64_t line) final;
  void winner(Player player, std::uint64_t line) final { claimed_winners_.emplace(player, line); }

  void judge(const GameReader& read);

 protected:
  /// A move of the game played, or of the list of winning moves.
  struct Turn {
    const ClaimedMove& move;
    std::uint64_t number;
    std::uint64_t line;

    /// The fault lies in `cells`, or else in the whole move.
    [[noreturn]] void reject(std::string_view kind, const Message& cause,
                             const std::vector<Cell>& cells = {}) const;
  };

  PlayCheck(Verdict& verdict, bool misere, Message beyond_reach)
      : GameClaims(verdict), misere_(misere), beyond_reach_(std::move(beyond_reach)) {}

  // A game's own part. Each rejects what it can refute, and gives nothing where it cannot tell.
  virtual void play(const Turn& turn) = 0;
  /// Returns whether the move is known to win.
  virtual bool judge_winning(const Turn& turn) = 0;
  virtual std::optional<Number> count_winning_moves() = 0;
  virtual std::optional<Player> winner_in_theory() = 0;
  /// Those of a simulation.
  virtual void judge_figures(const GameFigures& figures) = 0;
  /// A reason that holds may settle the `favourite`. Returns whether it is verified.
  virtual bool judge_why(const Statement& why, std::optional<Player>& favourite) = 0;
  virtual void require_finished(std::uint64_t moves, std::uint64_t last_line) const = 0;
  /// If so, `play` names that fault rather than whose turn it is.
  virtual bool is_over() const { return false; }

  /// A claim about the position, which the referee has `confirmed` or else names with `unsure`.
  void note_analysis(bool confirmed, const char* claim, const Message& unsure);
  /// Rejects rules in one of qipan's `wordings` that are not `truth`. Returns whether they are.
  bool judge_rules(const Statement& rules, const Message& truth,
                   std::initializer_list<msg::Pattern> wordings);

  /// The figures of simulated games whose moves are not given.
  bool is_tally() const { return figures_.games && !figures_.has_moves; }

 private:
  Player to_move() const { return moves_ % 2 == 0 ? Player::First : Player::Second; }
  void require_winner(Player won) const;

  bool misere_;
  Message beyond_reach_;
  std::uint64_t moves_ = 0;
  std::uint64_t winning_moves_ = 0;
  std::uint64_t last_line_ = 0;
  std::map<Player, std::uint64_t> claimed_winners_;  // with the line of the first claim
  GameFigures figures_;
  bool analysed_ = false;
  bool confirmed_ = false;
};

}  // namespace qipan::check
