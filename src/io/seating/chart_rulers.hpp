// Numbers and letters along the edges of a chart, which count its rows and columns.
#pragma once

#include <cstdint>
#include <vector>

#include "io/seating/label_chart.hpp"

namespace qipan::io {

/// One row or one column.
struct ChartLine {
  bool is_row = true;
  std::int64_t at = 0;

  bool holds(const ChartEntry& entry) const {
    return (is_row ? entry.cell.row : entry.cell.col) == at;
  }
};

bool is_on(const std::vector<ChartLine>& lines, const ChartEntry& entry);

struct Rulers {
  std::vector<ChartLine> sure;
  std::vector<ChartLine> doubtful;  ///< Such as `W1`, `W2` beside plain numbers.
};

/// The edges that count, and are unlike the labels within.
Rulers find_rulers(const std::vector<ChartEntry>& entries);

/// The first or the last row, or column, if it counts with numbers that other seats have too.
std::vector<ChartLine> find_repeating_ruler(const std::vector<ChartEntry>& entries, bool is_row);

/// The edges that run 1, 2, 3 or A, B, C round a chart of marks.
std::vector<ChartLine> find_rulers_of_marks(const std::vector<ChartEntry>& entries);

}  // namespace qipan::io
