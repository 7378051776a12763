#include "check/tile/proofs/obstacles.hpp"

#include <algorithm>
#include <limits>
#include <set>

namespace qipan::check {
namespace {

bool is_nearly_rectangle(const Board& board) {
  return board.bounds().area() - board.cell_count() <= 1;
}

// The rectangles, whole or less one cell, that L-trominoes cannot cover although their area may fit
// (Chu and Johnsonbaugh, 1985; Ash and Golomb, 2004).
bool is_exception(const Board& board) {
  const std::int64_t height = std::min(board.rows(), board.cols());
  const std::int64_t length = std::max(board.rows(), board.cols());
  if (height == 1) return board.cell_count() > 0;
  if (board.gaps().empty()) return height == 3 && length % 2 == 1;
  Cell hole{board.gaps().front().row, board.gaps().front().left};
  if (board.rows() > board.cols()) std::swap(hole.row, hole.col);
  if (height == 2) return hole.col % 3 == 2;
  if (height != 5) return false;
  if (length == 5) return hole.row % 2 == 1 || hole.col % 2 == 1;
  return hole.row == 2 && (hole.col == 1 || hole.col == length - 2);
}

}  // namespace

bool is_known_exception(const TileRules& rules) {
  return !rules.gaps && rules.has_only_ls() && is_nearly_rectangle(rules.board) &&
         is_exception(rules.board);
}

std::optional<bool> tiling_exists(const TileRules& rules, Budget& budget, std::uint64_t steps) {
  if (!area_fits(rules)) return false;
  if (rules.is_classic() && is_nearly_rectangle(rules.board)) return !is_exception(rules.board);
  if (rules.gaps && !rules.needs_pieces()) return true;
  return has_tiling(rules, budget, steps);
}

bool any_placement_on(const TileRules& rules, Cell cell, Budget& budget,
                      const PlacementTest& test) {
  for (std::size_t kind = 0; kind < rules.kinds.size(); ++kind) {
    for (const Outline& outline : rules.kinds[kind].outlines) {
      for (const Cell offset : outline) {
        budget.tick();
        const Cell origin = cell - offset;
        if (rules.fits(outline, origin) && test(kind, placed(outline, origin))) return true;
      }
    }
  }
  return false;
}

std::optional<bool> can_cover(const TileRules& rules, const std::vector<Cell>& cells,
                              Budget& budget) {
  constexpr std::size_t kDeepestPocket = 400;  // each may be a level of recursion
  if (cells.size() > kDeepestPocket) return std::nullopt;
  // A rough choice, far below the steps of the whole search, which can still settle the claim.
  constexpr std::uint64_t kMostTries = 1'000'000;
  std::vector<std::uint64_t> used(rules.kinds.size());
  std::set<Cell> taken;
  std::uint64_t tries = 0;
  const auto is_taken = [&](Cell cell) { return taken.contains(cell); };
  // Tries each placement on the first of the cells that is still bare. Out of tries, it says yes.
  const std::function<bool(std::size_t)> covers_from = [&](std::size_t next) {
    while (next < cells.size() && is_taken(cells[next])) ++next;
    if (next == cells.size()) return true;
    return any_placement_on(rules, cells[next], budget, [&](std::size_t kind, const auto& piece) {
      if (++tries > kMostTries) return true;
      if (used[kind] == rules.kinds[kind].most || std::ranges::any_of(piece, is_taken))
        return false;
      ++used[kind];
      taken.insert(piece.begin(), piece.end());
      const bool covers = covers_from(next + 1);
      for (const Cell cell : piece) taken.erase(cell);
      --used[kind];
      return covers;
    });
  };
  const bool covers = covers_from(0);
  return tries <= kMostTries ? std::optional(covers) : std::nullopt;
}

Weighing weigh(const TileRules& rules, const std::function<std::int64_t(Cell)>& weight_at,
               Budget& budget) {
  const Board& board = rules.board;
  Weighing found{.lightest_cell = std::numeric_limits<std::int64_t>::max(),
                 .heaviest_cell = std::numeric_limits<std::int64_t>::min()};
  Figure positive = 0;
  for_each_cell(board, board.bounds(), budget, [&](Cell cell) {
    const std::int64_t weight = weight_at(cell);
    found.board += weight;
    positive += std::max<std::int64_t>(weight, 0);
    found.lightest_cell = std::min(found.lightest_cell, weight);
    found.heaviest_cell = std::max(found.heaviest_cell, weight);
  });
  found.reach = rules.gaps ? positive : 0;
  for (const PieceKind& kind : rules.kinds) {
    Figure heaviest = 0;
    std::vector<Cell> cells;
    for (const Outline& outline : kind.outlines) {
      for_each_cell(board, board.bounds(), budget, [&](Cell origin) {
        Figure weight = 0;
        for (const Cell offset : outline) {
          if (!board.contains(origin + offset)) return;
          weight += weight_at(origin + offset);
        }
        if (!cells.empty() && weight <= heaviest) return;
        heaviest = weight;
        cells = placed(outline, origin);
      });
    }
    found.has_heavy_piece = found.has_heavy_piece || heaviest > 0;
    if (heaviest > 0 && kind.most == kUnlimited) {
      found.endless = &kind;
      found.endless_at = cells;
      break;
    }
    found.reach += BigInteger(heaviest) * BigInteger(heaviest > 0 ? kind.most : kind.least);
  }
  return found;
}

}  // namespace qipan::check
