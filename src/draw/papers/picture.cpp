// The charts of all rooms on one page that is as large as they need.

#include <cmath>

#include "draw/papers/chart.hpp"
#include "draw/pdf_canvas.hpp"
#include "draw/svg_canvas.hpp"
#include "messages/papers.hpp"

namespace qipan::draw {
namespace {

constexpr double kSpacing = 24;

struct Panel {
  Chart chart;
  Extent slot{};
  Box box{};
};

Panel panel_of(const RoomPaper& paper, Language language) {
  constexpr double kGrowth = 1.5;
  constexpr double kLeastWidth = 360;
  constexpr double kLongest = 20000;
  Panel panel{Chart(paper, language)};
  const Extent least = panel.chart.least_slot(panel.chart.fullest());
  const Box& slots = panel.chart.whole().slots;
  const double growth = std::min(
      kGrowth, kLongest / std::max(slots.width * least.width, slots.height * least.height));
  panel.slot = {least.width * growth, std::max(least.height, 0.6 * least.width) * growth};
  panel.box.width = std::max(kLeastWidth, slots.width * panel.slot.width);
  panel.box.height =
      kHeadingHeight + Chart::kFrontHeight + slots.height * panel.slot.height + Chart::kKeyHeight;
  return panel;
}

// In rows, so that the page comes out about square. Returns its size.
Extent arrange(std::vector<Panel>& panels) {
  double area = 0;
  for (const Panel& panel : panels) area += panel.box.width * panel.box.height;
  const double widest = 1.4 * std::sqrt(area);
  Extent page{kSpacing, kSpacing};
  Canvas::Point next{kSpacing, kSpacing};
  for (Panel& panel : panels) {
    if (next.x > kSpacing && next.x + panel.box.width > widest)
      next = {kSpacing, page.height + kSpacing};
    panel.box.left = next.x;
    panel.box.top = next.y;
    page.width = std::max(page.width, next.x + panel.box.width + kSpacing);
    page.height = std::max(page.height, next.y + panel.box.height + kSpacing);
    next.x += panel.box.width + 2 * kSpacing;
  }
  return page;
}

void draw_charts(const Papers& papers, Format format, Canvas& canvas, const Budget& budget) {
  std::vector<Panel> panels;
  for (const RoomPaper& paper : papers.rooms) {
    budget.poll();
    panels.push_back(panel_of(paper, papers.language));
  }
  const Extent page = arrange(panels);
  if (format == Format::Png) {
    constexpr double kBytesPerPixel = 4;
    const double pixels = page.width * page.height * std::pow(PdfCanvas::kPixelsPerPoint, 2);
    budget.require_memory(
        static_cast<std::uint64_t>(kBytesPerPixel * std::min(pixels, PdfCanvas::kMaxPixels)));
  }
  canvas.begin_page(page.width, page.height);
  for (std::size_t room = 0; room < panels.size(); ++room) {
    const Chart& chart = panels[room].chart;
    Box area = panels[room].box;
    draw_heading(canvas, area, papers.rooms[room].room->name,
                 msg::paper_chart().in(papers.language), chart.figures());
    area.top += kHeadingHeight;
    chart.draw(canvas, chart.whole(), area, panels[room].slot, chart.fullest(), budget);
  }
}

}  // namespace

Message paint_charts(const Papers& papers, Format format, Output& output, const Budget& budget) {
  const std::string title = msg::paper_title().in(papers.language);
  if (format == Format::Svg) {
    SvgCanvas canvas(output, title);
    draw_charts(papers, format, canvas, budget);
    canvas.finish();
    return {};
  }
  PdfCanvas canvas(output, title, PdfCanvas::Medium::Png);
  draw_charts(papers, format, canvas, budget);
  return canvas.finish();
}

}  // namespace qipan::draw
