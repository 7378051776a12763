// Lays pieces greedily on a large board, and keeps count of the copies that are due.
#pragma once

#include <cstdint>
#include <vector>

#include "tile/find/cover.hpp"
#include "tile/floor.hpp"

namespace qipan::tiling {

class Paver {
 public:
  Paver(const Puzzle& puzzle, Meter& meter);

  const Floor& floor() const { return floor_; }
  std::int64_t bare_count() const { return bare_; }
  /// What is still due, which may be negative, and what is still allowed.
  const std::vector<Quota>& quotas() const { return quotas_; }
  /// Whether copies of the kind are too few to use unless they are needed.
  bool is_saved(std::size_t kind) const;

  void lay(Placement piece);
  /// Takes up the piece that covers `place`.
  Placement lift(Place place);
  /// Covers `place` with the first piece that leaves each of its neighbours a way to be covered.
  bool lay_greedily(Place place);

 private:
  // A placement by its offsets from a cell that it covers.
  struct Move {
    Placement piece;
    std::vector<Place> others;
    std::vector<Place> rim;  // the cells that touch it
  };

  void add_move(Placement piece, const Puzzle& puzzle);
  bool fits(const Move& move, Place place) const;
  bool can_be_covered(Place place);
  void count(std::size_t kind, std::int64_t copies);

  Floor floor_;
  Meter& meter_;
  std::vector<Quota> quotas_;
  std::vector<bool> is_limited_;
  std::int64_t limited_area_ = 0;  // of the copies left, among limited kinds
  bool has_unlimited_ = false;
  std::int64_t bare_;
  std::vector<std::vector<Move>> moves_;  // by kind
  std::vector<std::size_t> preferred_;    // the kinds, with the most due first
};

}  // namespace qipan::tiling
