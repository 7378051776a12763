// Judges what an answer claims about a game or a position, and words the faults.
#pragma once

#include <cstdint>
#include <set>
#include <tuple>

#include "check/game/game_theory.hpp"
#include "check/game/play_check.hpp"
#include "check/kernel/stones_referee.hpp"

namespace qipan::check {

class GameCheck final : public PlayCheck {
 public:
  GameCheck(const GameProblem& problem, Verdict& verdict, Budget& budget);

  bool places_pieces() const override { return false; }
  bool rules(const Statement& rules) override;
  void nimber(Number value, std::uint64_t line) override;

 private:
  using Stretch = referee::StonesReferee::Stretch;

  void play(const Turn& turn) override;
  bool judge_winning(const Turn& turn) override;
  std::optional<Number> count_winning_moves() override;
  std::optional<Player> winner_in_theory() override;
  void judge_figures(const GameFigures& figures) override;
  void judge_why(Statement why, std::optional<Player>& favourite) override;
  void pass_on_stop(std::uint64_t moves, std::uint64_t last_line) const override;
  bool is_over() const override { return game_.first_left().row == 0; }

  Stretch require_legal(const referee::StonesReferee& stones, const Turn& turn) const;
  referee::Pile pile_of(std::size_t run) const;
  bool judge_values(const Statement& why);
  std::string without_period(const Statement& why);
  Truth has_period(const std::vector<Figure>& said);
  bool lists_values(const std::string& list);
  Truth judge_method(Said& said, Player won);

  const Position& position_;
  const GameRules& rules_;
  Budget& budget_;
  referee::StonesReferee start_;
  referee::StonesReferee game_;
  GameTheory theory_;
  Number stones_ = 0;
  Number stones_left_ = 0;
  std::set<std::tuple<std::size_t, std::uint64_t, std::uint64_t>> listed_;
};

}  // namespace qipan::check
