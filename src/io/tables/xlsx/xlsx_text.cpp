// Text as a workbook stores it.

#include <fmt/core.h>

#include <boost/nowide/utf/utf.hpp>
#include <charconv>
#include <iterator>

#include "core/utf8.hpp"
#include "io/tables/xlsx/archive.hpp"

namespace qipan::io {
namespace {

constexpr std::size_t kEscapeBytes = 7;

std::optional<unsigned> escaped_code(std::string_view text) {
  if (text.size() < kEscapeBytes || !text.starts_with("_x") || text[6] != '_') return std::nullopt;
  unsigned code = 0;
  if (std::from_chars(&text[2], &text[6], code, 16).ptr != &text[6]) return std::nullopt;
  return code;
}

}  // namespace

std::string stored_text(std::string_view text) {
  std::string xml;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    const auto byte = static_cast<unsigned char>(character.front());
    if (byte == '<' || byte == '>' || byte == '&' || byte == '"') {
      xml += fmt::format("&#{};", byte);
    } else if ((byte < ' ' && byte != '\n' && byte != '\t') || escaped_code(text)) {
      xml += fmt::format("_x{:04X}_", byte);
    } else if (character == "\xEF\xBF\xBE" || character == "\xEF\xBF\xBF") {
      xml += character.back() == '\xBE' ? "_xFFFE_" : "_xFFFF_";
    } else {
      xml += byte >= 0x80 && character.size() == 1 ? "\uFFFD" : character;
    }
    text.remove_prefix(character.size());
  }
  return xml;
}

std::string plain_text(std::string_view stored) {
  namespace utf = boost::nowide::utf;
  std::string text;
  for (bool after_return = false; !stored.empty();) {
    const std::optional<unsigned> code = escaped_code(stored);
    const unsigned next = code.value_or(static_cast<unsigned char>(stored.front()));
    if (next == '\r' || next == '\n') {
      if (next == '\r' || !after_return) text += '\n';
    } else if (code) {
      const bool is_character = *code != 0 && utf::is_valid_codepoint(*code);
      utf::utf_traits<char>::encode(is_character ? *code : 0xFFFD, std::back_inserter(text));
    } else {
      text += stored.front();
    }
    after_return = next == '\r';
    stored.remove_prefix(code ? kEscapeBytes : 1);
  }
  return text;
}

}  // namespace qipan::io
