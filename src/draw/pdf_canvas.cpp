#include "draw/pdf_canvas.hpp"

#include <algorithm>
#include <cmath>
#include <exception>
#include <numbers>
#include <string>

#include "core/utf8.hpp"
#include "draw/page_text.hpp"
#include "draw/pdf_library.hpp"
#include "messages/papers.hpp"
#include "messages/pdf.hpp"

#ifdef __SANITIZE_ADDRESS__
// Fontconfig links its caches by offsets, which look like leaks, and Cairo 1.16 loses a small array
// of its own as it writes a page.
extern "C" const char* __lsan_default_suppressions() {
  return "leak:libfontconfig\nleak:libcairo\n";
}
#endif

namespace qipan::draw {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{1} << 14;

const PdfLibrary& loaded_library(PdfCanvas::Medium medium) {
  static const PdfLibrary loaded;
  if (!loaded.library) {
    throw Error(medium == PdfCanvas::Medium::Pdf ? msg::pdf_library_absent()
                                                 : msg::png_needs_library());
  }
  return loaded;
}

template <class Object, class Argument = Object>
using Owned = std::unique_ptr<Object, void (*)(Argument*)>;

}  // namespace

class PdfCanvas::State {
 public:
  State(Output& output, const std::string& title, Medium medium)
      : lib(loaded_library(medium)), output_(output), is_png_(medium == Medium::Png) {
    lib.cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
    lib.cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATOR, "qipan");
    // An empty date is left out, and with it the only bytes that differ from run to run.
    lib.cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");

