// A browser makes the PDF itself as it prints, so a document here is one SVG for each page, one
// after the other. The worker measures the text.

#include "draw/pdf_canvas.hpp"

#include <fmt/format.h>

#include <string>
#include <utility>

#include "browser/host.hpp"
#include "core/markup.hpp"
#include "draw/page_text.hpp"
#include "draw/svg_canvas.hpp"
#include "messages/papers.hpp"

namespace qipan::draw {
namespace {

constexpr std::string_view kFamilies =
    "'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei', Arial, sans-serif";

double width_at_size_one(std::string_view text, bool bold) {
  constexpr double kSize = 100;
  const std::string font = fmt::format("{} {}px {}", bold ? "bold" : "normal", kSize, kFamilies);
  const std::optional<std::string> width = browser::ask_host("measure", font, text);
  return width ? std::stod(*width) / kSize : guess_width(text);
}

struct FittedLine {
  std::string text;
  SetText set;
};

FittedLine fitted_line(std::string_view text, const Canvas::TextStyle& style) {
  const std::string whole = drawable(text);
  const double width = width_at_size_one(whole, style.bold);
  return {whole, shrunk(style, [&](double size) { return size * width; })};
}

std::string path_through(std::span<const Canvas::Point> points) {
  std::string path;
  for (const Canvas::Point& point : points) {
    path += fmt::format("{}{:.2f} {:.2f}", path.empty() ? 'M' : 'L', point.x, point.y);
  }
  return path;
}

std::string path_around(const Canvas::Box& box) {
  return fmt::format("M{:.2f} {:.2f}h{:.2f}v{:.2f}h{:.2f}Z", box.left, box.top, box.width,
                     box.height, -box.width);
}

}  // namespace

class PdfCanvas::State {
 public:
  State(Output& output, std::string_view title) : svg(output, title), output_(output) {}

  void begin_page(double width, double height) {
    end_page();
    has_page_ = true;
    svg.begin_page(width, height);
    output_.write(
        fmt::format("<g font-family=\"{}\" xml:lang=\"zh-Hans\" xml:space=\"preserve\" "
                    "text-rendering=\"geometricPrecision\">\n",
                    kFamilies));
  }

  void end_page() {
    if (!std::exchange(has_page_, false)) return;
    output_.write("</g>\n");
    svg.finish();
  }

  void fill(const std::string& path, Rgb color) {
    output_.write(fmt::format("<path d=\"{}\" fill=\"#{:06x}\"/>\n", path, color));
  }

  void stroke(const std::string& path, const Pen& pen) {
    output_.write(fmt::format(
        "<path d=\"{}\" fill=\"none\" stroke=\"#{:06x}\" stroke-width=\"{}\" opacity=\"{}\" {}/>\n",
        path, pen.color, pen.width, pen.opacity,
        pen.dash > 0 ? fmt::format("stroke-dasharray=\"{}\"", pen.dash)
                     : "stroke-linecap=\"square\""));
  }

  void show(Point start, const FittedLine& line, const TextStyle& style) {
    output_.write(fmt::format(
        "<text x=\"{:.2f}\" y=\"{:.2f}\" font-size=\"{}\" fill=\"#{:06x}\"{}>{}</text>\n", start.x,
        start.y, line.set.size, style.color, style.bold ? " font-weight=\"bold\"" : "",
        as_markup(line.text)));
  }

  SvgCanvas svg;

 private:
  Output& output_;
  bool has_page_ = false;
};

PdfCanvas::PdfCanvas(Output& output, std::string_view title, Medium medium)
    : state_(std::make_unique<State>(output, title)) {
  if (medium == Medium::Png) throw Error(msg::png_needs_library());
}

PdfCanvas::~PdfCanvas() = default;

void PdfCanvas::begin_page(double width, double height) { state_->begin_page(width, height); }

void PdfCanvas::fill(std::span<const Box> boxes, Rgb color) {
  std::string path;
  for (const Box& box : boxes) path += path_around(box);
  state_->fill(path, color);
}

void PdfCanvas::stroke(std::span<const Line> lines, const Pen& pen) {
  std::string path;
  for (const Line& line : lines) path += path_through({{line.from, line.to}});
  state_->stroke(path, pen);
}

void PdfCanvas::stroke_box(const Box& box, const Pen& pen) {
  state_->stroke(path_around(box), pen);
}

void PdfCanvas::tiles(std::span<const Box> boxes, double radius, Rgb fill, const Pen& pen) {
  state_->svg.tiles(boxes, radius, fill, pen);
}

void PdfCanvas::fill_polygon(std::span<const Point> corners, Rgb color) {
  state_->fill(path_through(corners), color);
}

void PdfCanvas::stroke_path(std::span<const Point> points, const Pen& pen) {
  state_->stroke(path_through(points), pen);
}

void PdfCanvas::text(Point anchor, std::string_view text, const TextStyle& style) {
  const FittedLine line = fitted_line(text, style);
  state_->show({anchor.x - line.set.width * share_before(style.align), anchor.y}, line, style);
}

void PdfCanvas::text_in(const Box& box, std::string_view text, TextStyle style) {
  if (box.width <= 0) return;
  style.most_width = box.width;
  const FittedLine line = fitted_line(text, style);
  state_->show(line.set.start_in(box, style), line, style);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the native one has state
double PdfCanvas::text_width(std::string_view text, const TextStyle& style) {
  return fitted_line(text, style).set.width;
}

Message PdfCanvas::finish() {
  state_->end_page();
  return {};
}

}  // namespace qipan::draw
