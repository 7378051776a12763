// Grows a misère quotient heap by heap.
//
// A heap that plays like a smaller one (twins.hpp) costs next to nothing, and the diagrams take it
// for that one. Any other gets a size of its own there, and the P-positions are worked out anew. If
// the quotient has then grown, it may tell twins apart: from the first such on, all heaps get
// sizes.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/quotient/losing_sets.hpp"
#include "game/quotient/monoid.hpp"
#include "game/quotient/twins.hpp"

namespace qipan::game {

class QuotientBuilder {
 public:
  explicit QuotientBuilder(OctalGame game) : game_(std::move(game)) {}
  QuotientBuilder(const QuotientBuilder&) = delete;
  QuotientBuilder& operator=(const QuotientBuilder&) = delete;

  const OctalGame& game() const { return game_; }
  const Monoid& monoid() const { return monoid_; }

  /// False if the quotient grows too large. Neither that nor a stop changes `monoid()`.
  bool add_heap(const Budget& budget);

 private:
  void work_out(std::uint32_t first, std::uint32_t heap, const Budget& budget);
  void give_sizes(std::uint32_t first, std::uint32_t last);
  std::optional<std::uint32_t> first_false_twin(const Monoid& monoid, const Budget& budget) const;

  OctalGame game_;
  Monoid monoid_;
  std::optional<Twins> twins_{std::in_place, game_, monoid_};
  LosingSets losing_sets_;
  std::vector<std::uint32_t> size_of_{0};  // by heap
  std::vector<std::uint32_t> heap_of_{0};  // by size: the heap that it was made for
};

}  // namespace qipan::game
