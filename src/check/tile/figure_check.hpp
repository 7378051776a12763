// Judges the figures that an answer gives for the whole board: its totals, and its bound.
#pragma once

#include <map>
#include <optional>

#include "board/answers.hpp"
#include "check/sentences.hpp"
#include "check/tile/tally.hpp"

namespace qipan::check {

class FigureCheck {
 public:
  FigureCheck(const TileRules& rules, Claims& claims, Budget& budget)
      : rules_(rules), claims_(claims), budget_(budget) {}

  /// That they speak of this board, and this part of it.
  void judge_board(const CoverFigures& figures) const;
  /// Beside a tiling, or the window of one.
  void judge(const CoverFigures& figures, const Tally& tally);
  /// With no tiling, so the referee looks for one that has them. Returns the finding.
  Message judge_summary(const CoverFigures& figures);

 private:
  /// What the rules alone say of the totals. `covered` is empty if it is not known.
  void judge_totals(const CoverFigures& figures, std::optional<Number> covered);
  void judge_bound(const CoverFigures& figures, std::optional<Number> covered, const Tally* tally);
  Truth covers_more_than(Number bound);
  Truth has_layout(const CoverFigures& figures, std::optional<Number> covered);

  const TileRules& rules_;
  Claims& claims_;
  Budget& budget_;
  std::map<Number, Truth> beats_bound_;  // a listing gives one bound many times
};

}  // namespace qipan::check
