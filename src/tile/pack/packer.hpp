// Narrows the gap between the best packing of one puzzle and the bound on it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "core/turns.hpp"
#include "tile/pack/local_search.hpp"
#include "tile/pack/snags.hpp"
#include "tile/refute/areas.hpp"
#include "tile/refute/relaxation.hpp"

namespace qipan::tiling {

class Packer {
 public:
  using OnMethod = std::function<void(Method)>;

  /// `required` has the least numbers of copies, and no packing covers more than `bound`.
  Packer(Puzzle puzzle, Tiling required, std::uint64_t bound, std::uint64_t seed,
         const Budget& budget, const OnMethod& on_method);
  Packer(const Packer&) = delete;
  Packer& operator=(const Packer&) = delete;

  const Puzzle& puzzle() const { return puzzle_; }
  const Floor& best() const { return leader_->floor(); }
  std::uint64_t bound() const { return bound_; }
  bool is_done() const { return best().covered() >= bound_; }

  /// Lays pieces greedily, and enters each method, for rounds that start from an effort of 1. This
  /// and their turns throw `Stopped`, and keep what they have gained.
  void start(std::vector<Entrant>& entrants);

 private:
  std::unique_ptr<LocalSearch> search_from(const Tiling& tiling);
  void lower_bound_to(std::uint64_t cells);
  std::uint64_t next_goal() const;

  Turn try_colorings(Effort effort);
  Turn try_wallpaper(Effort effort);
  Turn improve(Effort effort);
  Turn try_snags(Effort effort);
  Turn try_frontier(Effort effort);
  Turn try_tiling(Effort effort);

  const Budget& budget_;
  const OnMethod& on_method_;
  Puzzle puzzle_;
  std::uint64_t cells_;
  Tiling required_;
  Areas areas_;
  std::uint64_t bound_;
  Random random_;

  std::unique_ptr<LocalSearch> leader_;
  std::unique_ptr<LocalSearch> rival_;  // from another start, and may yet overtake
  std::vector<Palette> palettes_;       // those still to try
  std::unique_ptr<Snags> snags_;
  std::size_t wallpaper_pieces_ = 0;
};

/// No packing covers more cells than this. `effort` is lessened by the work done. Nothing if it
/// runs out, or the program is too large or cannot be solved. Throws `Stopped`.
std::optional<std::uint64_t> bound_by_coloring(const Puzzle& puzzle, Palette palette,
                                               Effort& effort, const Budget& budget);

/// A periodic tiling of the plane, cut to a board.
struct Wallpaper {
  Tiling tiling;          ///< The pieces that lie wholly on the board; empty if none was found.
  bool is_final = false;  ///< More effort would find nothing better.
};

/// Of the patterns that repeat up to four copies of one plentiful piece, the one that covers the
/// most. Throws `Stopped`.
Wallpaper best_wallpaper(const Puzzle& puzzle, Effort effort, const Budget& budget);

}  // namespace qipan::tiling
