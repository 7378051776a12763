// Judges what an answer claims about a game or a position, and words the faults.
#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <tuple>

#include "board/answers.hpp"
#include "check/game/game_theory.hpp"
#include "check/game/play_record.hpp"
#include "check/kernel/stones_referee.hpp"
#include "core/budget.hpp"

namespace qipan::check {

class GameCheck final : public GameClaims {
 public:
  GameCheck(const GameProblem& problem, Verdict& verdict, Budget& budget);

  bool rules(const Statement& rules) override;
  void state(GameFigures figures) override { record_.note_figures(std::move(figures)); }
  void played(const ClaimedMove& move, std::uint64_t line) override;
  void winning_move(const ClaimedMove& move, std::uint64_t line) override;
  void winning_move_count(Number count, std::uint64_t line) override;
  void nimber(Number value, std::uint64_t line) override;
  void winner(Player player, std::uint64_t line) override;

  /// Accepts, or throws the `Rejection`; or `Stopped` if the winner is out of reach.
  void finish();

 private:
  using Stretch = referee::StonesReferee::Stretch;

  Stretch require_legal(const referee::StonesReferee& stones, const ClaimedMove& move,
                        std::uint64_t number, std::uint64_t line) const;
  /// A claim that is out of reach is only named, since a later one may still be refuted.
  void judge_claim(const char* claim, const Message& doubt, const std::function<void()>& judge);
  void require_finished() const;
  referee::Pile pile_of(std::size_t run) const;

  void judge_why(Statement why, Player won);
  bool judge_values(const Statement& why);
  Truth has_period(const std::vector<Figure>& said);
  bool lists_values(const std::string& list);
  std::vector<Wording> reasons(Player won);
  void judge_tally(const GameFigures& figures);

  const Position& position_;
  const GameRules& rules_;
  Budget& budget_;
  referee::StonesReferee start_;
  referee::StonesReferee game_;
  GameTheory theory_;
  Number stones_left_ = 0;
  PlayRecord record_{*this};
  std::set<std::tuple<std::size_t, std::uint64_t, std::uint64_t>> listed_;
  const Message doubted_moves_ = msg::the_winning_moves();
};

}  // namespace qipan::check
