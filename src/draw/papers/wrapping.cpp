// Breaking text into lines, and shrinking it until they fit.

#include "core/text_width.hpp"
#include "core/utf8.hpp"
#include "draw/papers/style.hpp"
#include "draw/svg_canvas.hpp"

namespace qipan::draw {
namespace {

// How many bytes of `text` go on its first line.
std::size_t first_line(std::string_view text, double width) {
  std::size_t last_break = 0;
  std::size_t fitting = first_character(text).size();
  double taken = 0;
  bool follows_break = false;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view character = first_character(text.substr(at));
    const bool is_han = is_wide(character);
    if (follows_break || is_han) last_break = at;
    taken += guess_width(character);
    if (taken > width && character != " " && last_break > 0) return last_break;
    if (taken > 2 * width && at > 0) return fitting;
    follows_break = is_han || character == " " || character == "-";
    at += character.size();
    if (taken <= width) fitting = at;
  }
  return text.size();
}

}  // namespace

bool fits_one_line(std::string_view text, double width) {
  constexpr double kMostSqueeze = 1.4;  // of guessed widths, which are generous
  // No byte is wider than 1, which spares most texts the measuring.
  return static_cast<double>(text.size()) <= kMostSqueeze * width ||
         guess_width(text) <= kMostSqueeze * width;
}

std::vector<std::string_view> wrapped(std::string_view text, double width) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, first_line(text, width));
    text.remove_prefix(line.size());
    lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
  }
  return lines;
}

void draw_wrapped(Canvas& canvas, const Box& box, std::string_view text, Canvas::TextStyle style) {
  constexpr double kStep = 0.5;  // each new size is a font to load
  if (text.empty()) return;
  if (fits_one_line(text, box.width / style.size)) return canvas.text_in(box, text, style);
  std::vector<std::string_view> lines = wrapped(text, box.width / style.size);
  const auto height = [&] { return static_cast<double>(lines.size()) * kLeading * style.size; };
  while (lines.size() > 1 && height() > box.height && style.size > kStep) {
    style.size -= kStep;
    lines = wrapped(text, box.width / style.size);
  }
  Box line{box.left, box.top + (box.height - height()) / 2, box.width, kLeading * style.size};
  for (const std::string_view words : lines) {
    canvas.text_in(line, words, style);
    line.top += line.height;
  }
}

}  // namespace qipan::draw
