// PNG, rasterised a row of cells at a time. Each cell draws the lines along its own top and left.

#include <algorithm>

#include "draw/frame.hpp"
#include "draw/painters.hpp"
#include "draw/raster.hpp"

namespace qipan::draw {
namespace {

constexpr int kGridShade = 2;
constexpr int kPaper = Raster::pixel_of(Ink::Paper);
static_assert(Raster::pixel_of(kInkCount) <= 256);

class PngPainter {
 public:
  PngPainter(Scene& scene, Output& output, const std::string& title)
      : scene_(scene), raster_(output, frame_.width, frame_.height, kPaints, title) {}

  void paint(const Budget& budget) {
    const auto rows = static_cast<int>(frame_.area.height);
    paint_column_numbers();
    for (int row = 0; row < rows; ++row) {
      budget.poll({static_cast<std::uint64_t>(row), static_cast<std::uint64_t>(rows)});
      std::ranges::copy(scene_.next_row(), cells_.begin() + 1);
      raster_.start_band(frame_.cell, kPaper);
      for (std::size_t index = 1; index + 1 < cells_.size(); ++index)
        paint_cell(cells_[index], x_of(index));
      paint_lines();
      paint_row_number(row);
      std::swap(above_, cells_);
    }
    std::fill(cells_.begin(), cells_.end(), SceneCell{});
    raster_.start_band(frame_.outline + Frame::kMargin, kPaper);
    paint_lines();
    raster_.finish();
  }

 private:
  int x_of(std::size_t index) const {
    return frame_.left + (static_cast<int>(index) - 1) * frame_.cell;
  }
  int middle() const { return (frame_.cell + frame_.outline) / 2; }

  void paint_column_numbers() {
    raster_.start_band(frame_.top, kPaper);
    for (int col = 0; col < frame_.area.width; ++col) {
      if (!frame_.numbers_column(col)) continue;
      raster_.write(std::to_string(frame_.area.left + col), ruler_font_,
                    frame_.left + col * frame_.cell + middle(), 1, Frame::kMargin, kPaper);
    }
    paint_row_number(0);
  }

  // On small cells a row's number is taller than the row, so its neighbours draw parts of it.
  void paint_row_number(int near_row) {
    const int row = (near_row + frame_.row_step / 2) / frame_.row_step * frame_.row_step;
    const int top = frame_.top + row * frame_.cell + middle() - Frame::kRulerHeight / 2;
    if (top + Frame::kRulerHeight > frame_.top + frame_.area.height * frame_.cell) return;
    raster_.write(std::to_string(frame_.area.top + row), ruler_font_,
                  frame_.left - Frame::kRulerGap, 2, top - raster_.band_top(), kPaper);
  }

  void paint_cell(const SceneCell& cell, int x) {
    const int pixel = Raster::pixel_of(cell.ink);
    raster_.fill(x, 0, frame_.cell, frame_.cell, pixel);
    if (frame_.has_grid_lines() && cell.ink != Ink::Paper) {
      raster_.fill(x, 0, frame_.cell, 1, pixel + kGridShade);
      raster_.fill(x, 0, 1, frame_.cell, pixel + kGridShade);
      if (cell.is_crossed()) raster_.stamp(cross_, x + frame_.outline, frame_.outline, pixel);
    }
    if (frame_.label_height > 0 && cell.has_label()) {
      raster_.write(cell.text(), label_font_, x + middle(), 1, middle() - frame_.label_height / 2,
                    pixel);
    }
  }

  void paint_lines() {
    constexpr int kLine = kPaper + kFullShade;
    const int pen = frame_.outline;
    for (std::size_t index = 1; index < cells_.size(); ++index) {
      const SceneCell& cell = cells_[index];
      const int x = x_of(index);
      if (cell != above_[index]) raster_.fill(x, 0, frame_.cell, pen, kLine);
      if (cell != cells_[index - 1]) raster_.fill(x, 0, pen, frame_.cell, kLine);
      if (cell != above_[index - 1]) raster_.fill(x, 0, pen, pen, kLine);
    }
  }

  Scene& scene_;
  Frame frame_{scene_};
  Raster raster_;
  Font ruler_font_{Frame::kRulerHeight};
  Font label_font_{frame_.label_height};
  Glyph cross_ = cross_glyph(frame_.cell - frame_.outline, frame_.outline);
  // Each has a cell of paper at both ends.
  std::vector<SceneCell> cells_ =
      std::vector<SceneCell>(static_cast<std::size_t>(frame_.area.width) + 2);
  std::vector<SceneCell> above_ = cells_;
};

}  // namespace

void paint_png(Scene& scene, Language language, Output& output, const Budget& budget) {
  PngPainter(scene, output, scene.title.in(language)).paint(budget);
}

}  // namespace qipan::draw
