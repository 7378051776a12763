// A PNG that is painted a band of lines at a time, from the top.
//
// A pixel is a paint and one of sixteen shades between its fill and its text colour, which gives
// smooth digits in one byte.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "draw/glyphs.hpp"
#include "draw/png_encoder.hpp"

namespace qipan::draw {

class Raster {
 public:
  /// The plain fill of the paint with this index. Adding a shade leads to its text colour.
  template <class Index>
  static constexpr int pixel_of(Index paint) {
    return static_cast<int>(paint) * (kFullShade + 1);
  }

  /// Takes at most sixteen paints.
  Raster(Output& output, int width, int height, std::span<const Paint> paints,
         const std::string& title);

  /// Writes the band before. In the calls below, `top` counts from the top of this one.
  void start_band(int lines, int pixel);
  int band_top() const { return band_top_; }

  void fill(int left, int top, int width, int height, int pixel);
  /// These two are clipped to the band, so what spans two bands is stamped in both.
  void stamp(const Glyph& glyph, int left, int top, int pixel);
  /// `halves` of the text lie to the left of `anchor`.
  void write(std::string_view text, Font& font, int anchor, int halves, int top, int pixel);

  void finish();

 private:
  std::uint8_t* at(int x, int y) { return band_.data() + std::ptrdiff_t{y} * width_ + x; }

  PngEncoder encoder_;
  int width_;
  int band_top_ = 0;
  int band_lines_ = 0;
  std::vector<std::uint8_t> band_;
};

}  // namespace qipan::draw
