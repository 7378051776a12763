#include "draw/page_text.hpp"

#include <algorithm>
#include <cmath>

#include "core/utf8.hpp"

namespace qipan::draw {
namespace {

constexpr std::size_t kMostCharacters = 1000;

// U+FDD0 to U+FDEF and the last two of each plane: valid UTF-8, but Cairo refuses them.
bool is_noncharacter(std::string_view character) {
  if (character >= "\xEF\xB7\x90" && character <= "\xEF\xB7\xAF") return true;
  if (!character.ends_with("\xBF\xBE") && !character.ends_with("\xBF\xBF")) return false;
  return (character[character.size() - 3] & 0xF) == 0xF;
}

}  // namespace

std::string drawable(std::string_view text) {
  const std::string valid = printable(text);
  std::string_view rest = valid;
  std::string result;
  for (std::size_t count = 0; !rest.empty(); ++count) {
    if (count == kMostCharacters) return result + "…";
    const std::string_view character = first_character(rest);
    result += is_noncharacter(character) ? "\uFFFD" : character;
    rest.remove_prefix(character.size());
  }
  return result;
}

double share_before(Canvas::Align align) {
  if (align == Canvas::Align::Left) return 0;
  return align == Canvas::Align::Centre ? 0.5 : 1;
}

SetText shrunk(const Canvas::TextStyle& style, const std::function<double(double)>& width_at) {
  // Each size is a font of its own to load, so shrinking takes few of them.
  constexpr double kSizeStep = 0.25;
  SetText set{style.size, width_at(style.size)};
  while (style.most_width > 0 && set.width > style.most_width && set.size > kSizeStep) {
    const double fitting = set.size * style.most_width / set.width;
    set.size = std::max(kSizeStep, (std::ceil(fitting / kSizeStep) - 1) * kSizeStep);
    set.width = width_at(set.size);
  }
  return set;
}

}  // namespace qipan::draw
