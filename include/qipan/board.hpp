// Boards: a rectangle of places, some of which are gaps.
#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "qipan/basics.hpp"
#include "qipan/stream.hpp"

namespace qipan {

/// The most rows, and the most columns, of a board.
inline constexpr std::int64_t kMaxSide = std::int64_t{1} << 62;

/// Counted from 0, top-left first. Cells compare in reading order.
struct Cell {
  std::int64_t row = 0;
  std::int64_t col = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
};

/// A rectangular part of a board.
struct Window {
  std::int64_t top = 0;
  std::int64_t left = 0;
  std::int64_t height = 0;
  std::int64_t width = 0;

  std::int64_t bottom() const { return top + height; }  ///< One past the last row.
  std::int64_t right() const { return left + width; }   ///< One past the last column.
  Number area() const { return static_cast<Number>(height) * static_cast<Number>(width); }
  bool contains(Cell cell) const {
    return cell.row >= top && cell.row < bottom() && cell.col >= left && cell.col < right();
  }
  friend bool operator==(const Window&, const Window&) = default;
};

/// Neighbouring places in one row that are not cells.
struct Gap {
  std::int64_t row = 0;
  std::int64_t left = 0;
  std::int64_t width = 0;

  friend bool operator==(const Gap&, const Gap&) = default;
};

/// A set of cells. Memory grows with the gaps and not with the sides.
class Board {
 public:
  /// A whole rectangle. Sides run from 1 to `kMaxSide`.
  Board(std::int64_t rows, std::int64_t cols);
  /// A rectangle less `missing`.
  Board(std::int64_t rows, std::int64_t cols, const std::vector<Cell>& missing);

  /// Takes places off the board; those already gone stay gone. Quickest in reading order.
  void remove(Cell cell);
  void remove_gap(Gap gap);

  std::int64_t rows() const { return rows_; }
  std::int64_t cols() const { return cols_; }
  /// The whole rectangle, gaps included.
  Window bounds() const { return {0, 0, rows_, cols_}; }
  Number cell_count() const { return bounds().area() - gap_area_; }
  /// False for a gap, and for a place outside the rectangle.
  bool contains(Cell cell) const;
  /// In reading order; no two touch within a row.
  std::span<const Gap> gaps() const { return gaps_; }
  std::span<const Gap> gaps_in_row(std::int64_t row) const;
  /// Throws unless `window` is a non-empty part of `bounds()`.
  void require_inside(const Window& window) const;

  friend bool operator==(const Board&, const Board&) = default;

 private:
  std::int64_t rows_;
  std::int64_t cols_;
  std::vector<Gap> gaps_;
  Number gap_area_ = 0;
};

/// How `read_board` takes a drawing.
struct DrawingOptions {
  std::string cells{};  ///< The characters that are cells; empty lets the drawing decide.
  std::function<void(const Message&)> on_note{};
  bool spaced = false;  ///< With `cells`: blanks or commas stand between the cells.
};

/// Whether `text` is written like a size, even a wrong one, and so is no file name.
bool looks_like_size(std::string_view text);

/// A whole rectangle from `8`, `6x10` or `2^40`.
Board parse_board(std::string_view size);

/// A board drawn one line a row: `.` is a cell, and `#` or a space is none.
Board read_board(Input& drawing, const DrawingOptions& options = {});

/// From `ROW,COL`.
Cell parse_cell(std::string_view text);

/// From `TOP,LEFT,HEIGHT,WIDTH`.
Window parse_window(std::string_view text);

}  // namespace qipan
