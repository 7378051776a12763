#include "check/tile/tile_rules.hpp"

#include "board/shape.hpp"
#include "messages/pieces.hpp"

namespace qipan::check {
namespace {

// Turns 0 to 3 are quarter turns about 0,0, and 4 to 7 are the same after a reflection.
constexpr int kRotations = 4;
constexpr int kTurns = 8;

// From 128 x 128 on, speed matters more than the details that the kernel drops. A rough choice.
constexpr Number kLeastBulkPlaces = Number{1} << 14;

Cell after_turn(Cell cell, int turn) {
  if (turn >= kRotations) cell.col = -cell.col;
  for (int quarter = 0; quarter < turn % kRotations; ++quarter) cell = {cell.col, -cell.row};
  return cell;
}

Outline after_turn(Outline cells, int turn) {
  for (Cell& cell : cells) cell = after_turn(cell, turn);
  std::ranges::sort(cells);
  const Cell first = cells.front();
  for (Cell& cell : cells) cell = cell - first;
  return cells;
}

// Two bytes a cell. Empty for cells too far apart to be a piece.
std::string key_of(std::span<const Cell> cells) {
  constexpr auto kReach = static_cast<std::int64_t>(kMaxPieceCells);
  std::string key;
  for (const Cell cell : cells) {
    const Cell offset = cell - cells.front();
    if (offset.row >= kReach || offset.col >= kReach || offset.col <= -kReach) return {};
    key += static_cast<char>(offset.row);
    key += static_cast<char>(offset.col);
  }
  return key;
}

}  // namespace

std::vector<Cell> placed(Outline outline, Cell origin) {
  for (Cell& cell : outline) cell = cell + origin;
  return outline;
}

Cell BoardSymmetry::operator()(Cell cell) const { return after_turn(cell, turn) + shift; }

TileRules::TileRules(const TileProblem& stated, Budget& budget)
    : problem(stated),
      board(problem.board),
      view(problem.window.value_or(board.bounds())),
      gaps(problem.gaps || problem.pack) {
  board.require_inside(view);
  for (const Piece& piece : problem.pieces) add(piece, problem.turns, problem.pack);
  if (kinds.empty()) throw Error(msg::no_pieces());
  if (problem.distinct && board.cell_count() > 0 && board.bounds().area() <= kMostHeldPlaces) {
    find_symmetries(budget);
  }
  is_bulk = is_classic() && symmetries.size() == 1 && view.area() >= kLeastBulkPlaces;
}

void TileRules::add(const Piece& piece, Turns turns, bool pack) {
  const Outline drawn = after_turn(cells_of(shape_of(piece)), 0);
  if (piece.least > piece.most) throw Error(msg::empty_range(piece.name, piece.least, piece.most));
  if (piece.most == 0) return;
  const std::size_t index = kind_of(drawn).value_or(kinds.size());
  if (index == kMaxPieceKinds) throw Error(msg::too_many_kinds(kMaxPieceKinds));
  if (index == kinds.size()) kinds.emplace_back();
  PieceKind& kind = kinds[index];
  kind.names.push_back(piece.name);
  if (!pack || piece.least != piece.most) kind.least += piece.least;
  kind.most = piece.most == kAnyNumber ? kUnlimited : std::min(kUnlimited, kind.most + piece.most);

  const int allowed = turns == Turns::Free ? kTurns : turns == Turns::OneSided ? kRotations : 1;
  for (int turn = 0; turn < allowed; ++turn) {
    Outline outline = after_turn(drawn, turn);
    tallest = std::max(tallest, outline.back().row + 1);
    if (kind_by_key_.emplace(key_of(outline), index).second) {
      kind.outlines.push_back(std::move(outline));
    }
  }
  smallest = std::min(smallest, drawn.size());
  largest = std::max(largest, drawn.size());
}

std::optional<std::size_t> TileRules::kind_of(std::span<const Cell> cells) const {
  const auto found = kind_by_key_.find(key_of(cells));
  if (found == kind_by_key_.end()) return std::nullopt;
  return found->second;
}

bool TileRules::has_only_ls() const {
  return smallest == 3 && largest == 3 && !kind_of(Outline{{0, 0}, {0, 1}, {0, 2}}) &&
         !kind_of(Outline{{0, 0}, {1, 0}, {2, 0}});
}

bool TileRules::is_classic() const {
  const PieceKind& kind = kinds.front();
  return !gaps && has_only_ls() && kind.outlines.size() == kRotations && kind.least == 0 &&
         kind.most == kUnlimited;
}

void TileRules::find_symmetries(Budget& budget) {
  const Window box = box_of(board, budget);
  const Cell first{box.top, box.left};
  for (int turn = 1; turn < kTurns; ++turn) {
    const Cell a = after_turn(first, turn);
    const Cell b = after_turn(Cell{box.bottom() - 1, box.right() - 1}, turn);
    BoardSymmetry symmetry{turn, first - Cell{std::min(a.row, b.row), std::min(a.col, b.col)}};
    if (!maps_kinds(symmetry)) continue;
    bool keeps_cells = true;
    for_each_cell(board, box, budget,
                  [&](Cell cell) { keeps_cells = keeps_cells && board.contains(symmetry(cell)); });
    if (keeps_cells) symmetries.push_back(std::move(symmetry));
  }
}

bool TileRules::maps_kinds(BoardSymmetry& symmetry) const {
  // A kind holds every allowed turn of its piece, so one outline speaks for all.
  for (const PieceKind& kind : kinds) {
    const std::optional<std::size_t> image = kind_of(after_turn(kind.outlines[0], symmetry.turn));
    if (!image || kinds[*image].least != kind.least || kinds[*image].most != kind.most) {
      return false;
    }
    symmetry.kinds.push_back(*image);
  }
  return true;
}

Window box_of(const Board& board, Budget& budget) {
  Cell first{board.rows(), board.cols()};
  Cell last;
  for_each_cell(board, board.bounds(), budget, [&](Cell cell) {
    first = {std::min(first.row, cell.row), std::min(first.col, cell.col)};
    last = {cell.row, std::max(last.col, cell.col)};
  });
  return {first.row, first.col, last.row - first.row + 1, last.col - first.col + 1};
}

}  // namespace qipan::check
