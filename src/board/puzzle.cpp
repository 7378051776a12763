#include "board/puzzle.hpp"

#include <algorithm>
#include <map>

#include "messages/pieces.hpp"

namespace qipan {
namespace {

std::uint64_t plus(std::uint64_t a, std::uint64_t b) {
  return a > kAnyNumber - b ? kAnyNumber : a + b;
}

}  // namespace

std::vector<Kind> kinds_of(std::span<const Piece> pieces, Turns turns) {
  std::vector<Kind> kinds;
  std::map<Shape, std::size_t> index_of;
  for (const Piece& piece : pieces) {
    const Shape shape = shape_of(piece);
    if (piece.least > piece.most)
      throw Error(msg::empty_range(piece.name, piece.least, piece.most));
    if (piece.most == 0) continue;
    const auto [entry, is_new] = index_of.emplace(shape.canonical(turns), kinds.size());
    if (is_new) kinds.push_back({piece.name, shape.orientations(turns), 0, 0});
    if (kinds.size() > kMaxPieceKinds) throw Error(msg::too_many_kinds(kMaxPieceKinds));
    Kind& kind = kinds[entry->second];
    kind.least = plus(kind.least, piece.least);
    kind.most = plus(kind.most, piece.most);
  }
  if (kinds.empty()) throw Error(msg::no_pieces());
  return kinds;
}

std::vector<Kind> kinds_to_pack(std::span<const Piece> pieces, Turns turns) {
  std::vector<Piece> relaxed(pieces.begin(), pieces.end());
  for (Piece& piece : relaxed) {
    if (piece.least == piece.most) piece.least = 0;
  }
  return kinds_of(relaxed, turns);
}

Puzzle Puzzle::of(const Board& board, std::vector<Kind> kinds, bool gaps, const Grid& grid) {
  if (board.bounds().area() > kMaxPuzzlePlaces) {
    throw Error(msg::too_large_to_search(board.rows(), board.cols(), kMaxPuzzlePlaces));
  }
  Puzzle puzzle(static_cast<int>(board.rows()), static_cast<int>(board.cols()), std::move(kinds),
                gaps, grid);
  const auto set = [&](const Gap& run, std::uint8_t value) {
    const Square first{static_cast<int>(run.row), static_cast<int>(run.left)};
    std::fill_n(&puzzle.open[puzzle.index_of(first)], run.width, value);
  };
  for (int row = 0; row < puzzle.rows; ++row) set({row, 0, puzzle.cols}, 1);
  for (const Gap& gap : board.gaps()) set(gap, 0);
  return puzzle;
}

Puzzle::Puzzle(int height, int width, std::vector<Kind> pieces, bool has_gaps, const Grid& on)
    : Numbering(Box::of_size(height, width), on), open(places), gaps(has_gaps) {
  for (Kind& kind : pieces) add(std::move(kind));
}

void Puzzle::add(Kind kind) {
  kind.forms.clear();
  for (const Shape& shape : kind.orientations) kind.forms.push_back(offsets_of(shape));
  kinds.push_back(std::move(kind));
}

std::size_t Puzzle::cell_count() const {
  return static_cast<std::size_t>(std::count(open.begin(), open.end(), 1));
}

bool Puzzle::covers(Placement piece, Place place) const {
  return std::ranges::binary_search(form_of(piece), place - piece.first);
}

std::uint64_t Puzzle::area_of(const Tiling& tiling) const {
  std::uint64_t area = 0;
  for (const Placement piece : tiling) area += form_of(piece).size();
  return area;
}

Box Puzzle::cell_box() const {
  Box cells{{rows, cols}};
  box.for_each([&](Square at) {
    if (open[index_of(at)] == 0) return;
    cells = {{std::min(cells.first.row, at.row), std::min(cells.first.col, at.col)},
             {at.row, std::max(cells.last.col, at.col)}};
  });
  return cells.last.row < 0 ? Box{} : cells;
}

Puzzle Puzzle::transposed() const {
  constexpr int kSwap = 4;
  std::vector<Kind> swapped = kinds;
  for (Kind& kind : swapped) {
    for (Shape& shape : kind.orientations) shape = shape.turned(kSwap);
  }
  Puzzle other(cols, rows, std::move(swapped), gaps);
  box.for_each([&](Square at) {
    other.open[other.index_of({at.col, at.row})] = open[index_of(at)];
  });
  return other;
}

}  // namespace qipan
