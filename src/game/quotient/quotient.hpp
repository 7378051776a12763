// The misère quotient of an octal game (Plambeck and Siegel), verified for the heaps it covers.
//
// A position's element is the product of its heaps' elements, and the player to move loses exactly
// if that is in the P-set. Heaps are those of the code: adding `OctalGame::padding` is the
// caller's job.
//
// It grows heap by heap. One that plays like a smaller one (twins.hpp) costs next to nothing, and
// the diagrams take it for that one. Any other gets a size of its own there, and the P-positions
// are worked out anew. If the quotient has then grown, it may tell twins apart: from the first such
// on, all heaps get sizes.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/quotient/losing_sets.hpp"
#include "game/quotient/twins.hpp"
#include "qipan/game.hpp"

namespace qipan::game {

class Quotient {
 public:
  /// Growing the quotient numbers them afresh.
  using Element = Monoid::Element;
  /// The empty position's.
  static constexpr Element kIdentity = 0;

  /// Covers only the empty heap.
  explicit Quotient(OctalGame game) : game_(std::move(game)) { require_valid(game_); }
  Quotient(const Quotient&) = delete;
  Quotient& operator=(const Quotient&) = delete;

  /// Grows until it covers all heaps up to `heap`. Throws `Stopped` at a limit, or where the
  /// quotient grows too large (it may be infinite); it then still holds for the heaps it covers.
  void reach(std::uint64_t heap, const Budget& budget);

  bool covers(std::uint64_t heap) const { return period_ || heap < heaps(); }
  /// Heaps 0 to `heaps() - 1` have been worked out one by one.
  std::uint64_t heaps() const { return monoid_.heaps().size(); }
  /// Set once the heaps' elements are proved to repeat.
  const std::optional<Period>& period() const { return period_; }

  const Monoid& monoid() const { return monoid_; }
  /// For a heap that is covered.
  Element element(std::uint64_t heap) const;
  Element with_heap(Element others, std::uint64_t heap) const {
    return monoid_.multiply(others, element(heap));
  }

 private:
  /// False if the quotient grows too large. Neither that nor a stop changes `monoid_`.
  bool add_heap(const Budget& budget);
  bool work_out(std::uint32_t first, std::uint32_t heap, const Budget& budget);
  void give_sizes(std::uint32_t first, std::uint32_t last);
  std::optional<std::uint32_t> first_false_twin(const Monoid& monoid, const Budget& budget) const;

  OctalGame game_;
  Monoid monoid_;
  std::optional<Twins> twins_{std::in_place, game_, monoid_};
  LosingSets losing_sets_;
  std::vector<std::uint32_t> size_of_{0};  // by heap
  std::vector<std::uint32_t> heap_of_{0};  // by size: the heap that it was made for
  std::optional<Period> period_;
};

}  // namespace qipan::game
