// A scatter plot of nim-values against the length of the row, in one geometry for SVG and PNG.
//
// Where rows outnumber the columns, a mark's shade tells the share of its column that it holds.
#pragma once

#include "core/budget.hpp"
#include "qipan/octal.hpp"

namespace qipan::draw {

/// Having no font, a PNG shows the game's code, and keeps the `title` in its metadata.
void paint_plot(const ValuesResult& values, Format format, const std::string& title, Output& output,
                const Budget& budget);

}  // namespace qipan::draw
