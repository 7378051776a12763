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
class QuotientValuation final : public Valuation {
 public:
  QuotientValuation(const Quotient& quotient, std::span<const Heap> heaps)
      : quotient_(quotient), before_(heaps.size()), after_(heaps.size()) {
    static_assert(Quotient::kIdentity == 0);
    for (std::size_t i = 1, last = heaps.size() - 1; i < heaps.size(); ++i) {
      before_[i] = quotient_.with_heap(before_[i - 1], heaps[i - 1].size);
      after_[last - i] = quotient_.with_heap(after_[last - i + 1], heaps[last - i + 1].size);
    }
  }

  void select(std::size_t index) override {
    others_ = quotient_.monoid().multiply(before_[index], after_[index]);
  }
  bool wins(std::uint64_t left, std::uint64_t right) override {
    return quotient_.monoid().is_p(quotient_.with_heap(quotient_.with_heap(others_, left), right));
  }
  std::optional<Period> period() const override { return quotient_.period(); }

 private:
  const Quotient& quotient_;
  std::vector<Quotient::Element> before_;  // the product of the heaps before each one
  std::vector<Quotient::Element> after_;
  Quotient::Element others_ = Quotient::kIdentity;
};

class SearchValuation final : public Valuation {
 public:
  SearchValuation(MisereSearch& search, std::span<const Heap> heaps, Budget& budget)
      : search_(search), heaps_(heaps), budget_(budget) {}

  void select(std::size_t index) override {
    budget_.poll();
    others_.clear();
    for (std::size_t i = 0; i < heaps_.size(); ++i) {
      if (i != index) search_.add(others_, heaps_[i]);
    }
  }
  bool wins(std::uint64_t left, std::uint64_t right) override {
    MisereSearch::State after = others_;
    search_.add(after, {left});
    search_.add(after, {right});
    return !search_.mover_wins(after, budget_);
  }
  std::optional<Period> period() const override { return std::nullopt; }

 private:
  MisereSearch& search_;
  std::span<const Heap> heaps_;
  Budget& budget_;
  MisereSearch::State others_;
};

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
  largest_heap_ = heaps.empty() ? 0 : std::max_element(heaps.begin(), heaps.end())->size;
  const auto is_closed = [](Heap heap) { return heap.closed; };
  const bool leaves_rows = heaps.size() == 1 || std::none_of(heaps.begin(), heaps.end(), is_closed);
  const auto quotient_suffices = [&] { return leaves_rows && quotient_.covers(largest_heap_); };
  if (!quotient_suffices() && search_.prepare(heaps, budget)) {
    budget.log(msg::by_search());
    SearchValuation valuation(search_, heaps, budget);
    find_winning_moves(heaps, valuation, analysis, budget);
  } else {
    if (!leaves_rows) throw Stopped{msg::rings_out_of_reach(MisereSearch::kMostStones)};
    budget.log(msg::by_quotient());
    quotient_.reach(largest_heap_, budget);
    QuotientValuation valuation(quotient_, heaps);
    find_winning_moves(heaps, valuation, analysis, budget);
  }
  // The quotient may have overtaken the search.
  analysis.method = quotient_suffices() ? GameMethod::Quotient : GameMethod::Search;
  analysis.method_size = quotient_suffices() ? quotient_.monoid().order() : search_.positions();
  if (quotient_suffices()) analysis.period = quotient_.period().value_or(Period{});
}

}  // namespace qipan::game
