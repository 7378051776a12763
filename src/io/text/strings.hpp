// What every reader needs: plain questions about a text, and errors that name a place in a file.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/utf8.hpp"
#include "messages/common.hpp"

namespace qipan::io {

inline constexpr std::size_t kAbsent = std::string_view::npos;
inline constexpr std::string_view kDigits = "0123456789";

inline bool is_past_ascii(char c) { return (c & 0x80) != 0; }
inline bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }

inline bool contains(std::string_view text, char c) { return text.find(c) != kAbsent; }
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != kAbsent;
}
inline bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }
inline bool has_any(std::string_view text, std::string_view bytes) {
  return text.find_first_of(bytes) != kAbsent;
}
/// True of an empty text.
inline bool has_only(std::string_view text, std::string_view bytes) {
  return text.find_first_not_of(bytes) == kAbsent;
}

inline bool is_ascii(std::string_view bytes) {
  unsigned char all = 0;
  for (const char byte : bytes) all |= static_cast<unsigned char>(byte);
  return all < 0x80;
}

/// Whether `key` is among `keys`, which are parted by spaces.
inline bool is_one_of(std::string_view key, std::string_view keys) {
  if (key.empty() || key.find(' ') != kAbsent) return false;
  for (std::size_t at = keys.find(key); at != kAbsent; at = keys.find(key, at + 1)) {
    const std::size_t end = at + key.size();
    if ((at == 0 || keys[at - 1] == ' ') && (end == keys.size() || keys[end] == ' ')) return true;
  }
  return false;
}

/// Without any of `bytes` at its end.
inline std::string_view trim_end(std::string_view text, std::string_view bytes) {
  return text.substr(0, text.find_last_not_of(bytes) + 1);
}

/// Takes the first line off `text`, and returns it without its end.
inline std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

[[noreturn]] inline void fail(std::string_view file, const Message& cause) {
  throw Error(msg::about(file, cause));
}
/// `line` counts from 1.
template <std::integral Line>
[[noreturn]] void fail(std::string_view file, Line line, const Message& cause) {
  throw Error(msg::at_line(file, line, cause));
}

}  // namespace qipan::io
