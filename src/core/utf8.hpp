// Small helpers for UTF-8 text.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace qipan {

inline bool is_digit(int c) { return c >= '0' && c <= '9'; }
inline bool is_letter(int c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
/// False of an empty text.
inline bool is_all_digits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

/// The first character of a non-empty text. A byte that starts none is returned alone.
std::string_view first_character(std::string_view text);
std::vector<std::string_view> characters(std::string_view text);

/// `text` with control characters and broken bytes spelled out, so that it cannot drive a terminal.
std::string printable(std::string_view text);

/// The start of `text`, short enough to quote in a message.
std::string excerpt(std::string_view text);

/// Full-width forms and wide spaces become ASCII, and invisible marks go.
std::string fold_width(std::string_view text);

enum class Accents { Keep, Drop };

/// For comparing: texts that differ only in case, in any script, or in whether their accents are
/// stored apart, give the same. `ß` is `ss`, and the Turkish `İ` and `ı` are `i`.
std::string lower_case(std::string_view text, Accents accents = Accents::Keep);

std::string_view trim(std::string_view text);

/// The trimmed parts between any of the ASCII `separators`, empty ones included.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// The same without the empty ones.
std::vector<std::string_view> words(std::string_view text, std::string_view separators);

}  // namespace qipan
