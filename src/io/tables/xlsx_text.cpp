#include "io/tables/xlsx_text.hpp"

#include <charconv>
#include <optional>

namespace qipan::io {
namespace {

constexpr std::size_t kEscapeBytes = 7;

std::optional<unsigned> escaped_code(std::string_view text) {
  if (text.size() < kEscapeBytes || !text.starts_with("_x") || text[6] != '_') return std::nullopt;
  unsigned code = 0;
  if (std::from_chars(&text[2], &text[6], code, 16).ptr != &text[6]) return std::nullopt;
  return code;
}

void append_utf8(std::string& text, unsigned code) {
  if (code == 0 || (code >= 0xD800 && code <= 0xDFFF)) code = 0xFFFD;
  if (code >= 0x800) text += static_cast<char>(0xE0 | code >> 12);
  if (code >= 0x80) text += static_cast<char>((code >= 0x800 ? 0x80 : 0xC0) | (code >> 6 & 0x3F));
  text += static_cast<char>(code >= 0x80 ? 0x80 | (code & 0x3F) : code);
}

}  // namespace

bool starts_with_escape(std::string_view text) { return escaped_code(text).has_value(); }

std::string plain_text(std::string_view stored) {
  std::string text;
  for (bool after_return = false; !stored.empty();) {
    const std::optional<unsigned> code = escaped_code(stored);
    const unsigned next = code.value_or(static_cast<unsigned char>(stored.front()));
    if (next == '\r' || next == '\n') {
      if (next == '\r' || !after_return) text += '\n';
    } else if (code) {
      append_utf8(text, *code);
    } else {
      text += stored.front();
    }
    after_return = next == '\r';
    stored.remove_prefix(code ? kEscapeBytes : 1);
  }
  return text;
}

}  // namespace qipan::io
