// Improves a packing by laying small windows of it anew.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/random.hpp"
#include "tile/finding.hpp"
#include "tile/floor.hpp"

namespace qipan::tiling {

class LocalSearch {
 public:
  LocalSearch(const Puzzle& puzzle, std::uint64_t seed);

  /// It has the least numbers of copies before the first run, and is not changed after that.
  Floor& floor() { return floor_; }
  const Floor& floor() const { return floor_; }

  /// Until `goal` cells are covered or the effort is spent. The floor never covers less than
  /// before, even when this throws `Stopped`.
  void run(std::uint64_t goal, Effort effort, const Budget& budget);

 private:
  using Mask = Number;  // a bit for each cell of the window, in the order of the search
  static constexpr std::size_t kWindowCells = 128;

  struct Option {
    Mask cells;
    Placement placement;
    int size;
  };

  void list_if_bare(Place place);
  Place pick_bare_cell();
  void grow_window(Place start);
  void order_window();
  void list_options();
  void search(Mask free, int free_cells, int bare);
  void relay_window();

  Floor floor_;
  Random random_;
  int largest_ = 1;         // of the pieces' sizes
  int step_ = 0;            // their greatest common divisor
  std::uint64_t work_ = 0;  // on this window, which no stop may interrupt

  std::vector<Place> bare_;   // all bare cells, and some that no longer are
  std::vector<bool> listed_;  // by place
  int drift_ = 0;             // the turn whose reading order most windows follow
  std::uint64_t drift_left_ = 0;

  std::vector<Place> window_;
  std::vector<std::uint8_t> slots_;  // by place: 1 + its index in the window, or 0
  std::vector<std::pair<Square, Place>> ordered_;
  Tiling lifted_;
  std::vector<std::vector<Option>> options_;  // by their first cell

  std::vector<std::uint64_t> used_;  // by kind
  int owed_ = 0;                     // the cells of copies that are still required
  int most_bare_ = 0;
  int nodes_left_ = 0;
  Tiling path_;
  Tiling best_;
};

}  // namespace qipan::tiling
