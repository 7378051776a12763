// Small groups of cells that no packing covers all of.
#pragma once

#include <cstdint>
#include <vector>

#include "core/random.hpp"
#include "tile/finding.hpp"
#include "tile/floor.hpp"

namespace qipan::tiling {

/// The groups share no cell, so every packing leaves at least `count()` cells bare.
class Snags {
 public:
  explicit Snags(const Puzzle& puzzle) : trial_(puzzle), taken_(puzzle.places) {}

  std::uint64_t count() const { return count_; }

  /// Looks for more around the bare cells of `best`. After it throws `Stopped`, only `count` may be
  /// called.
  void look(const Floor& best, Random& random, Effort effort, const Budget& budget);

 private:
  Tiling covers_of(Place cell, std::size_t enough);
  bool may_cover_zone();

  Floor trial_;
  std::vector<bool> taken_;  // by place: in a group
  std::uint64_t count_ = 0;

  std::vector<Place> zone_;
  std::vector<Place> blamed_;  // the cells on which the search has branched
  Meter tries_;
  std::uint64_t last_try_ = 0;
};

}  // namespace qipan::tiling
