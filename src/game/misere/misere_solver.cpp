#include "game/misere/misere_solver.hpp"

#include <algorithm>
#include <vector>

#include "board/game_rules.hpp"
#include "game/misere/sibert_conway.hpp"
#include "game/winning_moves.hpp"
#include "messages/common.hpp"
#include "messages/game.hpp"

namespace qipan::game {
namespace {

// The quotient's turn is as long as the search has had so far, at a rough guess of a visit's cost.
// The first comes after some 13 ms, so that small positions never build a quotient.
constexpr std::uint64_t kVisitsBeforeFirstTurn = 1 << 17;
constexpr double kSecondsPerVisit = 1e-7;

// For open heaps, or one closed ring alone.
Valuation quotient_valuation(const Quotient& quotient, std::span<const Heap> heaps) {
  std::vector before(heaps.size(), Quotient::kIdentity);  // the product of the heaps before each
  std::vector after = before;
  for (std::size_t i = 1, last = heaps.size() - 1; i < heaps.size(); ++i) {
    before[i] = quotient.with_heap(before[i - 1], heaps[i - 1].size);
    after[last - i] = quotient.with_heap(after[last - i + 1], heaps[last - i + 1].size);
  }
  return [&quotient, before = std::move(before), after = std::move(after)](std::size_t index) {
    const Quotient::Element others = quotient.monoid().multiply(before[index], after[index]);
    return [&quotient, others](std::uint64_t left, std::uint64_t right) {
      return quotient.monoid().is_p(quotient.with_heap(quotient.with_heap(others, left), right));
    };
  };
}

Valuation search_valuation(MisereSearch& search, std::span<const Heap> heaps, Budget& budget) {
  return [&search, heaps, &budget](std::size_t index) {
    budget.poll();
    MisereSearch::State others;
    for (std::size_t i = 0; i < heaps.size(); ++i) {
      if (i != index) search.add(others, heaps[i]);
    }
    return [&search, others, &budget](std::uint64_t left, std::uint64_t right) {
      MisereSearch::State after = others;
      search.add(after, {left});
      search.add(after, {right});
      return !search.mover_wins(after, budget);
    };
  };
}

}  // namespace

MisereSolver::MisereSolver(const OctalGame& game, NimTable& table)
    : table_(table),
      quotient_(game),
      search_(game, table,
              [this, kayles = is_kayles(game)](const MisereSearch::State& state, Budget& budget) {
                return kayles ? by_sibert_conway(state) : by_quotient(state, budget);
              }),
      next_turn_(kVisitsBeforeFirstTurn) {}

std::optional<bool> MisereSolver::by_sibert_conway(const MisereSearch::State& state) const {
  KaylesCensus census(table_);
  for (const char16_t letter : state) {
    const Heap heap = MisereSearch::heap_in(letter);
    if (!KaylesCensus::covers(heap)) return std::nullopt;
    census.add(heap);
  }
  return census.mover_wins();
}

std::optional<bool> MisereSolver::by_quotient(const MisereSearch::State& state, Budget& budget) {
  if (++visits_ == next_turn_) give_quotient_a_turn(budget);
  const Heap last = MisereSearch::heap_in(state.back());
  if (last.closed || !quotient_.covers(last.size)) return std::nullopt;
  Quotient::Element product = Quotient::kIdentity;
  for (const char16_t heap : state) product = quotient_.with_heap(product, heap);
  return !quotient_.monoid().is_p(product);
}

void MisereSolver::give_quotient_a_turn(const Budget& budget) {
  next_turn_ *= 2;
  Limits limits = budget.remaining();
  const double share = static_cast<double>(visits_) * kSecondsPerVisit;
  limits.seconds = std::min(share, limits.seconds.value_or(share));
  limits.on_progress = nullptr;
  const Outcome outcome = within([&] { quotient_.reach(largest_heap_, Budget(limits)); });
  budget.poll();
  if (outcome.status == Status::Stopped && outcome.cause != StopCause::Time) next_turn_ = 0;
}

void MisereSolver::solve(std::span<const Heap> heaps, Analysis& analysis, Budget& budget) {
  largest_heap_ = largest_size(heaps);
  const bool leaves_rows = heaps.size() == 1 || std::ranges::none_of(heaps, &Heap::closed);
  const auto quotient_suffices = [&] { return leaves_rows && quotient_.covers(largest_heap_); };
  if (!quotient_suffices() && search_.prepare(heaps, budget)) {
    budget.log(msg::by_search());
    find_winning_moves(heaps, search_valuation(search_, heaps, budget), analysis, budget);
  } else {
    if (!leaves_rows) throw Stopped{msg::rings_out_of_reach(MisereSearch::kMostStones)};
    budget.log(msg::by_quotient());
    quotient_.reach(largest_heap_, budget);
    analysis.period = quotient_.period().value_or(Period{});
    find_winning_moves(heaps, quotient_valuation(quotient_, heaps), analysis, budget);
  }
  // The quotient may have overtaken the search.
  analysis.method = quotient_suffices() ? GameMethod::Quotient : GameMethod::Search;
  analysis.method_size = quotient_suffices() ? quotient_.monoid().order() : search_.positions();
  if (quotient_suffices()) analysis.period = quotient_.period().value_or(Period{});
}

}  // namespace qipan::game
