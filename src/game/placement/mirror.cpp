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

// The first move that meets its own image.
std::optional<Placement> first_clash(const Puzzle& position, const Symmetry& image,
                                     Budget& budget) {
  std::optional<Placement> found;
  for_each_move(position, budget, [&](const Placement& move) {
    position.for_each_square(move, [&](Square at) {
      if (covers(position, move, image(at))) found = move;
    });
    return !found;
  });
  return found;
}

// Whether each copy of a piece has another to answer it.
bool stock_pairs_off(const Puzzle& position, const Symmetry& image) {
  for (Placement piece; piece.kind < position.kinds.size(); ++piece.kind) {
    const std::uint64_t copies = position.kinds[piece.kind].most;
    if (copies != kAnyNumber && copies % 2 == 1 && image.kind_of(piece.kind) == piece.kind)
      return false;
  }
  return true;
}

bool overlap(const Puzzle& position, const Placement& a, const Placement& b) {
  bool found = false;
  position.for_each_square(a, [&](Square at) { found = found || covers(position, b, at); });
  return found;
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

// Those that cover all of `lone`, and whose other cells pair off, so that symmetry is left.
std::vector<Placement> evening_moves(const Puzzle& position, const Symmetry& image,
                                     const std::vector<Square>& lone, Budget& budget) {
  std::vector<Placement> moves;
  for_each_move(position, budget, [&](const Placement& move) {
    bool evens = std::all_of(lone.begin(), lone.end(),
                             [&](Square at) { return covers(position, move, at); });
    if (!evens) return true;
    position.for_each_square(move, [&](Square at) {
      evens = evens && (!position.has(image(at)) || covers(position, move, image(at)));
    });
    if (evens) moves.push_back(move);
    return true;
  });
  return moves;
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
      for (const Placement& move : evening_moves(position, image, lone, budget)) {
        if (clash && !overlap(position, move, *clash)) continue;
        budget.poll();
        const Puzzle rest = after(position, move);
        if (rest.cell_count() == 0) continue;
        if (const auto mirror = losing_mirror(rest, budget)) return MirrorMove{move, *mirror};
      }
    }
  }
  return std::nullopt;
}

}  // namespace qipan::placement
