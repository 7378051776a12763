// A good packing of a large board is a crystal, which local changes are slow to grow.
//
// A tiling of the plane that repeats along a lattice is a tiling of a small torus. This goes
// through the lattices in Hermite normal form, and searches each torus for the tiling whose repeats
// fit the board most often. Each lattice costs one pass over the board for each orientation.

#include <bit>

#include "tile/pack/packer.hpp"

namespace qipan::tiling {
namespace {

// A torus must fit one word. The others are rough choices, which keep a kind to a few hundred
// short searches.
constexpr int kMostTorusCells = 64;
constexpr int kMostCopies = 4;
constexpr int kNodesPerTorus = 1 << 15;
constexpr Pace kPatternPace{500, 1 << 20};  // steps of about 2 ns

/// Spanned by `width` columns, and by `height` rows with `shift` columns.
struct Lattice {
  int height = 1;
  int width = 1;
  int shift = 0;

  /// The square's cell of the torus.
  std::size_t fold(Square at) const {
    const std::int64_t col = at.col + std::int64_t{at.row / height} * (width - shift);
    return static_cast<std::size_t>(at.row % height * width + col % width);
  }
};

class Search {
 public:
  Search(const Puzzle& puzzle, Effort effort, const Budget& budget)
      : puzzle_(puzzle), meter_(budget, effort, kPatternPace) {}

  /// False if the effort ran out.
  bool try_kind(std::uint16_t kind) {
    if (!mark_fits(kind)) return false;
    const int size = puzzle_.kinds[kind].size();
    for (int cells = size; cells <= std::min(kMostCopies * size, kMostTorusCells); cells += size) {
      for (int height = 1; height <= cells; ++height) {
        for (int shift = 0; cells % height == 0 && shift < cells / height; ++shift) {
          if (meter_.left() == 0) return false;
          lattice_ = {height, cells / height, shift};
          list_options(kind);
          nodes_left_ = kNodesPerTorus;
          search(~std::uint64_t{0} >> (kMostTorusCells - cells), 0);
        }
      }
    }
    return true;
  }

  Tiling best() const {
    Tiling tiling;
    for (const Option& option : best_motif_) {
      meter_.budget()->poll();
      puzzle_.box.for_each([&](Square at) {
        if (best_lattice_.fold(at) == option.corner && fits_at(at, option.piece)) {
          tiling.push_back(puzzle_.moved_to(at, option.piece));
        }
      });
    }
    return tiling;
  }

 private:
  struct Option {
    std::uint64_t cells;
    std::uint64_t covered;  // by its repeats
    Placement piece;
    std::size_t corner;  // its cell of the torus
  };

  bool fits_at(Square corner, Placement piece) const {
    return corner.col + puzzle_.shape_of(piece).width <= puzzle_.cols &&
           puzzle_.fits(puzzle_.moved_to(corner, piece));
  }

  bool mark_fits(std::uint16_t kind) {
    const std::size_t orientations = puzzle_.kinds[kind].orientations.size();
    const std::uint64_t bytes = orientations * puzzle_.box.area();
    if (meter_.left() <= 4 * bytes || !meter_.allows_memory(4 * bytes)) return false;
    fits_.assign(orientations, std::vector<std::uint8_t>(puzzle_.box.area()));
    for (Placement next{kind}; next.orientation < orientations; ++next.orientation) {
      puzzle_.box.for_each([&](Square at) {
        meter_.spend(4);
        fits_[next.orientation][puzzle_.reading_index(at)] = fits_at(at, next) ? 1 : 0;
      });
    }
    return true;
  }

  /// By the torus cell of the corner.
  std::vector<std::uint64_t> count_repeats(const std::vector<std::uint8_t>& fits) {
    meter_.spend(fits.size());
    std::vector<std::uint64_t> repeats(kMostTorusCells);
    for (int row = 0; row < puzzle_.rows; ++row) {
      const std::uint8_t* const line = &fits[puzzle_.reading_index({row, 0})];
      for (int first = 0; first < std::min(lattice_.width, puzzle_.cols); ++first) {
        std::uint64_t count = 0;
        for (int col = first; col < puzzle_.cols; col += lattice_.width) count += line[col];
        repeats[lattice_.fold({row, first})] += count;
      }
    }
    return repeats;
  }

  /// 0 if the piece overlaps its own repeats.
  std::uint64_t cells_under(Placement placement, Square corner) const {
    std::uint64_t cells = 0;
    for (const Square at : puzzle_.shape_of(placement).squares) {
      cells |= std::uint64_t{1} << lattice_.fold(corner + at);
    }
    return std::popcount(cells) == puzzle_.kinds[placement.kind].size() ? cells : 0;
  }

  void list_options(std::uint16_t kind) {
    options_.assign(kMostTorusCells, {});
    const auto size = static_cast<std::uint64_t>(puzzle_.kinds[kind].size());
    meter_.spend(1000);
    for (Placement next{kind}; next.orientation < fits_.size(); ++next.orientation) {
      if (cells_under(next, {}) == 0) continue;
      const std::vector<std::uint64_t> repeats = count_repeats(fits_[next.orientation]);
      for (int cell = 0; cell < lattice_.height * lattice_.width; ++cell) {
        const std::uint64_t cells =
            cells_under(next, {cell / lattice_.width, cell % lattice_.width});
        const auto corner = static_cast<std::size_t>(cell);
        options_[static_cast<std::size_t>(std::countr_zero(cells))].push_back(
            {cells, size * repeats[corner], next, corner});
        meter_.spend(10 * size);
      }
    }
  }

  void search(std::uint64_t free, std::uint64_t covered) {
    if (free == 0) {
      if (covered <= most_covered_) return;
      most_covered_ = covered;
      best_motif_ = motif_;
      best_lattice_ = lattice_;
      return;
    }
    if (--nodes_left_ < 0) return;
    for (const Option& option : options_[static_cast<std::size_t>(std::countr_zero(free))]) {
      meter_.spend();
      if ((option.cells & ~free) != 0) continue;
      motif_.push_back(option);
      search(free & ~option.cells, covered + option.covered);
      motif_.pop_back();
    }
  }

  const Puzzle& puzzle_;
  Meter meter_;

  std::vector<std::vector<std::uint8_t>> fits_;  // by orientation, and the place of the corner
  Lattice lattice_;
  std::vector<std::vector<Option>> options_;  // by their first cell
  int nodes_left_ = 0;
  std::vector<Option> motif_;

  std::uint64_t most_covered_ = 0;
  Lattice best_lattice_;
  std::vector<Option> best_motif_;
};

}  // namespace

Wallpaper best_wallpaper(const Puzzle& puzzle, Effort effort, const Budget& budget) {
  const std::size_t cells = puzzle.cell_count();
  Search search(puzzle, effort, budget);
  bool is_final = true;
  for (std::size_t kind = 0; kind < puzzle.kinds.size() && is_final; ++kind) {
    if (puzzle.kinds[kind].is_scarce_in(cells)) continue;
    is_final = search.try_kind(static_cast<std::uint16_t>(kind));
  }
  return {search.best(), is_final};
}

}  // namespace qipan::tiling
