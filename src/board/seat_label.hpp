// Seat labels on a grid: letters for the row (A .. Z, AA ..), then the column counted from 1.
#pragma once

#include "qipan/board.hpp"

namespace qipan {

std::string seat_label(Cell cell);
std::optional<Cell> cell_of_label(std::string_view label);

}  // namespace qipan
