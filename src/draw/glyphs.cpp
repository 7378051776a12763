// Digits, a few signs and a cross, drawn as pen strokes, so that PNG needs no font on the machine.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "draw/canvas.hpp"
#include "draw/frame.hpp"
#include "draw/raster.hpp"

namespace qipan::draw {
namespace {

using Point = Canvas::Point;
using Stroke = std::vector<Point>;

// Degrees run clockwise from the right.
Stroke arc(Point centre, Point radius, double from, double to) {
  constexpr int kSteps = 16;
  Stroke points;
  for (int step = 0; step <= kSteps; ++step) {
    const double angle = (from + (to - from) * step / kSteps) * std::numbers::pi / 180;
    points.push_back(
        {centre.x + radius.x * std::cos(angle), centre.y + radius.y * std::sin(angle)});
  }
  return points;
}

Stroke joined(Stroke first, const Stroke& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

constexpr std::string_view kCharacters = "0123456789-.G(n)";

// Each is one stroke within 6 x 10.
std::array<Stroke, kCharacters.size()> character_strokes() {
  const Stroke six =
      joined(arc({4.6, 6.9}, {4.2, 6.9}, 273, 180), arc({3, 6.9}, {2.6, 3.1}, 180, 540));
  Stroke nine = six;
  for (Point& point : nine) point = {6 - point.x, 10 - point.y};
  return {arc({3, 5}, {2.6, 5}, 0, 360),
          {{1.2, 1.8}, {3.6, 0}, {3.6, 10}},
          joined(arc({3, 2.7}, {2.5, 2.7}, 190, 390), {{0.4, 10}, {5.7, 10}}),
          joined(arc({2.9, 2.4}, {2.4, 2.4}, 200, 450), arc({2.9, 7.4}, {2.7, 2.6}, 270, 520)),
          {{4.5, 10}, {4.5, 0}, {0.2, 7.2}, {6, 7.2}},
          joined({{5.3, 0}, {1.2, 0}}, arc({2.8, 6.8}, {2.8, 3.2}, 225, 510)),
          six,
          {{0.4, 0}, {5.7, 0}, {2.2, 10}},
          joined(arc({3, 2.3}, {2.3, 2.3}, 90, 450), arc({3, 7.3}, {2.7, 2.7}, 270, 630)),
          nine,
          {{1.2, 5.6}, {5.2, 5.6}},
          arc({3, 9.6}, {0.4, 0.4}, 0, 360),
          joined(arc({3.2, 5}, {3.4, 5}, 315, 30), {{6.1, 5.4}, {3.6, 5.4}}),
          arc({6.4, 5}, {3.6, 5.6}, 245, 115),
          joined(joined({{0.8, 3}, {0.8, 10}}, arc({3.1, 5.6}, {2.3, 2.6}, 180, 360)), {{5.4, 10}}),
          arc({-0.4, 5}, {3.6, 5.6}, -65, 65)};
}

double distance_to_segment(Point point, Point from, Point to) {
  const Point along{to.x - from.x, to.y - from.y};
  const Point offset{point.x - from.x, point.y - from.y};
  const double length = along.x * along.x + along.y * along.y;
  const double share =
      length == 0 ? 0 : std::clamp((offset.x * along.x + offset.y * along.y) / length, 0.0, 1.0);
  return std::hypot(offset.x - share * along.x, offset.y - share * along.y);
}

// A pixel's shade falls off over the one pixel at the pen's edge.
Glyph trace(std::initializer_list<Stroke> strokes, int width, int height, double pen) {
  Glyph glyph{width, height, {}};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      double distance = width + height;
      for (const Stroke& stroke : strokes) {
        for (std::size_t i = 1; i < stroke.size(); ++i) {
          distance =
              std::min(distance, distance_to_segment({x + 0.5, y + 0.5}, stroke[i - 1], stroke[i]));
        }
      }
      const double cover = std::clamp(pen / 2 + 0.5 - distance, 0.0, 1.0);
      glyph.shades.push_back(static_cast<std::uint8_t>(std::lround(cover * kFullShade)));
    }
  }
  return glyph;
}

}  // namespace

const Glyph& Font::operator[](char character) {
  const std::size_t index = kCharacters.find(character);
  Glyph& glyph = glyphs_.at(index);
  if (glyph.width > 0) return glyph;
  const int width = digit_advance(height_);
  const double pen = std::max(1.1, height_ / 8.5);
  const double scale = (height_ - pen) / 10;
  static const auto strokes = character_strokes();
  Stroke stroke = strokes.at(index);
  for (Point& point : stroke)
    point = {width / 2.0 + (point.x - 3) * scale, pen / 2 + point.y * scale};
  return glyph = trace({stroke}, width, height_, pen);
}

Glyph cross_glyph(int side, int pen) {
  const double near = 0.3 * side;
  const double far = 0.7 * side;
  return trace({{{near, near}, {far, far}}, {{near, far}, {far, near}}}, side, side, pen);
}

}  // namespace qipan::draw
