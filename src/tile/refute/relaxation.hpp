// A puzzle in which pieces may be cut into fractions, and cells of one colour are not told apart.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engines/linear_program.hpp"
#include "tile/finding.hpp"

namespace qipan::tiling {

/// Holds any sum of weights times copies.
__extension__ using Weight = __int128;

/// Colours repeat with `period` along both sides, except within `margin` of the edge. With period
/// 0, only cells that a symmetry exchanges share a colour, which loses nothing.
struct Palette {
  int period = 0;
  int margin = 0;
};

/// Those worth trying, from few colours to many.
std::vector<Palette> palettes_for(const Puzzle& puzzle);

class Relaxation {
 public:
  enum class Goal {
    LeastMisfit,  ///< By how many cells any choice of fractions misses the colours' numbers.
    MostCovered,  ///< The cost is minus the cells covered.
  };

  /// Lessens `effort` by the work done, and to 0 if it is too little. Nothing then, or when the
  /// program would be too large to solve. Throws `Stopped`.
  static std::optional<Relaxation> of(const Puzzle& puzzle, Palette palette, Effort& effort,
                                      const Budget& budget);

  /// Its first rows are the colours.
  LinearProgram program(Goal goal) const;

  std::size_t color_at(Square square) const;
  /// By colour.
  const std::vector<std::int64_t>& cell_counts() const { return cell_counts_; }
  /// The weight of all cells, given the colours' weights.
  Weight total(std::span<const std::int64_t> weights) const;
  /// The exact weight of the kind's heaviest placement, if it has any.
  std::optional<std::int64_t> heaviest(std::size_t kind,
                                       std::span<const std::int64_t> weights) const;
  std::uint64_t cells() const { return cells_; }

 private:
  /// The positions `first`, `first + step`, ... up to `last`.
  struct Run {
    int first;
    int last;
    int step;
  };

  struct Axis {
    Axis(int side, Palette palette);
    int color_at(int position) const;
    /// The places where something of that extent may start, grouped by the colours that it covers.
    std::vector<Run> runs(int extent) const;

    int length;
    int period;
    int margin;
    int colors;
  };

  Relaxation(const Puzzle& puzzle, Palette palette)
      : puzzle_(&puzzle), down_(puzzle.rows, palette), across_(puzzle.cols, palette) {}

  int color_orbits();
  void count_cells(int colors, const Budget& budget);
  bool list_patterns(Effort& effort, const Budget& budget);

  const Puzzle* puzzle_;
  Axis down_;
  Axis across_;
  std::vector<int> orbits_;  // by place; empty when the axes give the colours
  std::uint64_t cells_ = 0;
  std::vector<std::int64_t> cell_counts_;
  std::vector<std::vector<int>> patterns_;  // by kind: the sorted colours of placements, end to end
};

}  // namespace qipan::tiling
