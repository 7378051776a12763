// Fits and aligns a line of text on a page, whatever measures and draws it.

#include <algorithm>
#include <cmath>

#include "core/utf8.hpp"
#include "draw/pdf_canvas.hpp"

namespace qipan::draw {
namespace {

constexpr std::size_t kMostCharacters = 1000;

// U+FDD0 to U+FDEF and the last two of each plane: valid UTF-8, but Cairo refuses them.
bool is_noncharacter(std::string_view character) {
  if (character >= "\xEF\xB7\x90" && character <= "\xEF\xB7\xAF") return true;
  if (!character.ends_with("\xBF\xBE") && !character.ends_with("\xBF\xBF")) return false;
  return (character[character.size() - 3] & 0xF) == 0xF;
}

double share_before(Canvas::Align align) {
  return align == Canvas::Align::Left ? 0 : align == Canvas::Align::Centre ? 0.5 : 1;
}

}  // namespace

std::string PdfCanvas::drawable(std::string_view text) {
  const std::string valid = printable(text);
  std::string result;
  for (std::size_t count = 0; const std::string_view character : characters(valid)) {
    if (count++ == kMostCharacters) return result + "…";
    result += is_noncharacter(character) ? "\uFFFD" : character;
  }
  return result;
}

double PdfCanvas::text_width(std::string_view text, const TextStyle& style) {
  take_text(drawable(text), style.bold);
  return width_at(style.size);
}

void PdfCanvas::text(Point anchor, std::string_view text, const TextStyle& style) {
  show_text({anchor.x - text_width(text, style) * share_before(style.align), anchor.y},
            style.color);
}

void PdfCanvas::text_in(const Box& box, std::string_view text, TextStyle style) {
  // Each size is a font of its own to load, so shrinking takes few of them.
  constexpr double kSizeStep = 0.25;
  if (box.width <= 0) return;
  double width = text_width(text, style);
  while (width > box.width && style.size > kSizeStep) {
    const double fitting = style.size * box.width / width;
    style.size = std::max(kSizeStep, (std::ceil(fitting / kSizeStep) - 1) * kSizeStep);
    width = width_at(style.size);
  }
  show_text({box.left + (box.width - width) * share_before(style.align),
             box.top + (box.height + style.size * kCapitalHeight) / 2},
            style.color);
}

}  // namespace qipan::draw
