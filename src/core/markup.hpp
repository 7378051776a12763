// Users' text inside SVG and HTML.
#pragma once

#include <string>
#include <string_view>

#include "core/utf8.hpp"

namespace qipan {

/// Safe between tags and in a quoted attribute, and valid XML whatever the bytes.
inline std::string as_markup(std::string_view text) {
  const std::string valid = printable(text);
  std::string markup;
  for (const std::string_view character : characters(valid)) {
    if (character.find_first_of("<>&\"") == 0) {
      markup += "&#" + std::to_string(character.front()) + ';';
    } else {
      markup += character == "\xEF\xBF\xBE" || character == "\xEF\xBF\xBF" ? "\uFFFD" : character;
    }
  }
  return markup;
}

}  // namespace qipan
