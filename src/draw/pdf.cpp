// PDF on one page: the same shapes as the SVG, with a point for each pixel.

#include <vector>

#include "core/polling_output.hpp"
#include "core/progress.hpp"
#include "draw/bands.hpp"
#include "draw/caption.hpp"
#include "draw/painters.hpp"
#include "draw/pdf_canvas.hpp"

namespace qipan::draw {
namespace {

// Cairo keeps a page's shapes until it writes them.
constexpr std::uint64_t kBytesPerCell = 160;
constexpr Rgb kRulerColor = 0x676E76;

class PdfPainter {
 public:
  PdfPainter(const Frame& frame, PdfCanvas& canvas) : frame_(frame), canvas_(canvas) {}

  void open(const std::string& title) {
    const Caption caption(frame_, title);
    canvas_.begin_page(caption.picture_width, caption.picture_height);
    for (std::size_t line = 0; line < caption.lines.size(); ++line) {
      write(frame_.left, caption.baseline(line), caption.lines[line], {.size = Caption::kSize});
    }
    for (const Frame::RulerNumber& ruler : frame_.ruler_numbers()) {
      write(ruler.x, ruler.baseline, std::to_string(ruler.number),
            {.size = Frame::kRulerHeight / Frame::kDigitHeightPerEm,
             .color = kRulerColor,
             .align = ruler.is_centred ? PdfCanvas::Align::Centre : PdfCanvas::Align::Right});
    }
  }

  void paint(const Band& band) {
    for (std::size_t ink = 0; ink < kInkCount; ++ink) fill(band.fills[ink], kPaints[ink].fill);
    const double outline = frame_.outline;
    canvas_.stroke(lines_of(band.grid), {.opacity = Frame::kGridOpacity});
    canvas_.stroke(lines_of(band.outlines), {.width = outline});
    std::vector<PdfCanvas::Line> crosses;
    for (const Band::Run& cell : band.crosses) {
      crosses.push_back({at(cell, 0.3, 0.3), at(cell, 0.7, 0.7)});
      crosses.push_back({at(cell, 0.7, 0.3), at(cell, 0.3, 0.7)});
    }
    canvas_.stroke(crosses, {.color = paint_of(Ink::Missing).text, .width = outline});
    for (const Band::Label& label : band.labels) {
      write(frame_.centre_x(label.col), frame_.baseline(label.row, frame_.label_height), label.text,
            {.size = frame_.label_height / Frame::kDigitHeightPerEm,
             .align = PdfCanvas::Align::Centre});
    }
  }

 private:
  // This many cells from the start of `run`.
  PdfCanvas::Point at(const Band::Run& run, double right = 0, double down = 0) const {
    return {frame_.left + (run.col + right) * frame_.cell,
            frame_.top + (run.row + down) * frame_.cell};
  }

  void fill(const std::vector<Band::Run>& runs, Rgb color) {
    const double cell = frame_.cell;
    std::vector<PdfCanvas::Box> boxes;
    boxes.reserve(runs.size());
    for (const Band::Run& run : runs)
      boxes.push_back({at(run).x, at(run).y, run.length * cell, cell});
    canvas_.fill(boxes, color);
  }

  std::vector<PdfCanvas::Line> lines_of(const Band::Lines& runs) const {
    std::vector<PdfCanvas::Line> lines;
    lines.reserve(runs.across.size() + runs.down.size());
    for (const Band::Run& run : runs.across) lines.push_back({at(run), at(run, run.length, 0)});
    for (const Band::Run& run : runs.down) lines.push_back({at(run), at(run, 0, run.length)});
    return lines;
  }

  void write(int x, int baseline, const std::string& text, const PdfCanvas::TextStyle& style) {
    canvas_.text({static_cast<double>(x), static_cast<double>(baseline)}, text, style);
  }

  const Frame& frame_;
  PdfCanvas& canvas_;
};

}  // namespace

Message paint_pdf(Scene& scene, Language language, Output& output, const Budget& budget) {
  budget.require_memory(static_cast<std::uint64_t>(scene.area().area()) * kBytesPerCell);
  const Frame frame(scene);
  const std::string& title = scene.title().in(language);
  // The page is encoded within one call, so its writes are the only chance to stop.
  PollingOutput polling(output, budget);
  PdfCanvas canvas(polling, title);
  PdfPainter painter(frame, canvas);
  painter.open(title);
  for_each_band(scene, frame, Budget(without_progress(budget.remaining())),
                [&](const Band& band) { painter.paint(band); });
  return canvas.finish();
}

}  // namespace qipan::draw
