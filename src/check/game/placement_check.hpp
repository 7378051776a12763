// Judges a transcript of a placement game, or an analysis of it.
#pragma once

#include <map>
#include <set>

#include "check/game/placement_search.hpp"
#include "check/game/play_check.hpp"
#include "qipan/placement.hpp"

namespace qipan::check {

class PlacementCheck final : public PlayCheck {
 public:
  PlacementCheck(const PlacementGame& game, Verdict& verdict, Budget& budget);

  bool places_pieces() const override { return true; }
  bool rules(const Statement& rules) override;
  void nimber(Number value, std::uint64_t line) override;

 private:
  void play(const Turn& turn) override;
  bool judge_winning(const Turn& turn) override;
  std::optional<Number> count_winning_moves() override;
  std::optional<Player> winner_in_theory() override;
  void judge_figures(const GameFigures& figures) override;
  void judge_why(Statement why, std::optional<Player>& favourite) override;
  void pass_on_stop(std::uint64_t moves, std::uint64_t last_line) const override;

  Placement require_legal(const Puzzle& position, const Turn& turn);
  /// Empty if that is out of reach.
  Truth loses(const std::optional<Placement>& move, unsigned heap);

  const PlacementGame& game_;
  Budget& budget_;
  Puzzle start_;
  Puzzle now_;  // the free cells, with the copies left as each kind's `most`
  PlacementSearch search_;
  std::map<Shape, Placement> pieces_;
  std::set<Placement> listed_;
  bool has_winning_move_ = false;
};

}  // namespace qipan::check
