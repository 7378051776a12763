#include "check/game/game_theory.hpp"

#include <algorithm>
#include <utility>

namespace qipan::check {

using referee::Pile;

GameTheory::GameTheory(const referee::StoneRules& rules, std::vector<Pile> piles,
                       const Budget& budget)
    : rules_(rules),
      piles_(std::move(piles)),
      nim_(rules, [&budget] { budget.poll(); }),
      misere_(rules, [this, &budget] {
        budget.poll();
        budget.require_memory(misere_.bytes());
      }) {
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

std::uint64_t GameTheory::nim_sum() {
  if (!nim_sum_) {
    std::uint64_t sum = 0;
    for (const Pile pile : piles_) sum ^= nim_.value(pile);
    nim_sum_ = sum;
  }
  return *nim_sum_;
}

std::uint64_t GameTheory::nim_sum_after(Pile pile, std::uint64_t left, std::uint64_t right) {
  return nim_sum() ^ nim_.value(pile) ^ nim_.value(left) ^ nim_.value(right);
}

bool GameTheory::mover_wins() {
  return rules_.misere ? misere_.mover_wins(piles_) : nim_sum() != 0;
}

bool GameTheory::wins(Pile pile, std::uint64_t left, std::uint64_t right) {
  if (!rules_.misere || plain_piles_ > (misere_.is_plain(pile) ? 1U : 0U)) {
    return nim_sum_after(pile, left, right) == 0;
  }
  std::vector<Pile> after = piles_;
  *std::lower_bound(after.begin(), after.end(), pile) = {left, false};
  after.push_back({right, false});
  return !misere_.mover_wins(std::move(after));
}

Number GameTheory::winning_moves_in(Pile pile) {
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

Number GameTheory::winning_move_count() {
  Number count = 0;
  for (auto first = piles_.begin(); first != piles_.end();) {
    const auto end = std::upper_bound(first, piles_.end(), *first);
    count += winning_moves_in(*first) * static_cast<Number>(end - first);
    first = end;
  }
  return count;
}

}  // namespace qipan::check
