#include "draw/png_encoder.hpp"

#include <png.h>

#include <csetjmp>
#include <new>

#include "core/held_exception.hpp"
#include "core/shared_library.hpp"
#include "messages/common.hpp"

#define LIBPNG(function) QIPAN_LOADED(Png, png_##function)

namespace qipan::draw {

// libpng reports errors by `longjmp`.
struct PngEncoder::State {
  explicit State(Output& target)
      : output(target),
        png(LIBPNG(create_write_struct)(PNG_LIBPNG_VER_STRING, this, on_error, nullptr)),
        info(LIBPNG(create_info_struct)(png)) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() { destroy(&png, &info); }

  static State& of(png_structp png) { return *static_cast<State*>(LIBPNG(get_error_ptr)(png)); }

  static void on_error(png_structp png, png_const_charp cause) {
    of(png).failure.attempt([&] { throw Error(msg::png_failed(cause)); });
    std::longjmp(of(png).escape, 1);
  }

  static void on_bytes(png_structp png, png_bytep bytes, std::size_t count) {
    of(png).failure.attempt([&] {
      of(png).output.write({reinterpret_cast<const char*>(bytes), count});
    });
  }

  // `calls` may hold nothing that needs a destructor.
  template <class Calls>
  void run(Calls calls) {
    if (setjmp(escape) == 0) calls();
    failure.rethrow();
  }

  decltype(&png_destroy_write_struct) destroy = LIBPNG(destroy_write_struct);
  Output& output;
  HeldException failure;
  std::jmp_buf escape{};
  png_structp png;
  png_infop info;
};

PngEncoder::PngEncoder(Output& output, int width, int height, std::span<const Rgb> palette,
                       std::string title)
    : state_(std::make_unique<State>(output)) {
  constexpr std::int64_t kManyPixels = std::int64_t{1} << 24;
  if (state_->info == nullptr) throw std::bad_alloc();
  std::vector<png_color> colors;
  for (const Rgb color : palette) {
    colors.push_back({static_cast<png_byte>(color >> 16), static_cast<png_byte>(color >> 8),
                      static_cast<png_byte>(color)});
  }
  std::string key = "Title";
  png_text text{};
  text.compression = PNG_ITXT_COMPRESSION_NONE;
  text.key = key.data();
  text.text = title.data();

  png_structp png = state_->png;
  png_infop info = state_->info;
  state_->run([&] {
    LIBPNG(set_write_fn)(png, nullptr, State::on_bytes, [](png_structp) {});
    LIBPNG(set_IHDR)
    (png, info, static_cast<png_uint_32>(width), static_cast<png_uint_32>(height), 8,
     PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
     PNG_FILTER_TYPE_DEFAULT);
    LIBPNG(set_PLTE)(png, info, colors.data(), static_cast<int>(colors.size()));
    LIBPNG(set_text)(png, info, &text, 1);
    // Most lines repeat the one above, which deflate alone cannot see past 32 KB.
    LIBPNG(set_filter)(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    LIBPNG(set_compression_level)(png, std::int64_t{width} * height > kManyPixels ? 2 : 6);
    LIBPNG(write_info)(png, info);
  });
}

PngEncoder::~PngEncoder() = default;

void PngEncoder::write_line(const std::uint8_t* pixels) {
  state_->run([&] { LIBPNG(write_row)(state_->png, pixels); });
}

void PngEncoder::finish() {
  state_->run([&] { LIBPNG(write_end)(state_->png, nullptr); });
}

}  // namespace qipan::draw
