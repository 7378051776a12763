// Streams a grid of any size: threads turn strips into bytes, which are written in order.
// Memory is about a megabyte a thread, whatever the grid.
#pragma once

#include "board/number_grid.hpp"
#include "core/budget.hpp"
#include "io/grids/number_formatter.hpp"

namespace qipan::io {

inline constexpr Number kMaxStreamedCells = Number{1} << 40;

struct RowStyle {
  NumberStyle numbers;
  std::string_view first_open{};
  std::string_view open{};
  std::string_view close = "\n";  ///< Also ends a row that a stop cuts short.
};

void write_rows(const NumberGrid& grid, const Window& area, const RowStyle& style, Output& output,
                const Budget& budget);

/// Lines with the character `marks[number]` for each place.
void write_marks(const NumberGrid& grid, const Window& area, std::string_view marks, Output& output,
                 const Budget& budget);

/// NPY 1.0, in 32 bits where the numbers fit and else in 64; they must fit in that.
void write_npy(const NumberGrid& grid, const Window& area, Output& output, const Budget& budget);

}  // namespace qipan::io
