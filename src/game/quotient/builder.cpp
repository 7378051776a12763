#include "game/quotient/builder.hpp"

#include <algorithm>

namespace qipan::game {

bool QuotientBuilder::add_heap(const Budget& budget) {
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
  try {
    work_out(first, heap, budget);
    return true;
  } catch (const Overgrown&) {
    if (heap_of_.size() == size_of_.size()) return false;
  }
  // False twins make another game, and it may be that one's quotient alone which is too large.
  losing_sets_ = {};
  losing_sets_.diagrams().begin(budget);
  try {
    work_out(1, heap, budget);
    return true;
  } catch (const Overgrown&) {
    return false;
  }
}

void QuotientBuilder::work_out(std::uint32_t first, std::uint32_t heap, const Budget& budget) {
  for (std::optional<std::uint32_t> from = first; from;) {
    give_sizes(*from, heap);
    Monoid grown(losing_sets_.diagrams(), losing_sets_.all(), size_of_);
    from = grown.order() == monoid_.order() ? std::nullopt : first_false_twin(grown, budget);
    if (!from) monoid_ = std::move(grown);
  }
  twins_.emplace(game_, monoid_);
}

void QuotientBuilder::give_sizes(std::uint32_t first, std::uint32_t last) {
  size_of_.resize(first);
  heap_of_.erase(std::lower_bound(heap_of_.begin(), heap_of_.end(), first), heap_of_.end());
  losing_sets_.keep_sizes(static_cast<std::uint32_t>(heap_of_.size() - 1));
  for (std::uint32_t heap = first; heap <= last; ++heap) {
    HeapOptions options = options_of(game_, heap);
    for (auto& option : options)
      option = std::minmax(size_of_[option.first], size_of_[option.second]);
    std::sort(options.begin(), options.end());
    losing_sets_.add_size({options.begin(), std::unique(options.begin(), options.end())});
    size_of_.push_back(losing_sets_.sizes());
    heap_of_.push_back(heap);
  }
}

std::optional<std::uint32_t> QuotientBuilder::first_false_twin(const Monoid& monoid,
                                                               const Budget& budget) const {
  Twins twins(game_, monoid);
  for (std::uint32_t heap = 1; heap < size_of_.size(); ++heap) {
    budget.poll();
    if (!twins.plays_like(heap, heap_of_[size_of_[heap]])) return heap;
  }
  return std::nullopt;
}

}  // namespace qipan::game
