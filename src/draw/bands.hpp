// A scene as the shapes that vector formats draw, a band of rows at a time.
#pragma once

#include <array>

#include "core/budget.hpp"
#include "draw/frame.hpp"

namespace qipan::draw {

/// Places count in cells from the scene's corner. Painters draw the members in this order.
struct Band {
  /// Cells in a row, or a line along their top or down their left side.
  struct Run {
    int col = 0;
    int row = 0;
    int length = 1;
  };
  struct Lines {
    std::vector<Run> across;
    std::vector<Run> down;
  };
  struct Label {
    int col = 0;
    int row = 0;
    std::string text;
  };

  std::array<std::vector<Run>, kInkCount> fills;  ///< None for `Paper`.
  Lines grid;
  Lines outlines;
  std::vector<Run> crosses;
  std::vector<Label> labels;
};

void for_each_band(Scene& scene, const Frame& frame, const Budget& budget,
                   const std::function<void(const Band&)>& visit);

}  // namespace qipan::draw
