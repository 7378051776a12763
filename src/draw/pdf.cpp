// PDF on one page: the same shapes as the SVG, with a point for each pixel.

#include "core/polling_output.hpp"
#include "core/progress.hpp"
#include "draw/bands.hpp"
#include "draw/painters.hpp"
#include "draw/pdf_canvas.hpp"

namespace qipan::draw {
namespace {

// Cairo keeps a page's shapes until it writes them.
constexpr std::uint64_t kBytesPerCell = 160;
constexpr Rgb kRulerColor = 0x676E76;

Canvas::Point point_at(double x, double y) { return {x, y}; }

void open_page(PdfCanvas& canvas, const Frame& frame, const std::string& title) {
  const Caption caption(frame, title);
  canvas.begin_page(caption.picture_width, caption.picture_height);
  for (const auto& [line, baseline] : caption.lines)
    canvas.text(point_at(frame.left, baseline), line, {.size = Caption::kSize});
  for (const Frame::RulerNumber& ruler : frame.ruler_numbers()) {
    canvas.text(point_at(ruler.x, ruler.baseline), std::to_string(ruler.number),
                {.size = Frame::kRulerHeight / Frame::kDigitHeightPerEm,
                 .color = kRulerColor,
                 .align = ruler.is_centred ? Canvas::Align::Centre : Canvas::Align::Right});
  }
}

void paint_band(PdfCanvas& canvas, const Frame& frame, const Band& band) {
  const double cell = frame.cell;
  const double outline = frame.outline;
  // This many cells from the start of `run`.
  const auto at = [&](const Band::Run& run, double right = 0, double down = 0) {
    return Canvas::Point{frame.left + (run.col + right) * cell,
                         frame.top + (run.row + down) * cell};
  };
  const auto stroke = [&](const Band::Lines& runs, const Canvas::Pen& pen) {
    std::vector<Canvas::Line> lines;
    lines.reserve(runs.across.size() + runs.down.size());
    for (const Band::Run& run : runs.across) lines.push_back({at(run), at(run, run.length, 0)});
    for (const Band::Run& run : runs.down) lines.push_back({at(run), at(run, 0, run.length)});
    canvas.stroke(lines, pen);
  };
  for (std::size_t ink = 0; ink < kInkCount; ++ink) {
    std::vector<Canvas::Box> boxes;
    for (const Band::Run& run : band.fills[ink])
      boxes.push_back({at(run).x, at(run).y, run.length * cell, cell});
    canvas.fill(boxes, kPaints[ink].fill);
  }
  stroke(band.grid, {.opacity = Frame::kGridOpacity});
  stroke(band.outlines, {.width = outline});
  std::vector<Canvas::Line> crosses;
  for (const Band::Run& cross : band.crosses) {
    crosses.push_back({at(cross, 0.3, 0.3), at(cross, 0.7, 0.7)});
    crosses.push_back({at(cross, 0.7, 0.3), at(cross, 0.3, 0.7)});
  }
  canvas.stroke(crosses, {.color = paint_of(Ink::Missing).text, .width = outline});
  for (const auto& [col, row, text] : band.labels) {
    canvas.text(
        point_at(frame.centre_x(col), frame.baseline(row, frame.label_height)), text,
        {.size = frame.label_height / Frame::kDigitHeightPerEm, .align = Canvas::Align::Centre});
  }
}

}  // namespace

Message paint_pdf(Scene& scene, Language language, Output& output, const Budget& budget) {
  budget.require_memory(static_cast<std::uint64_t>(scene.area.area()) * kBytesPerCell);
  const Frame frame(scene);
  const std::string& title = scene.title.in(language);
  // The page is encoded within one call, so its writes are the only chance to stop.
  PollingOutput polling(output, budget);
  PdfCanvas canvas(polling, title);
  open_page(canvas, frame, title);
  for_each_band(scene, frame, Budget(without_progress(budget.remaining())),
                [&](const Band& band) { paint_band(canvas, frame, band); });
  return canvas.finish();
}

}  // namespace qipan::draw