    // Paper has no pixels to snap to, and so widths stay in proportion to the size.
    const Owned<cairo_font_options_t> options(lib.cairo_font_options_create(),
                                              lib.cairo_font_options_destroy);
    lib.cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    lib.cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    if (is_png_) lib.cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    lib.pango_cairo_context_set_font_options(context_.get(), options.get());
    lib.pango_context_set_round_glyph_positions(context_.get(), 0);
    // Left to the locale, Han characters could take their Japanese forms.
    lib.pango_context_set_language(context_.get(), lib.pango_language_from_string("zh-cn"));
    lib.pango_layout_set_single_paragraph_mode(layout_.get(), 1);
  }
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  // Cairo writes out a surface as it destroys it.
  ~State() { is_abandoned_ = true; }

  cairo_t* cairo() const { return cairo_.get(); }

  void begin_page(double width, double height) {
    if (is_png_) return begin_image(width, height);
    if (std::exchange(has_page_, true)) lib.cairo_show_page(cairo());
    const double scale = std::min(1.0, kMaxPageSide / std::max(width, height));
    lib.cairo_pdf_surface_set_size(surface_.get(), width * scale, height * scale);
    lib.cairo_identity_matrix(cairo());
    lib.cairo_scale(cairo(), scale, scale);
    require_success();
  }

  void trace(std::span<const Point> points) const {
    for (const Point& point : points) lib.cairo_line_to(cairo(), point.x, point.y);
  }

  void trace_tile(const Box& box, double radius) const {
    constexpr double kQuarter = std::numbers::pi / 2;
    const double left = box.left + radius;
    const double right = box.left + box.width - radius;
    const double top = box.top + radius;
    const double bottom = box.top + box.height - radius;
    lib.cairo_new_sub_path(cairo());
    double angle = 0;
    for (const Point centre : {Point{right, bottom}, {left, bottom}, {left, top}, {right, top}}) {
      lib.cairo_arc(cairo(), centre.x, centre.y, radius, angle, angle + kQuarter);
      angle += kQuarter;
    }
    lib.cairo_close_path(cairo());
  }

  void fill_and_stroke(Rgb color, const Pen& pen) const {
    use_color(color, 1);
    lib.cairo_fill_preserve(cairo());
    stroke(pen);
  }

  void fill(Rgb color) const {
    use_color(color, 1);
    lib.cairo_fill(cairo());
  }

  void stroke(const Pen& pen) const {
    const bool is_dashed = pen.dash > 0;
    use_color(pen.color, pen.opacity);
    lib.cairo_set_line_width(cairo(), pen.width);
    lib.cairo_set_line_cap(cairo(), is_dashed ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_SQUARE);
    lib.cairo_set_dash(cairo(), &pen.dash, is_dashed ? 1 : 0, 0);
    lib.cairo_stroke(cairo());
  }

  SetText set_text(std::string_view text, const TextStyle& style) {
    lib.pango_layout_set_text(layout_.get(), drawable(text).c_str(), -1);
    const SetText set = shrunk(style, [&](double size) { return width_at(size, style.bold); });
    if (remark_.empty() && lib.pango_layout_get_unknown_glyphs_count(layout_.get()) > 0) {
      remark_ = msg::pdf_lacks_font(excerpt(text));
    }
    return set;
  }

  void show_text(Point start, Rgb color) const {
    use_color(color, 1);
    lib.cairo_move_to(cairo(), start.x, start.y);
    lib.pango_cairo_show_layout_line(cairo(), lib.pango_layout_get_line_readonly(layout_.get(), 0));
    lib.cairo_new_path(cairo());
  }

  Message finish() {
    if (has_page_) lib.cairo_show_page(cairo());
    if (is_png_)
      require_success(lib.cairo_surface_write_to_png_stream(surface_.get(), on_bytes, this));
    require_success();
    lib.cairo_surface_finish(surface_.get());
    require_success();
    output_.write(pending_);
    return remark_;
  }

  const PdfLibrary& lib;

 private:
  // Cairo is C, so an exception waits in `failure_` until the call returns.
  static cairo_status_t on_bytes(void* closure, const unsigned char* bytes,
                                 unsigned count) noexcept {
    State& state = *static_cast<State*>(closure);
    if (state.is_abandoned_ || state.failure_) return CAIRO_STATUS_WRITE_ERROR;
    try {
      state.pending_.append(reinterpret_cast<const char*>(bytes), count);
      if (state.pending_.size() >= kBufferBytes) {
        state.output_.write(state.pending_);
        state.pending_.clear();
      }
      return CAIRO_STATUS_SUCCESS;
    } catch (...) {
      state.failure_ = std::current_exception();
      return CAIRO_STATUS_WRITE_ERROR;
    }
  }

  // The size of an image is not known sooner, so it takes the place of the unused document.
  void begin_image(double width, double height) {
    constexpr double kLongestSide = 32000;
    const double scale = std::min({kPixelsPerPoint, kLongestSide / std::max(width, height),
                                   std::sqrt(kMaxPixels / (width * height))});
    is_abandoned_ = true;
    cairo_.reset();
    surface_.reset(lib.cairo_image_surface_create(CAIRO_FORMAT_RGB24,
                                                  static_cast<int>(std::ceil(width * scale)),
                                                  static_cast<int>(std::ceil(height * scale))));
    is_abandoned_ = false;
    cairo_.reset(lib.cairo_create(surface_.get()));
    use_color(0xFFFFFF, 1);
    lib.cairo_paint(cairo());
    lib.cairo_scale(cairo(), scale, scale);
    require_success();
  }

  void require_success(cairo_status_t last_call = CAIRO_STATUS_SUCCESS) const {
    if (failure_) std::rethrow_exception(failure_);
    for (const cairo_status_t status :
         {last_call, lib.cairo_status(cairo()), lib.cairo_surface_status(surface_.get())}) {
      if (status != CAIRO_STATUS_SUCCESS) {
        throw Error(msg::pdf_failed(lib.cairo_status_to_string(status)));
      }
    }
  }

  void use_color(Rgb color, double opacity) const {
    const auto part = [&](int shift) { return (color >> shift & 255) / 255.0; };
    lib.cairo_set_source_rgba(cairo(), part(16), part(8), part(0), opacity);
  }

  double width_at(double size, bool bold) {
    lib.pango_font_description_set_absolute_size(font_.get(), size * PANGO_SCALE);
    lib.pango_font_description_set_weight(font_.get(),
                                          bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    lib.pango_layout_set_font_description(layout_.get(), font_.get());
    int width = 0;
    lib.pango_layout_get_size(layout_.get(), &width, nullptr);
    return static_cast<double>(width) / PANGO_SCALE;
  }

  // What `on_bytes` uses comes before the surface, and so outlives it.
  Output& output_;
  bool is_png_;
  std::string pending_;
  std::exception_ptr failure_;
  bool is_abandoned_ = false;
  bool has_page_ = false;
  Message remark_;
  Owned<cairo_surface_t> surface_{
      lib.cairo_pdf_surface_create_for_stream(on_bytes, this, kMaxPageSide, kMaxPageSide),
      lib.cairo_surface_destroy};
  Owned<cairo_t> cairo_{lib.cairo_create(surface_.get()), lib.cairo_destroy};
  Owned<PangoContext, void> context_{
      lib.pango_font_map_create_context(lib.pango_cairo_font_map_get_default()),
      lib.g_object_unref};
  Owned<PangoLayout, void> layout_{lib.pango_layout_new(context_.get()), lib.g_object_unref};
  Owned<PangoFontDescription> font_{
      lib.pango_font_description_from_string("sans-serif,Noto Sans CJK SC"),
      lib.pango_font_description_free};
};

