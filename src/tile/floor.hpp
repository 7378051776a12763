// Pieces on a board, which can be laid and lifted in any order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "board/puzzle.hpp"
#include "core/budget.hpp"

namespace qipan::tiling {

class Floor {
 public:
  /// About what a floor holds, with a search that improves it.
  static std::uint64_t bytes_for(const Puzzle& puzzle);

  explicit Floor(const Puzzle& puzzle);

  const Puzzle& puzzle() const { return *puzzle_; }
  const Tiling& tiling() const { return tiling_; }
  std::uint64_t covered() const { return covered_; }
  std::uint64_t used(std::size_t kind) const { return used_[kind]; }

  bool is_bare(Place place) const { return place < owners_.size() && owners_[place] == kBare; }
  bool is_covered(Place place) const { return owners_[place] < kNoCell; }
  /// The piece on a covered cell.
  Placement piece_at(Place place) const { return tiling_[owners_[place]]; }

  /// Whether its cells are bare, and a copy is left.
  bool has_room_for(Placement piece) const {
    return used_[piece.kind] < puzzle_->kinds[piece.kind].most &&
           puzzle_->all_cells(piece, [&](Place place) { return is_bare(place); });
  }
  void lay(Placement piece);
  void lift(Placement piece);

  /// Goes through the cells in order, and lays on each the largest piece that fits, turned so as to
  /// touch the most. Throws `Stopped`, and keeps what it has laid.
  void fill_snugly(const Budget& budget);
  /// Takes the kinds from the largest, and lays each wherever it first fits until it has `goal`
  /// copies. Says whether all have.
  bool fill_first_fit(std::uint64_t Kind::*goal, const Budget& budget);

 private:
  static constexpr std::uint32_t kBare = ~std::uint32_t{0};
  static constexpr std::uint32_t kNoCell = kBare - 1;

  void assign(Placement piece, std::uint32_t owner);
  int contact_of(Placement piece) const;
  std::vector<std::uint16_t> largest_first() const;

  const Puzzle* puzzle_;
  Tiling tiling_;
  std::vector<std::uint32_t> owners_;  // by place: an index into the tiling
  std::vector<std::uint64_t> used_;    // by kind
  std::uint64_t covered_ = 0;
};

}  // namespace qipan::tiling
