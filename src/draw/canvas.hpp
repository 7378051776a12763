// What a chart of a room is drawn with, whatever the format. Lengths are in points, from a page's
// top-left corner.
#pragma once

#include "draw/palette.hpp"

namespace qipan::draw {

class Canvas {
 public:
  struct Point {
    double x = 0;
    double y = 0;
  };
  struct Line {
    Point from;
    Point to;
  };
  struct Box {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;
  };
  struct Pen {
    Rgb color = kOutline;
    double width = 1;
    double opacity = 1;
    double dash = 0;  ///< The length of each dash and space; 0 for a solid line.
  };
  enum class Align { Left, Centre, Right };
  struct TextStyle {
    double size = 10;
    Rgb color = kOutline;
    bool bold = false;
    Align align = Align::Left;
  };

  /// Of a digit or a capital, as a share of the text's size.
  static constexpr double kCapitalHeight = 0.72;

  virtual ~Canvas() = default;

  /// Comes before any drawing.
  virtual void begin_page(double width, double height) = 0;
  /// Boxes with round corners, filled and then outlined.
  virtual void tiles(std::span<const Box> boxes, double radius, Rgb fill, const Pen& pen) = 0;
  /// One line of plain text, never markup, centred in the height of `box`. If it is wider, it
  /// shrinks, and is never cut.
  virtual void text_in(const Box& box, std::string_view text, TextStyle style) = 0;
};

}  // namespace qipan::draw
