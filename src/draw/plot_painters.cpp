#include <fmt/core.h>

#include <algorithm>

#include "draw/plot.hpp"
#include "draw/raster.hpp"

namespace qipan::draw {
namespace {

constexpr int kLabelGap = 4;
constexpr int kTitleBaseline = Plot::kTop - 14;
constexpr int kRowBaseline = Plot::kBottom + Plot::kTickLength + kLabelGap + Plot::kDigitHeight;
constexpr int kValueEdge = Plot::kLeft - Plot::kTickLength - kLabelGap;

// The grid, over it the axes with their ticks, and the marks.
template <class Fill>
void draw_shapes(const Plot& plot, Fill fill) {
  for (const Plot::Tick& tick : plot.row_ticks) {
    fill(tick.place, Plot::kTop, 1, Plot::kBottom - Plot::kTop, Plot::kGrid);
    fill(tick.place, Plot::kBottom, 1, Plot::kTickLength, kOutline);
  }
  for (const Plot::Tick& tick : plot.value_ticks) {
    fill(Plot::kLeft, tick.place, Plot::kRight - Plot::kLeft, 1, Plot::kGrid);
    fill(Plot::kLeft - Plot::kTickLength, tick.place, Plot::kTickLength, 1, kOutline);
  }
  fill(Plot::kLeft, Plot::kTop, 1, Plot::kBottom - Plot::kTop, kOutline);
  fill(Plot::kLeft, Plot::kBottom, Plot::kRight - Plot::kLeft, 1, kOutline);
  for (const Plot::Mark& mark : plot.marks) {
    fill(mark.x, mark.y, mark.width, mark.height, Plot::kShades.at(mark.shade));
  }
}

template <class Write>
void draw_labels(const Plot& plot, std::string_view title, Write write) {
  write(title, (Plot::kLeft + Plot::kRight) / 2, 1, kTitleBaseline);
  write("G(n)", Plot::kLeft, 1, kTitleBaseline + kLabelGap);
  write("n", Plot::kRight + 2 * kLabelGap, 0, Plot::kBottom + kLabelGap);
  for (const Plot::Tick& tick : plot.row_ticks) {
    write(std::to_string(tick.number), tick.place, 1, kRowBaseline);
  }
  for (const Plot::Tick& tick : plot.value_ticks) {
    write(std::to_string(tick.number), kValueEdge, 2, tick.place + Plot::kDigitHeight / 2 + 1);
  }
}

}  // namespace

void paint_svg(const Plot& plot, const std::string& title, Output& output) {
  constexpr std::array<std::string_view, 3> kAnchors{"start", "middle", "end"};
  // A title is made of our own words and digits, and so needs no escapes.
  std::string text = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} "
      "{1}\" role=\"img\" font-family=\"sans-serif\" font-size=\"14\" fill=\"#{2:06x}\">\n"
      "<title>{3}</title>\n<path fill=\"#fff\" d=\"M0 0h{0}v{1}H0z",
      Plot::kWidth, Plot::kHeight, kOutline, title);
  Rgb current = 0xFFFFFF;
  const auto fill = [&](int x, int y, int width, int height, Rgb color) {
    if (std::exchange(current, color) != color) {
      text += fmt::format("\"/>\n<path fill=\"#{:06x}\" d=\"", color);
    }
    text += fmt::format("M{} {}h{}v{}h-{}z", x, y, width, height, width);
  };
  draw_shapes(plot, fill);
  text += "\"/>\n";
  draw_labels(plot, title, [&](std::string_view label, int x, int halves, int baseline) {
    text += fmt::format("<text x=\"{}\" y=\"{}\" text-anchor=\"{}\">{}</text>\n", x, baseline,
                        kAnchors.at(static_cast<std::size_t>(halves)), label);
  });
  output.write(text + "</svg>\n");
}

void paint_png(const Plot& plot, const std::string& code, const std::string& title,
               Output& output) {
  std::vector<Paint> paints{paint_of(Ink::Paper), {kOutline}, {Plot::kGrid}};
  for (const Rgb shade : Plot::kShades) paints.push_back({shade});
  Raster raster(output, Plot::kWidth, Plot::kHeight, paints, title);
  raster.start_band(Plot::kHeight, 0);
  draw_shapes(plot, [&](int x, int y, int width, int height, Rgb color) {
    const auto paint = std::find_if(paints.begin(), paints.end(),
                                    [&](const Paint& next) { return next.fill == color; });
    raster.fill(x, y, width, height, Raster::pixel_of(paint - paints.begin()));
  });
  Font font(Plot::kDigitHeight);
  draw_labels(plot, code, [&](std::string_view label, int x, int halves, int baseline) {
    raster.write(label, font, x, halves, baseline - Plot::kDigitHeight, 0);
  });
  raster.finish();
}

}  // namespace qipan::draw
