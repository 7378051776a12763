// Digits, a few signs and a cross, drawn as pen strokes, so that PNG needs no font on the machine.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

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

}  // namespace qipan::draw