PdfCanvas::PdfCanvas(Output& output, std::string_view title, Medium medium)
    : state_(std::make_unique<State>(output, drawable(title), medium)) {}

PdfCanvas::~PdfCanvas() = default;

void PdfCanvas::begin_page(double width, double height) { state_->begin_page(width, height); }

void PdfCanvas::fill(std::span<const Box> boxes, Rgb color) {
  for (const Box& box : boxes) {
    state_->lib.cairo_rectangle(state_->cairo(), box.left, box.top, box.width, box.height);
  }
  state_->fill(color);
}

void PdfCanvas::stroke(std::span<const Line> lines, const Pen& pen) {
  for (const Line& line : lines) {
    state_->lib.cairo_move_to(state_->cairo(), line.from.x, line.from.y);
    state_->lib.cairo_line_to(state_->cairo(), line.to.x, line.to.y);
  }
  state_->stroke(pen);
}

void PdfCanvas::stroke_box(const Box& box, const Pen& pen) {
  state_->lib.cairo_rectangle(state_->cairo(), box.left, box.top, box.width, box.height);
  state_->stroke(pen);
}

void PdfCanvas::tiles(std::span<const Box> boxes, double radius, Rgb fill, const Pen& pen) {
  for (const Box& box : boxes) {
    state_->trace_tile(box, std::min({radius, box.width / 2, box.height / 2}));
    state_->fill_and_stroke(fill, pen);
  }
}

void PdfCanvas::fill_polygon(std::span<const Point> corners, Rgb color) {
  state_->trace(corners);
  state_->fill(color);
}

void PdfCanvas::stroke_path(std::span<const Point> points, const Pen& pen) {
  state_->trace(points);
  if (points.size() > 2 && points.front().x == points.back().x &&
      points.front().y == points.back().y) {
    state_->lib.cairo_close_path(state_->cairo());
  }
  state_->stroke(pen);
}

void PdfCanvas::text(Point anchor, std::string_view text, const TextStyle& style) {
  const double width = state_->set_text(text, style).width;
  state_->show_text({anchor.x - width * share_before(style.align), anchor.y}, style.color);
}

void PdfCanvas::text_in(const Box& box, std::string_view text, TextStyle style) {
  if (box.width <= 0) return;
  style.most_width = box.width;
  const SetText set = state_->set_text(text, style);
  state_->show_text(set.start_in(box, style), style.color);
}

double PdfCanvas::text_width(std::string_view text, const TextStyle& style) {
  return state_->set_text(text, style).width;
}

Message PdfCanvas::finish() { return state_->finish(); }

}  // namespace qipan::draw
