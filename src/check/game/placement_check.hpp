// Judges a transcript of a placement game, or an analysis of it.
#pragma once

#include <map>
#include <set>

#include "board/answers.hpp"
#include "check/game/placement_search.hpp"
#include "check/game/play_record.hpp"
#include "qipan/placement.hpp"

namespace qipan::check {

class PlacementCheck final : public PlacementClaims {
 public:
  PlacementCheck(const PlacementGame& game, Verdict& verdict, Budget& budget);

  bool rules(const Statement& rules) override;
  void state(GameFigures figures) override { record_.note_figures(std::move(figures)); }
  void played(const ClaimedPlacement& move, std::uint64_t line) override;
  void winning_move(const ClaimedPlacement& move, std::uint64_t line) override;
  void winning_move_count(Number count, std::uint64_t line) override;
  void nimber(Number value, std::uint64_t line) override;
  void winner(Player player, std::uint64_t line) override;

  void finish();

 private:
  Placement require_legal(const Puzzle& position, const ClaimedPlacement& move,
                          std::uint64_t number, std::uint64_t line);
  Player winner_of_game() const;
  std::optional<Player> winner_in_theory();
  /// Empty if that is out of reach.
  Truth loses(const std::optional<Placement>& move, unsigned heap);
  /// A mirror strategy that holds also settles `favourite`.
  std::vector<Wording> reasons(std::optional<Player>& favourite, std::uint64_t line);

  const PlacementGame& game_;
  bool misere_;
  Budget& budget_;
  Puzzle start_;
  Puzzle now_;  // the free cells, with the copies left as each kind's `most`
  PlacementSearch search_;
  std::map<Shape, Placement> pieces_;
  std::set<Placement> listed_;
  PlayRecord record_{*this};
  bool has_winning_move_ = false;
};

}  // namespace qipan::check
