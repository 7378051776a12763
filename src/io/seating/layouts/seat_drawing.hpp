// A room drawn with one mark for its used seats.
#pragma once

#include "io/seating/plan_file.hpp"

namespace qipan::io {

inline constexpr std::string_view kListSeparators = " \t,;()[]\"'";

struct DrawnLine {
  std::string text;
  std::uint64_t number = 0;
};

/// Whether a drawing shows an unused place so.
bool is_empty_place(std::string_view mark);

/// Numbers are ROW,COL pairs, unless all are 0 or 1 and stand as the rows of a drawing do.
/// `first` is the first line that is not blank.
bool holds_pairs(const std::vector<DrawnLine>& lines, const DrawnLine& first, const Board& room);

/// Fills the last of the answer's drawings.
void read_seat_drawing(std::vector<DrawnLine> lines, const Board& room, SeatDraft& answer);

}  // namespace qipan::io
