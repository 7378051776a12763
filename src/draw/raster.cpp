#include "draw/raster.hpp"

#include <algorithm>

namespace qipan::draw {
namespace {

std::vector<Rgb> shaded_palette(std::span<const Paint> paints) {
  std::vector<Rgb> palette;
  for (const Paint& paint : paints) {
    for (Rgb shade = 0; shade <= kFullShade; ++shade) {
      Rgb color = 0;
      for (const int shift : {0, 8, 16}) {
        const Rgb mixed = (paint.fill >> shift & 255) * (kFullShade - shade) +
                          (paint.text >> shift & 255) * shade;
        color |= mixed / kFullShade << shift;
      }
      palette.push_back(color);
    }
  }
  return palette;
}

}  // namespace

Raster::Raster(Output& output, int width, int height, std::span<const Paint> paints,
               const std::string& title)
    : encoder_(output, width, height, shaded_palette(paints), title), width_(width) {}

void Raster::start_band(int lines, int pixel) {
  for (int y = 0; y < band_lines_; ++y) encoder_.write_line(at(0, y));
  band_top_ += std::exchange(band_lines_, lines);
  band_.assign(static_cast<std::size_t>(std::ptrdiff_t{lines} * width_),
               static_cast<std::uint8_t>(pixel));
}

void Raster::fill(int left, int top, int width, int height, int pixel) {
  for (int y = top; y < top + height; ++y)
    std::fill_n(at(left, y), width, static_cast<std::uint8_t>(pixel));
}

void Raster::stamp(const Glyph& glyph, int left, int top, int pixel) {
  auto shade = glyph.shades.begin();
  for (int y = top; y < top + glyph.height; ++y) {
    for (int x = left; x < left + glyph.width; ++x, ++shade) {
      const bool is_inside = y >= 0 && y < band_lines_ && x >= 0 && x < width_;
      if (*shade > 0 && is_inside) *at(x, y) = static_cast<std::uint8_t>(pixel + *shade);
    }
  }
}

void Raster::write(std::string_view text, Font& font, int anchor, int halves, int top, int pixel) {
  const int advance = font['0'].width;
  int left = anchor - static_cast<int>(text.size()) * advance * halves / 2;
  for (const char character : text)
    stamp(font[character], std::exchange(left, left + advance), top, pixel);
}

void Raster::finish() {
  start_band(0, 0);
  encoder_.finish();
}

}  // namespace qipan::draw
