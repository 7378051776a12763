// Judges pieces that are given by their cells. One bit a cell.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "check/kernel/basics.hpp"
#include "check/tile/tally.hpp"
#include "messages/check.hpp"

namespace qipan::check {

/// Rejects a step whose block, gap or cells are not those of the recursion on `board`.
void check_step(const Board& board, const ClaimedStep& step, std::vector<Cell> cells,
                std::uint64_t line);

class ListCheck {
 public:
  /// The view has fewer than 2^64 places.
  ListCheck(const TileRules& rules, Tally& tally, Budget& budget)
      : rules_(rules), tally_(tally), budget_(budget) {}

  void piece(std::vector<Cell> cells, std::uint64_t line) {
    budget_.require_memory(covered_.bytes() + tally_.bytes());
    const Label number = tally_.pieces() + 1;
    for (const Cell cell : cells) {
      if (!rules_.board.bounds().contains(cell)) {
        reject("off_board", msg::not_on_board(cell), line, {cell});
      }
      if (!rules_.board.contains(cell)) {
        reject("covers_missing", msg::covers_missing(cell, number), line, {cell});
      }
    }
    std::ranges::sort(cells);
    tally_.lay(number, cells, line);
    for (const Cell cell : cells) {
      if (rules_.view.contains(cell) && !covered_.insert(index_of(cell))) {
        reject("overlap", msg::cell_covered_twice(number, cell), line, {cell});
      }
    }
  }

  /// After the last piece. Where gaps are allowed, bare cells are sought only if asked for.
  void finish(bool wants_bare) {
    if (rules_.gaps && !wants_bare) return;
    for_each_cell(rules_.board, rules_.view, budget_, [&](Cell cell) {
      if (covered_.contains(index_of(cell))) return;
      tally_.leave_bare(cell, 0);
      budget_.require_memory(covered_.bytes() + tally_.bytes());
    });
  }

 private:
  std::uint64_t index_of(Cell cell) const {
    const Window& view = rules_.view;
    return static_cast<std::uint64_t>((cell.row - view.top) * view.width + cell.col - view.left);
  }

  const TileRules& rules_;
  Tally& tally_;
  Budget& budget_;
  referee::NumberSet covered_;
};

}  // namespace qipan::check
