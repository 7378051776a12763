#include "game/placement/mirror.hpp"

#include <algorithm>

#include "board/symmetry.hpp"

namespace qipan::placement {
namespace {

// Nothing for the identity and the quarter turns.
std::optional<Mirror> kind_of(const Symmetry& image) {
  const Square origin = image(Square{0, 0});
  const Square below = image(Square{1, 0});
  const Square beside = image(Square{0, 1});
  const int down_down = below.row - origin.row;
  const int across_across = beside.col - origin.col;
  if (down_down == -1 && across_across == -1) return Mirror::HalfTurn;
  const int determinant =
      down_down * across_across - (below.col - origin.col) * (beside.row - origin.row);
  return determinant < 0 ? std::optional(Mirror::Reflection) : std::nullopt;
}

bool covers(const Puzzle& position, const Placement& move, Square at) {
  return position.box.has(at) && position.covers(move, position.index_of(at));
}

template <class Test>
bool any_square(const Puzzle& position, const Placement& move, const Test& test) {
  bool found = false;
  position.for_each_square(move, [&](Square at) { found = found || test(at); });
  return found;
}

// The first move that meets its own image.
std::optional<Placement> first_clash(const Puzzle& position, const Symmetry& image,
                                     Budget& budget) {
  return first_move(position, budget, [&](const Placement& move) {
    return any_square(position, move, [&](Square at) { return covers(position, move, image(at)); });
  });
}

// Whether each copy of a piece has another to answer it.
bool stock_pairs_off(const Puzzle& position, const Symmetry& image) {
  for (std::uint16_t kind = 0; kind < position.kinds.size(); ++kind) {
    const std::uint64_t copies = position.kinds[kind].most;
    if (copies != kAnyNumber && copies % 2 == 1 && image.kind_of(kind) == kind) return false;
  }
  return true;
}

// The free cells whose images are not free; only the first few if no piece could cover them all.
std::vector<Square> unpaired(const Puzzle& position, const Symmetry& image) {
  std::vector<Square> cells;
  for (Square at; at.row < position.rows && cells.size() <= kMaxPieceCells; ++at.row) {
    for (at.col = 0; at.col < position.cols; ++at.col) {
      if (position.has(at) && !position.has(image(at))) cells.push_back(at);
    }
  }
  return cells;
}

// Whether it covers all of `lone`, and its other cells pair off, so that symmetry is left.
bool evens(const Puzzle& position, const Symmetry& image, const std::vector<Square>& lone,
           const Placement& move) {
  const auto is_covered = [&](Square at) { return covers(position, move, at); };
  const auto parts_pair = [&](Square at) {
    return position.has(image(at)) && !is_covered(image(at));
  };
  return std::ranges::all_of(lone, is_covered) && !any_square(position, move, parts_pair);
}

}  // namespace

std::optional<Mirror> losing_mirror(const Puzzle& position, Budget& budget) {
  std::optional<Mirror> found;
  for (const Symmetry& image : Symmetry::all_of(position)) {
    const std::optional<Mirror> mirror = kind_of(image);
    if (!mirror || !stock_pairs_off(position, image)) continue;
    if (!first_clash(position, image, budget)) found = mirror;
    if (found == Mirror::HalfTurn) break;
  }
  return found;
}

std::optional<MirrorMove> mirror_move(const Puzzle& position, std::span<const Puzzle> frames,
                                      Budget& budget) {
  for (const Puzzle& frame : frames) {
    for (const Symmetry& image : Symmetry::all_of(frame)) {
      if (!kind_of(image)) continue;
      const std::vector<Square> lone = unpaired(position, image);
      // In a symmetric position the move must spoil every clash, and so this one.
      const std::optional<Placement> clash =
          lone.empty() ? first_clash(position, image, budget) : std::nullopt;
      std::optional<Mirror> mirror;
      const auto opening = first_move(position, budget, [&](const Placement& move) {
        const auto is_in_clash = [&](Square at) { return covers(position, *clash, at); };
        if (!evens(position, image, lone, move)) return false;
        if (clash && !any_square(position, move, is_in_clash)) return false;
        budget.poll();
        const Puzzle rest = after(position, move);
        return rest.cell_count() > 0 && (mirror = losing_mirror(rest, budget));
      });
      if (opening) return MirrorMove{*opening, *mirror};
    }
  }
  return std::nullopt;
}

}  // namespace qipan::placement
