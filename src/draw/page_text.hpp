// Fitting a line of text on a page, whatever measures and draws it.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "draw/canvas.hpp"

namespace qipan::draw {

/// With control characters and broken bytes spelled out, and cut past 1000 characters.
std::string drawable(std::string_view text);

/// How much of a text's width lies to the left of its anchor.
double share_before(Canvas::Align align);

struct SetText {
  double size = 0;
  double width = 0;

  /// The left end of the baseline, for text that is centred in the height of `box`.
  Canvas::Point start_in(const Canvas::Box& box, const Canvas::TextStyle& style) const {
    return {box.left + (box.width - width) * share_before(style.align),
            box.top + (box.height + size * Canvas::kCapitalHeight) / 2};
  }
};

/// At the largest size that fits. `width_at` is last asked for that size.
SetText shrunk(const Canvas::TextStyle& style, const std::function<double(double)>& width_at);

}  // namespace qipan::draw
