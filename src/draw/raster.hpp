// A PNG that is painted a band of lines at a time, from the top.
//
// A pixel is a paint and one of sixteen shades between its fill and its text colour, which gives
// smooth digits in one byte.
#pragma once

#include "draw/png_encoder.hpp"

namespace qipan::draw {

inline constexpr std::uint8_t kFullShade = 15;

struct Glyph {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> shades;  ///< Row by row, from 0 to `kFullShade`.
};

/// The digits, and the characters of `-.G(n)`.
class Font {
 public:
  explicit Font(int height) : height_(height) {}

  /// It is `digit_advance(height)` wide, and is traced when first asked for.
  const Glyph& operator[](char character);

 private:
  int height_;
  std::array<Glyph, 16> glyphs_;
};

Glyph cross_glyph(int side, int pen);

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
