// Numbers and letters along the edges of a chart, which count its rows and columns.
#pragma once

#include <string_view>

#include "io/seating/rooms/chart_cells.hpp"

namespace qipan::io {

/// Whether the cells are a few marks that repeat, such as `1,1,0`, within any edges that run
/// 1, 2, 3 or A, B, C. If so, those edges become captions, and each mark has that role.
bool settle_marks(ChartCells cells, std::string_view seat_marks);

/// Among labels, makes captions of the edges that count from 1 and cannot be seats. Returns the
/// first cell of one that could be either.
const ChartCell* settle_rulers(ChartCells cells);

/// Such as `12` or `0.5`.
bool is_numeral(std::string_view text);

}  // namespace qipan::io
