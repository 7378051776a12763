// What the referee works out for itself about a position, to hold an analysis against.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "board/answers.hpp"
#include "board/game_rules.hpp"
#include "check/kernel/misere_referee.hpp"
#include "check/kernel/stones_referee.hpp"
#include "core/budget.hpp"

namespace qipan::check {

using referee::Pile;

/// Does no work until it is asked. Every question may throw `referee::OutOfReach`.
class GameTheory {
 public:
  GameTheory(const GameProblem& stated, const Budget& budget)
      : problem(stated),
        start(stated.position.row_lengths(), runs_of(stated.position), rules_of(stated)),
        rules_(rules_of(stated)),
        nim_(rules_, [&budget] { budget.poll(); }),
        misere_(rules_, [this, &budget] {
          budget.poll();
          budget.require_memory(misere_.bytes());
        }) {
    for (std::size_t run = 0; run < start.runs().size(); ++run) piles_.push_back(pile_of(run));
    std::sort(piles_.begin(), piles_.end());
    for (const Pile pile : piles_) {
      if (misere_.is_plain(pile)) {
        ++plain_piles_;
      } else if (pile.closed) {
        plain_piles_ = 0;
        break;
      }
    }
  }

  GameTheory(const GameTheory&) = delete;
  GameTheory& operator=(const GameTheory&) = delete;

  Pile pile_of(std::size_t run) const {
    const bool closed = start.is_closed(run);
    return {length_of(start.runs()[run]) + (closed ? 0 : rules_.padding), closed};
  }

  bool mover_wins() { return rules_.misere ? misere_.mover_wins(piles_) : nim_sum() != 0; }

  Number winning_move_count() {
    Number count = 0;
    for (auto first = piles_.begin(); first != piles_.end();) {
      const auto end = std::upper_bound(first, piles_.end(), *first);
      count += winning_moves_in(*first) * static_cast<Number>(end - first);
      first = end;
    }
    return count;
  }

  /// Whether it wins to turn `pile` into the two open piles.
  bool wins(Pile pile, std::uint64_t left, std::uint64_t right) {
    if (!rules_.misere || plain_piles_ > (misere_.is_plain(pile) ? 1U : 0U)) {
      return nim_sum_after(pile, left, right) == 0;
    }
    std::vector<Pile> after = piles_;
    *std::lower_bound(after.begin(), after.end(), pile) = {left, false};
    after.push_back({right, false});
    return !misere_.mover_wins(std::move(after));
  }

  /// In normal play.
  std::uint64_t value(Pile pile) { return nim_.value(pile); }

  std::uint64_t nim_sum() {
    if (!nim_sum_) {
      std::uint64_t sum = 0;
      for (const Pile pile : piles_) sum ^= nim_.value(pile);
      nim_sum_ = sum;
    }
    return *nim_sum_;
  }

  std::uint64_t nim_sum_after(Pile pile, std::uint64_t left, std::uint64_t right) {
    return nim_sum() ^ nim_.value(pile) ^ nim_.value(left) ^ nim_.value(right);
  }

  const GameProblem& problem;
  const referee::StonesReferee start;

 private:
  static std::vector<referee::Run> runs_of(const Position& position) {
    std::vector<referee::Run> runs;
    for (const Stones& run : position.runs()) runs.push_back({run.row, run.first, run.last()});
    return runs;
  }

  static referee::StoneRules rules_of(const GameProblem& problem) {
    const OctalGame& game = problem.rules.game;
    require_playable(game);
    return {game.digits, game.padding, problem.position.is_ring(), problem.rules.misere};
  }

  Number winning_moves_in(Pile pile) {
    // Whatever is taken from a long row of Kayles, a plain pile is left.
    const bool stays_plain =
        plain_piles_ > 0 && pile.size > 2 && misere_.is_plain({(pile.size - 2) / 2, false});
    if (!rules_.misere || stays_plain) {
      const referee::NimReferee::Count moves = nim_.moves_to(pile, nim_sum() ^ nim_.value(pile));
      return moves.base + Number{moves.laps} * moves.per_lap;
    }
    Number count = 0;
    each_option(rules_, pile, [&](std::uint64_t left, std::uint64_t right, std::uint64_t ways) {
      if (wins(pile, left, right)) count += ways;
    });
    return count;
  }

  referee::StoneRules rules_;
  std::vector<Pile> piles_;  // sorted
  referee::NimReferee nim_;
  referee::MisereReferee misere_;
  std::optional<std::uint64_t> nim_sum_;
  std::size_t plain_piles_ = 0;  // as the misère referee means it; 0 if a ring spoils that
};

/// Judges what an answer says of why `won` wins. Returns whether all of it is verified.
bool check_why(GameTheory& theory, Statement why, Player won, Claims& claims);

}  // namespace qipan::check
