#include "core/utf8.hpp"

#include <algorithm>
#include <boost/nowide/utf/utf.hpp>

#include "core/unicode.hpp"

namespace qipan {
namespace {

using Utf8 = boost::nowide::utf::utf_traits<char>;

char32_t code_point(std::string_view character) {
  const char* bytes = character.data();
  return character.size() == 1 ? static_cast<unsigned char>(*bytes) : Utf8::decode_valid(bytes);
}

// Line breaks past ASCII, and the marks that turn the direction of all that follows them.
bool rearranges_text(char32_t code) {
  return (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

bool is_invisible(char32_t code) {
  return code == 0xFEFF || code == 0x200B || code == 0x200E || code == 0x200F || code == 0x2060 ||
         (code >= 0x202A && code <= 0x202E) || code == 0xFE0E || code == 0xFE0F;
}

// The ASCII character that `code` stands for, or 0.
char plain_form(char32_t code) {
  if (code >= 0xFF01 && code <= 0xFF5E) return static_cast<char>(code - 0xFEE0);
  switch (code) {
    case 0x00A0:
    case 0x2009:
    case 0x202F:
    case 0x3000:
      return ' ';
    case 0x3001:
      return ',';
    case 0x3002:
      return '.';
    case 0x2013:
    case 0x2212:
      return '-';
    default:
      return 0;
  }
}

}  // namespace

std::string_view first_character(std::string_view text) {
  const char* end = text.data();
  const char32_t code = Utf8::decode(end, end + text.size());
  return boost::nowide::utf::is_valid_codepoint(code) ? std::string_view(text.data(), end)
                                                      : text.substr(0, 1);
}

std::vector<std::string_view> characters(std::string_view text) {
  std::vector<std::string_view> result;
  while (!text.empty()) {
    result.push_back(first_character(text));
    text.remove_prefix(result.back().size());
  }
  return result;
}

std::string printable(std::string_view text) {
  constexpr std::string_view kHex = "0123456789abcdef";
  std::string result;
  for (const std::string_view character : characters(text)) {
    const char32_t code = code_point(character);
    const bool broken = character.size() == 1 && code >= 0x80;
    if (broken || code < 0x20 || (code >= 0x7F && code < 0xA0)) {
      result += {'\\', 'x', kHex[code >> 4], kHex[code & 15]};
    } else if (rearranges_text(code)) {
      result += {'\\', 'u', '2', '0', kHex[code >> 4 & 15], kHex[code & 15]};
    } else {
      result += character;
    }
  }
  return result;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kMostBytes = 48;
  std::size_t length = 0;
  while (length < text.size() && length < kMostBytes) {
    length += first_character(text.substr(length)).size();
  }
  return std::string(text.substr(0, length)) + (length < text.size() ? "..." : "");
}

std::string fold_width(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    text.remove_prefix(character.size());
    if (character.size() == 1) {
      result += character.front();
      continue;
    }
    const char32_t code = code_point(character);
    if (const char plain = plain_form(code); plain != 0) {
      result += plain;
    } else if (!is_invisible(code)) {
      result += character;
    }
  }
  return result;
}

std::string lower_case(std::string_view text, Accents accents) {
  std::string result(text);
  bool needs_tables = false;
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    // U+4000 to U+9FFF are Chinese characters, which have one form each.
    const unsigned byte = static_cast<unsigned char>(c);
    needs_tables = needs_tables || (byte >= 0xC0 && (byte < 0xE4 || byte > 0xE9));
  }
  if (!needs_tables) return result;
  const std::string folded = folded_and_decomposed(result);
  result.clear();
  for (const std::string_view character : characters(folded)) {
    const bool is_accent = character >= "\u0300" && character < "\u0370";
    const bool dots_an_i = character == "\u0307" && result.ends_with('i');
    if (dots_an_i || (is_accent && accents == Accents::Drop)) continue;
    result += character == "ı" ? "i" : character;
  }
  return composed(result);
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  while (true) {
    const std::size_t end = text.find_first_of(separators);
    parts.push_back(trim(text.substr(0, end)));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts = split(text, separators);
  std::erase(parts, std::string_view());
  return parts;
}

}  // namespace qipan
