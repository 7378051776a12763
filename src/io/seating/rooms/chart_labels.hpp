// Which cells of a chart are its seats.
#pragma once

#include <string_view>

#include "io/seating/rooms/chart_cells.hpp"
#include "qipan/exam.hpp"

namespace qipan::io {

/// Refuses a cell that has two readings, unless `RoomForm::Chart` has chosen the seat.
class ChartDoubts {
 public:
  ChartDoubts(const Sheet& sheet, RoomForm form) : sheet_(sheet), form_(form) {}

  bool are_seats() const { return form_ == RoomForm::Chart; }
  void raise(const ChartCell& cell, const Message& cause) const;
  /// A seat or a caption. If this returns, the cell is a label.
  void raise(ChartCell& cell) const;

 private:
  const Sheet& sheet_;
  RoomForm form_;
};

/// Afterwards the cells that are labels are the seats.
void settle_labels(ChartCells cells, const Sheet& sheet, std::string_view room_name,
                   const ChartDoubts& doubts);

}  // namespace qipan::io
