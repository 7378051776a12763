// Heaps that play like a smaller one, and so leave the quotient as it is.
//
// Let a heap's options have all the elements that a smaller heap's have, and none that some
// position turns into a P-position together with that heap's own element x. Then the larger heap is
// x too: the mex interpolation principle of Plambeck and Siegel. The test needs only the table.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "game/heap.hpp"
#include "game/quotient/monoid.hpp"

namespace qipan::game {

/// Two parts, of which 0 is none.
using HeapOptions = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

inline HeapOptions options_of(const OctalGame& game, std::uint32_t heap) {
  HeapOptions options;
  any_option(game, {heap}, [&](std::uint64_t left, std::uint64_t right) {
    options.emplace_back(left, right);
    return false;
  });
  return options;
}

class Twins {
 public:
  /// Both must outlast this; `monoid` may only gain heaps meanwhile.
  Twins(const OctalGame& game, const Monoid& monoid) : game_(game), monoid_(monoid) {}

  /// Whether `heap`, which may be the first past the monoid's, plays like `smaller`.
  bool plays_like(std::uint32_t heap, std::uint32_t smaller) {
    if (known_.size() <= heap) known_.resize(heap + 1);
    const Elements& all = option_elements(heap);
    const Elements& needed = option_elements(smaller);
    if (all == needed) return true;
    // A heap without moves can end the game, which no heap with moves does.
    if (needed.empty() || !std::ranges::includes(all, needed)) {
      return false;
    }
    for (Monoid::Element rest = 0; rest < monoid_.order(); ++rest) {
      const auto loses = [&](Monoid::Element part) {
        return monoid_.is_p(monoid_.multiply(rest, part));
      };
      if (loses(monoid_.heaps()[smaller]) && std::ranges::any_of(all, loses)) return false;
    }
    return true;
  }

 private:
  using Elements = std::vector<Monoid::Element>;

  const Elements& option_elements(std::uint32_t heap) {
    if (!known_[heap]) {
      Elements elements;
      for (const auto& [one, other] : options_of(game_, heap)) {
        elements.push_back(monoid_.multiply(monoid_.heaps()[one], monoid_.heaps()[other]));
      }
      std::ranges::sort(elements);
      known_[heap].emplace(elements.begin(), std::unique(elements.begin(), elements.end()));
    }
    return *known_[heap];
  }

  const OctalGame& game_;
  const Monoid& monoid_;
  std::vector<std::optional<Elements>> known_;
};

}  // namespace qipan::game
