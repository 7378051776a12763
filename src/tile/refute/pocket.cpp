// Reasons that can be pointed at: a piece with no place, a sealed part of the wrong size, or a
// corner that cannot be covered without stranding a cell. Near-linear in the board's area.

#include <algorithm>
#include <map>

#include "messages/refute.hpp"
#include "tile/refute/areas.hpp"
#include "tile/refute/parts.hpp"
#include "tile/refute/refute.hpp"

namespace qipan::tiling {
namespace {

std::optional<Refutation> smallest_pocket(const Puzzle& puzzle, const Parts& parts,
                                          const Budget& budget) {
  const Areas areas = Areas::of_part(puzzle.kinds);
  std::map<std::size_t, bool> fillable;
  std::optional<Parts::Part> pocket;
  parts.for_each(false, [&](const Parts::Part& part, const std::vector<Place>&) {
    if (pocket && pocket->cells <= part.cells) return;
    const auto [known, is_new] = fillable.try_emplace(part.cells);
    if (is_new) known->second = areas.has(part.cells);
    if (!part.holds_a_piece || !known->second) pocket = part;
  });
  if (!pocket) return std::nullopt;

  const Cell first = puzzle.cell_at(pocket->first);
  Refutation found{{Proof::Kind::Pocket},
                   pocket->holds_a_piece ? msg::pocket_of_wrong_size(pocket->cells, first)
                                         : msg::cell_out_of_reach(first)};
  budget.require_memory((sizeof(Cell) + sizeof(Place)) * pocket->cells);
  found.proof.cells.reserve(pocket->cells);
  for (const Place place : parts.cells_of(*pocket))
    found.proof.cells.push_back(puzzle.cell_at(place));
  return found;
}

/// Looks one piece ahead from each corner of the board, for a bounded number of tries.
class Lookahead {
 public:
  Lookahead(const Puzzle& puzzle, const Budget& budget)
      : puzzle_(puzzle), meter_(budget, kMostTries, {1, 1 << 16}) {}

  std::optional<Refutation> run() {
    for (Place place = 0; place < puzzle_.places && meter_.left() > 0; ++place) {
      if (!is_corner(place)) continue;
      stranded_.clear();
      if (any_cover(place, [&](Placement laid) { return !strands_a_cell(laid); })) continue;
      const Cell corner = puzzle_.cell_at(place);
      Refutation found{{Proof::Kind::Search, {corner}}, msg::cell_strands_another(corner)};
      std::ranges::sort(stranded_);
      stranded_.erase(std::unique(stranded_.begin(), stranded_.end()), stranded_.end());
      for (const Place cell : stranded_) found.proof.cells.push_back(puzzle_.cell_at(cell));
      return found;
    }
    return std::nullopt;
  }

 private:
  // A rough choice: some tens of milliseconds, which every search pays first.
  static constexpr std::uint64_t kMostTries = 1 << 21;

  // No line of cells runs through it.
  bool is_corner(Place place) const {
    if (!puzzle_.has(place)) return false;
    for (const Place step : puzzle_.steps) {
      if (puzzle_.has(place + step) && puzzle_.has(place - step)) return false;
    }
    return true;
  }

  /// Whether a placement over `cell` passes `test`. Once out of tries it says yes, which claims
  /// nothing.
  template <class Test>
  bool any_cover(Place cell, Test&& test) {
    return puzzle_.any_over(cell, [&](Placement piece) {
      meter_.spend();
      return meter_.left() == 0 || (puzzle_.fits(piece) && test(piece));
    });
  }

  bool strands_a_cell(Placement laid) {
    const auto is_free = [&](Place place) { return !puzzle_.covers(laid, place); };
    const auto is_clear = [&](Placement other) { return puzzle_.all_cells(other, is_free); };
    return !puzzle_.all_cells(laid, [&](Place place) {
      for (const Place step : puzzle_.steps) {
        const Place next = place + step;
        if (!puzzle_.has(next) || !is_free(next) || any_cover(next, is_clear)) continue;
        stranded_.push_back(next);
        return false;
      }
      return true;
    });
  }

  const Puzzle& puzzle_;
  Meter meter_;
  std::vector<Place> stranded_;
};

}  // namespace

std::optional<Refutation> refute_by_pocket(const Puzzle& puzzle, const Budget& budget) {
  const Parts parts(puzzle, budget);
  if (const auto kind = parts.misfit()) {
    return Refutation{{}, msg::piece_fits_nowhere(std::string_view(puzzle.kinds[*kind].name))};
  }
  if (puzzle.gaps) return std::nullopt;
  if (auto pocket = smallest_pocket(puzzle, parts, budget)) return pocket;
  return Lookahead(puzzle, budget).run();
}

}  // namespace qipan::tiling
