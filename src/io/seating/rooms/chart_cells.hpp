// The cells of a chart, each with the part that its own text and its row give it.
#pragma once

#include "io/seating/rooms/room_forms.hpp"
#include "qipan/board.hpp"

namespace qipan::io {

enum class CellRole : std::uint8_t {
  Label,   ///< A short word with a digit, such as `B12` or `3排5座`.
  Phrase,  ///< Any other unknown text with a digit.
  Word,    ///< Unknown, and without a digit.
  Mark,    ///< One character that is no digit.
  Caption,
  Broken,
};

struct ChartCell {
  Cell at;
  std::string text;  ///< In narrow characters.
  const TableRow* row = nullptr;
  CellRole role = CellRole::Label;
  Meaning meaning = Meaning::Unknown;
  std::string_view need{};  ///< Such as `lefty`, from `B2 (lefty)`.
};

/// In reading order.
using ChartCells = std::span<ChartCell>;
using CellTest = bool (*)(const ChartCell&);

/// The filled cells. Refuses too many, and an error value.
std::vector<ChartCell> chart_cells(const Sheet& sheet);

inline bool is_label(const ChartCell& cell) { return cell.role == CellRole::Label; }
inline bool is_label_or_mark(const ChartCell& cell) {
  return is_label(cell) || cell.role == CellRole::Mark;
}
inline bool is_unknown(const ChartCell& cell) {
  return cell.role == CellRole::Word || cell.role == CellRole::Phrase;
}
/// Not such as `AA`, which may name a row.
inline bool is_real_word(std::string_view text) { return word_of(text).size() > 2; }

/// Whether unknown words and phrases are as many as the cells that `counts`, as on a page of notes.
bool is_mostly_words(ChartCells cells, CellTest counts);

template <class Visit>
void for_each_row(ChartCells cells, Visit visit) {
  for (auto first = cells.begin(); first != cells.end();) {
    const auto last = std::find_if(first, cells.end(),
                                   [&](const ChartCell& cell) { return cell.row != first->row; });
    visit(ChartCells(first, last));
    first = last;
  }
}

/// The smallest rectangle round some cells.
struct ChartBox {
  Cell least{kMaxSide, kMaxSide};
  Cell most{-1, -1};

  ChartBox(ChartCells cells, CellTest counts) {
    for (const ChartCell& cell : cells) {
      if (!counts(cell)) continue;
      least = {std::min(least.row, cell.at.row), std::min(least.col, cell.at.col)};
      most = {std::max(most.row, cell.at.row), std::max(most.col, cell.at.col)};
    }
  }
  bool holds(Cell at) const {
    return at.row >= least.row && at.row <= most.row && at.col >= least.col && at.col <= most.col;
  }
};

/// Of the last run of digits; 0 if there is none. It stops growing at 17 digits.
std::int64_t number_in(std::string_view text);

/// Refuses a cell that has two readings, unless `RoomForm::Chart` has chosen the seat.
struct ChartDoubts {
  const Sheet& sheet;
  bool are_seats;

  void raise(const ChartCell& cell, const Message& cause) const;
  /// A seat or a caption. If this returns, the cell is a label.
  void raise(ChartCell& cell) const;
};

/// Afterwards the cells that are labels are the seats.
void settle_labels(ChartCells cells, std::string_view room_name, const ChartDoubts& doubts);

/// Whether the cells are a few marks that repeat, such as `1,1,0`, within any edges that run
/// 1, 2, 3 or A, B, C. If so, those edges become captions, and each mark has that role.
bool settle_marks(ChartCells cells, std::string_view seat_marks);

/// Among labels, makes captions of the edges that count from 1 and cannot be seats. Returns the
/// first cell of one that could be either.
const ChartCell* settle_rulers(ChartCells cells);

/// Such as `12` or `0.5`.
bool is_numeral(std::string_view text);

}  // namespace qipan::io
