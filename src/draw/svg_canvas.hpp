// One page of a `Canvas` as SVG. The viewer picks the font, so widths are generous guesses.
#pragma once

#include "draw/canvas.hpp"
#include "qipan/stream.hpp"

namespace qipan::draw {

/// About how wide `text` is at size 1.
double guess_width(std::string_view text);

class SvgCanvas final : public Canvas {
 public:
  SvgCanvas(Output& output, std::string_view title) : output_(output), title_(title) {}

  void begin_page(double width, double height) override;
  void tiles(std::span<const Box> boxes, double radius, Rgb fill, const Pen& pen) override;
  void text_in(const Box& box, std::string_view text, TextStyle style) override;
  void finish();

 private:
  Output& output_;
  std::string title_;
};

}  // namespace qipan::draw
