#include "game/quotient/twins.hpp"

#include <algorithm>

#include "game/heap.hpp"

namespace qipan::game {

HeapOptions options_of(const OctalGame& game, std::uint32_t heap) {
  HeapOptions options;
  any_option(game, {heap}, [&](std::uint64_t left, std::uint64_t right) {
    options.emplace_back(left, right);
    return false;
  });
  return options;
}

const Twins::Elements& Twins::option_elements(std::uint32_t heap) {
  if (!known_[heap]) {
    Elements elements;
    for (const auto& [one, other] : options_of(game_, heap)) {
      elements.push_back(monoid_.multiply(monoid_.heaps()[one], monoid_.heaps()[other]));
    }
    std::sort(elements.begin(), elements.end());
    known_[heap].emplace(elements.begin(), std::unique(elements.begin(), elements.end()));
  }
  return *known_[heap];
}

bool Twins::plays_like(std::uint32_t heap, std::uint32_t smaller) {
  if (known_.size() <= heap) known_.resize(heap + 1);
  const Elements& all = option_elements(heap);
  const Elements& needed = option_elements(smaller);
  if (all == needed) return true;
  // A heap without moves can end the game, which no heap with moves does.
  if (needed.empty() || !std::includes(all.begin(), all.end(), needed.begin(), needed.end())) {
    return false;
  }
  for (Monoid::Element rest = 0; rest < monoid_.order(); ++rest) {
    const auto loses = [&](Monoid::Element part) {
      return monoid_.is_p(monoid_.multiply(rest, part));
    };
    if (loses(monoid_.heaps()[smaller]) && std::any_of(all.begin(), all.end(), loses)) return false;
  }
  return true;
}

}  // namespace qipan::game
