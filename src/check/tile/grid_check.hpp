// Judges the rows of one grid as they come.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>

#include "check/tile/tally.hpp"

namespace qipan::check {

class GridCheck {
 public:
  GridCheck(const TileRules& rules, const LabelNames& names, Tally& tally, Budget& budget)
      : rules_(rules), names_(names), tally_(tally), budget_(budget) {}
  virtual ~GridCheck() = default;
  /// The next row of the view, with one label for each of its columns.
  virtual void row(std::span<const Label> labels, std::uint64_t line) = 0;
  /// After the last row.
  virtual void finish() = 0;

 protected:
  /// Visits the columns of the view, counted from its first, that are no cells in `row`.
  template <class Visit>
  void for_each_missing(std::int64_t row, const Visit& visit) const {
    for (const Gap& gap : rules_.board.gaps_in_row(row)) {
      const std::int64_t end = std::min(gap.left + gap.width, view_.right());
      for (std::int64_t col = std::max(gap.left, view_.left); col < end; ++col) {
        visit(col - view_.left);
      }
    }
  }

  const TileRules& rules_;
  const Window& view_ = rules_.view;
  const LabelNames& names_;
  Tally& tally_;
  Budget& budget_;
};

/// For any rules. Holds one row more than the tallest piece has.
std::unique_ptr<GridCheck> any_piece_check(const TileRules& rules, const LabelNames& names,
                                           Tally& tally, Budget& budget);

/// For classic rules, and several times as fast. The tally learns only the totals.
std::unique_ptr<GridCheck> tromino_check(const TileRules& rules, const LabelNames& names,
                                         Tally& tally, Budget& budget);

}  // namespace qipan::check
