// Who wins a position, and by which moves.
//
// In normal play a move wins when it leaves its run with the nim-value that cancels all the other
// runs (Sprague and Grundy). Misère play has no such sum: see misere/.

#include "game/solver.hpp"

#include <algorithm>

#include "board/game_rules.hpp"
#include "game/misere/sibert_conway.hpp"
#include "game/winning_moves.hpp"
#include "messages/common.hpp"
#include "messages/row_solver.hpp"

namespace qipan {
namespace game {

Solver::Solver(const GameRules& rules) : rules_(rules), table_(rules.game) {
  require_playable(rules.game);
  // A few hundred values prove the period of Kayles, so no limit need apply to them.
  if (is_kayles(rules.game)) table_.reach(kMaxRowLength, Budget({.threads = 1}));
}

void Solver::add_nim_values(std::span<const Heap> heaps, Analysis& analysis, const Budget& budget) {
  for (const Heap& heap : heaps) {
    if (!table_.covers(heap.size)) table_.reach(largest_size(heaps), budget);
    analysis.run_nimbers.push_back(table_.value_of(heap));
    analysis.nimber ^= analysis.run_nimbers.back();
  }
  analysis.period = table_.period().value_or(Period{});
}

void Solver::solve_normal(std::span<const Heap> heaps, Analysis& analysis, Budget& budget) {
  add_nim_values(heaps, analysis, budget);
  analysis.winner = analysis.nimber != 0 ? Player::First : Player::Second;
  if (analysis.nimber == 0) return;
  const auto valuation = [&](std::size_t index) {
    return [this, others = analysis.nimber ^ analysis.run_nimbers[index]](auto left, auto right) {
      return (table_[left] ^ table_[right]) == others;
    };
  };
  find_winning_moves(heaps, valuation, analysis, budget);
}

void Solver::solve_misere(std::span<const Heap> heaps, Analysis& analysis, Budget& budget) {
  // A ring alone opens into a row, whatever its size.
  if (is_kayles(rules_.game) &&
      (heaps.size() == 1 || std::ranges::all_of(heaps, KaylesCensus::covers))) {
    analysis.method = GameMethod::SibertConway;
    add_nim_values(heaps, analysis, budget);
    KaylesCensus all(table_);
    for (const Heap heap : heaps) all.add(heap);
    const auto valuation = [&](std::size_t index) {
      return [others = all.with(heaps[index], -1)](auto left, auto right) {
        return !others.with({left}).with({right}).mover_wins();
      };
    };
    find_winning_moves(heaps, valuation, analysis, budget);
  } else {
    if (!misere_) misere_.emplace(rules_.game, table_);
    misere_->solve(heaps, analysis, budget);
  }
  const auto is_live = [&](Heap heap) { return has_move(rules_.game, heap); };
  const bool wins = analysis.winning_move_count > 0 || std::ranges::none_of(heaps, is_live);
  analysis.winner = wins ? Player::First : Player::Second;
}

Analysis Solver::analyze(const Position& position, std::uint64_t max_moves, const Limits& limits) {
  if (max_moves > kMaxListedMoves) throw Error(msg::number_too_large(max_moves, kMaxListedMoves));
  std::vector<Heap> heaps;
  heaps.reserve(position.runs().size());
  for (const Stones& run : position.runs()) heaps.push_back(heap_of(rules_.game, position, run));

  Analysis analysis{{}, {position, max_moves, rules_}};
  Budget budget(limits);
  keep_stop(analysis, [&] {
    if (rules_.misere) return solve_misere(heaps, analysis, budget);
    solve_normal(heaps, analysis, budget);
  });
  if (analysis.status != Status::Stopped || is_plain(rules_, position)) return analysis;
  Analysis undecided{static_cast<const Outcome&>(analysis), std::move(analysis.problem)};
  undecided.decided = false;
  const auto is_beyond = [&](Heap heap) { return !table_.covers(heap.size); };
  if (!rules_.misere && table_.size() > 0 && std::ranges::any_of(heaps, is_beyond)) {
    undecided.hint = msg::row_beyond_values(table_.size() - 1);
  }
  return undecided;
}

}  // namespace game

Analysis analyze(const GameProblem& problem, const Limits& limits) {
  return game::Solver(problem.rules).analyze(problem.position, problem.max_moves, limits);
}

}  // namespace qipan
