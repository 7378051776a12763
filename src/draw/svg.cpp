// SVG in bands of rows: one path for each colour, then one for all outlines.
//
// Paths count in cells under a scaling transform, which keeps large pictures small.

#include <fmt/core.h>

#include "core/markup.hpp"
#include "draw/bands.hpp"
#include "draw/painters.hpp"
#include "draw/palette.hpp"

namespace qipan::draw {
namespace {

std::string opening(const Frame& frame, const std::string& title) {
  const Caption caption(frame, title);
  std::string text = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" "
      "viewBox=\"0 0 {0} {1}\" role=\"img\" font-family=\"sans-serif\" fill=\"#{2:06x}\">\n"
      "<title>{3}</title>\n<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n",
      caption.picture_width, caption.picture_height, kOutline, as_markup(title));
  for (const auto& [line, baseline] : caption.lines) {
    text += fmt::format("<text x=\"{}\" y=\"{}\" font-size=\"{}\">{}</text>\n", frame.left,
                        baseline, Caption::kSize, as_markup(line));
  }
  text += fmt::format("<g font-size=\"{:.1f}\" opacity=\".7\" text-anchor=\"middle\">\n",
                      Frame::kRulerHeight / Frame::kDigitHeightPerEm);
  for (const Frame::RulerNumber& ruler : frame.ruler_numbers()) {
    text += fmt::format(R"(<text x="{}" y="{}"{}>{}</text>)", ruler.x, ruler.baseline,
                        ruler.is_centred ? "" : R"( text-anchor="end")", ruler.number);
  }
  return text + "\n</g>\n";
}

std::string path_of(const Band::Lines& lines) {
  std::string path;
  for (const Band::Run& run : lines.across)
    path += fmt::format("M{} {}h{}", run.col, run.row, run.length);
  for (const Band::Run& run : lines.down)
    path += fmt::format("M{} {}v{}", run.col, run.row, run.length);
  return path;
}

std::string text_of(const Band& band, const Frame& frame) {
  std::string text =
      fmt::format("<g transform=\"translate({} {}) scale({})\" shape-rendering=\"crispEdges\">\n",
                  frame.left, frame.top, frame.cell);
  for (std::size_t ink = 0; ink < kInkCount; ++ink) {
    if (band.fills[ink].empty()) continue;
    text += fmt::format(R"(<path fill="#{:06x}" d=")", kPaints[ink].fill);
    for (const Band::Run& run : band.fills[ink]) {
      text += fmt::format("M{0} {1}h{2}v1h-{2}z", run.col, run.row, run.length);
    }
    text += "\"/>\n";
  }
  const auto stroke = [&](const std::string& path, Rgb color, double pixels,
                          std::string_view more) {
    if (path.empty()) return;
    text += fmt::format(
        "<path fill=\"none\" stroke=\"#{:06x}\" stroke-width=\"{:.4f}\" {} d=\"{}\"/>\n", color,
        pixels / frame.cell, more, path);
  };
  std::string crosses;
  for (const Band::Run& cross : band.crosses) {
    crosses += fmt::format("M{}.3 {}.3l.4 .4m0-.4l-.4 .4", cross.col, cross.row);
  }
  stroke(path_of(band.grid), kOutline, 1,
         fmt::format(R"(stroke-opacity="{}")", Frame::kGridOpacity));
  stroke(path_of(band.outlines), kOutline, frame.outline, R"(stroke-linecap="square")");
  stroke(crosses, paint_of(Ink::Missing).text, frame.outline, R"(shape-rendering="auto")");
  text += "</g>\n";
  if (band.labels.empty()) return text;
  text += fmt::format(R"(<g font-size="{:.1f}" text-anchor="middle">)",
                      frame.label_height / Frame::kDigitHeightPerEm);
  for (const Band::Label& label : band.labels) {
    text += fmt::format(R"(<text x="{}" y="{}">{}</text>)", frame.centre_x(label.col),
                        frame.baseline(label.row, frame.label_height), label.text);
  }
  return text + "</g>\n";
}

}  // namespace

void paint_svg(Scene& scene, Language language, Output& output, const Budget& budget) {
  const Frame frame(scene);
  output.write(opening(frame, scene.title.in(language)));
  for_each_band(scene, frame, budget,
                [&](const Band& band) { output.write(text_of(band, frame)); });
  output.write("</svg>\n");
}

}  // namespace qipan::draw
