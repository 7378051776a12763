#include "game/quotient/quotient.hpp"

#include <algorithm>

#include "game/octal/period_proof.hpp"
#include "messages/octal.hpp"
#include "qipan/octal.hpp"

namespace qipan {
namespace game {

void Quotient::reach(std::uint64_t heap, const Budget& budget) {
  while (!covers(heap)) {
    const std::uint64_t row = heaps() - std::min(heaps(), game_.padding);
    if (row > kMaxQuotientRow) throw Stopped{msg::quotient_never_repeats(kMaxQuotientRow)};
    const std::uint32_t old_order = monoid_.order();
    budget.poll({heaps()});
    if (!add_heap(budget)) throw Stopped{msg::quotient_too_large(row)};
    if (monoid_.order() != old_order) budget.log(msg::quotient_grew(row, monoid_.order()));
    ValueStore elements;
    for (const Element element : monoid_.heaps()) elements.push_back(element);
    period_ = proved_period(elements, game_.most_taken(), budget);
  }
}

Quotient::Element Quotient::element(std::uint64_t heap) const {
  return monoid_.heaps()[static_cast<std::size_t>(period_ ? first_alike(heap, *period_) : heap)];
}

bool Quotient::add_heap(const Budget& budget) {
  const auto heap = static_cast<std::uint32_t>(monoid_.heaps().size());
  budget.poll();
  losing_sets_.diagrams().begin(budget);
  // After a stop, the sizes may end before the heaps do.
  const auto first = std::min(heap, static_cast<std::uint32_t>(size_of_.size()));
  for (std::uint32_t size = 0; size_of_.size() == heap && size < heap_of_.size(); ++size) {
    if (!twins_->plays_like(heap, heap_of_[size])) continue;
    monoid_.add_heap(monoid_.heaps()[heap_of_[size]]);
    size_of_.push_back(size);
    return true;
  }
  if (work_out(first, heap, budget)) return true;
  if (heap_of_.size() == size_of_.size()) return false;
  // False twins make another game, and it may be that one's quotient alone which is too large.
  losing_sets_ = {};
  losing_sets_.diagrams().begin(budget);
  return work_out(1, heap, budget);
}

bool Quotient::work_out(std::uint32_t first, std::uint32_t heap, const Budget& budget) try {
  for (std::optional<std::uint32_t> from = first; from;) {
    give_sizes(*from, heap);
    Monoid grown(losing_sets_.diagrams(), losing_sets_.all(), size_of_);
    from = grown.order() == monoid_.order() ? std::nullopt : first_false_twin(grown, budget);
    if (!from) monoid_ = std::move(grown);
  }
  twins_.emplace(game_, monoid_);
  return true;
} catch (const Overgrown&) {
  return false;
}

void Quotient::give_sizes(std::uint32_t first, std::uint32_t last) {
  size_of_.resize(first);
  heap_of_.erase(std::ranges::lower_bound(heap_of_, first), heap_of_.end());
  losing_sets_.keep_sizes(static_cast<std::uint32_t>(heap_of_.size() - 1));
  for (std::uint32_t heap = first; heap <= last; ++heap) {
    HeapOptions options = options_of(game_, heap);
    for (auto& option : options)
      option = std::minmax(size_of_[option.first], size_of_[option.second]);
    std::ranges::sort(options);
    losing_sets_.add_size({options.begin(), std::unique(options.begin(), options.end())});
    size_of_.push_back(losing_sets_.sizes());
    heap_of_.push_back(heap);
  }
}

std::optional<std::uint32_t> Quotient::first_false_twin(const Monoid& monoid,
                                                        const Budget& budget) const {
  Twins twins(game_, monoid);
  for (std::uint32_t heap = 1; heap < size_of_.size(); ++heap) {
    budget.poll();
    if (!twins.plays_like(heap, heap_of_[size_of_[heap]])) return heap;
  }
  return std::nullopt;
}

}  // namespace game

QuotientResult quotient(const OctalGame& game, std::optional<std::uint64_t> upto,
                        const Limits& limits) {
  game::Quotient found(game);
  const std::uint64_t last = std::min(upto.value_or(kMaxValuesRow), kMaxValuesRow) + game.padding;
  QuotientResult result{within([&] { found.reach(last, Budget(limits)); }), game};
  const game::Monoid& monoid = found.monoid();
  result.order = monoid.order();
  result.generators = monoid.generators();
  result.relations = monoid.relations();
  for (game::Quotient::Element element = 0; element < monoid.order(); ++element) {
    if (monoid.is_p(element)) result.p_positions.push_back(monoid.name(element));
  }
  std::uint64_t end = found.heaps();
  if (found.period()) {
    result.period = game::without_padding(*found.period(), game.padding);
    end = result.period->preperiod + result.period->period + game.padding;
  }
  for (std::uint64_t heap = game.padding; heap < end; ++heap) {
    result.rows.push_back(monoid.name(found.element(heap)));
  }
  if (result.status == Status::Stopped && !result.rows.empty()) {
    result.reason = msg::quotient_reached(result.reason, result.rows.size() - 1, result.order);
  }
  return result;
}

}  // namespace qipan
