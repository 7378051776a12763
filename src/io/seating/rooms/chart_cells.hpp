// The cells of a chart, each with the part that its own text and its row give it.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "io/seating/rooms/chart_words.hpp"
#include "io/tables/table.hpp"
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

/// The filled cells. Refuses too many, and an error value.
std::vector<ChartCell> chart_cells(const Sheet& sheet);

inline bool is_label(const ChartCell& cell) { return cell.role == CellRole::Label; }
inline bool is_label_or_mark(const ChartCell& cell) {
  return is_label(cell) || cell.role == CellRole::Mark;
}
/// Not such as `AA`, which may name a row.
inline bool is_real_word(std::string_view text) { return word_of(text).size() > 2; }

/// Whether unknown words and phrases are as many as the cells that `counts`, as on a page of notes.
bool is_mostly_words(ChartCells cells, bool (*counts)(const ChartCell&));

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

  ChartBox(ChartCells cells, bool (*counts)(const ChartCell&)) {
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

}  // namespace qipan::io
