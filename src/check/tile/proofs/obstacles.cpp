#include "check/tile/proofs/obstacles.hpp"

#include <algorithm>
#include <limits>
#include <set>

namespace qipan::check {
namespace {

// Tries each placement on the first of the cells that is still bare.
class LocalSearch {
 public:
  LocalSearch(const TileRules& rules, const std::vector<Cell>& cells, Budget& budget)
      : rules_(rules), cells_(cells), budget_(budget), used_(rules.kinds.size()) {}

  // It also says yes once it is out of tries.
  bool covers_from(std::size_t next) {
    while (next < cells_.size() && taken_.contains(cells_[next])) ++next;
    if (next == cells_.size()) return true;
    return any_placement_on(
        rules_, cells_[next], budget_, [&](std::size_t kind, const auto& cells) {
          if (++tries_ > kMostTries) return true;
          const auto is_taken = [&](Cell cell) { return taken_.contains(cell); };
          if (used_[kind] == rules_.kinds[kind].most ||
              std::any_of(cells.begin(), cells.end(), is_taken)) {
            return false;
          }
          ++used_[kind];
          taken_.insert(cells.begin(), cells.end());
          const bool covers = covers_from(next + 1);
          for (const Cell cell : cells) taken_.erase(cell);
          --used_[kind];
          return covers;
        });
  }

  bool is_sure() const { return tries_ <= kMostTries; }

 private:
  // A rough choice, far below the steps of the whole search, which can still settle the claim.
  static constexpr std::uint64_t kMostTries = 1'000'000;

  const TileRules& rules_;
  const std::vector<Cell>& cells_;
  Budget& budget_;
  std::vector<std::uint64_t> used_;
  std::set<Cell> taken_;
  std::uint64_t tries_ = 0;
};

}  // namespace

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
  LocalSearch search(rules, cells, budget);
  const bool covers = search.covers_from(0);
  return search.is_sure() ? std::optional(covers) : std::nullopt;
}

Weighing weigh(const TileRules& rules, const std::function<std::int64_t(Cell)>& weight_at,
               Budget& budget) {
  const Board& board = rules.board;
  const auto weight_of = [&](const Outline& outline, Cell origin) -> std::optional<Figure> {
    Figure sum = 0;
    for (const Cell offset : outline) {
      if (!board.contains(origin + offset)) return std::nullopt;
      sum += weight_at(origin + offset);
    }
    return sum;
  };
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
        const std::optional<Figure> weight = weight_of(outline, origin);
        if (!weight || (!cells.empty() && *weight <= heaviest)) return;
        heaviest = *weight;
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
