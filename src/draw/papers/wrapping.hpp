// Text that is too long for one line. Nothing on paper is ever cut: it wraps, and then shrinks.
#pragma once

#include <string_view>
#include <vector>

#include "draw/canvas.hpp"

namespace qipan::draw {

/// From one baseline to the next, as a share of the size.
inline constexpr double kLeading = 1.15;

/// Whether `text` stays on a line that is `width` wide at size 1, if need be a little smaller.
bool fits_one_line(std::string_view text, double width);

/// Lines of about `width` at size 1, broken after a blank or a hyphen, or between Han characters.
/// A word is broken only if it would take two lines by itself.
std::vector<std::string_view> wrapped(std::string_view text, double width);

/// At the largest size, up to that of `style`, at which the lines fit in `box`.
void draw_wrapped(Canvas& canvas, const Canvas::Box& box, std::string_view text,
                  Canvas::TextStyle style);

}  // namespace qipan::draw
