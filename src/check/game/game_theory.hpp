// What the referee works out for itself about a position, to hold an analysis against.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "check/kernel/misere_referee.hpp"
#include "core/budget.hpp"

namespace qipan::check {

/// Does no work until it is asked. Every question may throw `referee::OutOfReach`.
class GameTheory {
 public:
  GameTheory(const referee::StoneRules& rules, std::vector<referee::Pile> piles,
             const Budget& budget);
  GameTheory(const GameTheory&) = delete;
  GameTheory& operator=(const GameTheory&) = delete;

  bool mover_wins();
  Number winning_move_count();
  /// Whether it wins to turn `pile` into the two open piles.
  bool wins(referee::Pile pile, std::uint64_t left, std::uint64_t right);

  /// In normal play.
  std::uint64_t value(referee::Pile pile) { return nim_.value(pile); }
  std::uint64_t nim_sum();
  std::uint64_t nim_sum_after(referee::Pile pile, std::uint64_t left, std::uint64_t right);

 private:
  Number winning_moves_in(referee::Pile pile);

  referee::StoneRules rules_;
  std::vector<referee::Pile> piles_;  // sorted
  referee::NimReferee nim_;
  referee::MisereReferee misere_;
  std::optional<std::uint64_t> nim_sum_;
  std::size_t plain_piles_ = 0;  // as the misère referee means it; 0 if a ring spoils that
};

}  // namespace qipan::check
