// Where things go in a picture, in pixels. SVG, PDF and PNG share it, and so look alike.
#pragma once

#include "draw/scene.hpp"

namespace qipan::draw {

/// A digit of `height` advances this far.
constexpr int digit_advance(int height) { return (height * 4 + 2) / 5; }

struct Frame {
  static constexpr int kRulerHeight = 9;  ///< Of the digits of row and column numbers.
  static constexpr int kRulerGap = 7;
  static constexpr int kMargin = 14;
  static constexpr double kDigitHeightPerEm = 0.72;
  static constexpr double kGridOpacity = 0.13;

  explicit Frame(const Scene& scene);

  bool has_grid_lines() const { return cell >= 10; }

  /// Rows and columns count from the area's corner. A column's number is centred above it.
  bool numbers_column(int col) const {
    return col % column_step == 0 && left + col * cell + (cell + column_number_width) / 2 < width;
  }
  int centre_x(int col) const { return left + col * cell + cell / 2; }
  int baseline(int row, int digit_height) const {
    return top + row * cell + (cell + digit_height) / 2;
  }

  struct RulerNumber {
    int x = 0;
    int baseline = 0;
    std::int64_t number = 0;
    bool is_centred = true;  ///< Or else it ends at `x`.
  };
  std::vector<RulerNumber> ruler_numbers() const;

  Window area;
  int cell = 0;
  int outline = 0;
  int label_height = 0;  ///< 0 when labels do not fit.
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  int row_step = 1;
  int column_step = 1;
  int column_number_width = 0;
};

/// A picture's title, for the formats that have fonts. Its lines lie below the board, are about as
/// wide, and start at its left edge.
struct Caption {
  static constexpr int kSize = 14;
  static constexpr int kLineHeight = 19;

  Caption(const Frame& frame, std::string_view title);

  std::vector<std::pair<std::string, int>> lines;  ///< Each with its baseline.
  int picture_width = 0;
  int picture_height = 0;
};

}  // namespace qipan::draw
