// The adapter for libpng: an indexed image, a scan line at a time.
#pragma once

#include "draw/palette.hpp"
#include "qipan/stream.hpp"

namespace qipan::draw {

class PngEncoder {
 public:
  PngEncoder(Output& output, int width, int height, std::span<const Rgb> palette,
             std::string title);
  PngEncoder(const PngEncoder&) = delete;
  PngEncoder& operator=(const PngEncoder&) = delete;
  ~PngEncoder();

  void write_line(const std::uint8_t* pixels);
  void finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace qipan::draw
