// Which encoding a file's first bytes past ASCII are in.
//
// UTF-8 if nearly all are valid in it; else GB18030, Big5 or Shift JIS if they pair up as common
// characters of one of those; else Windows-1252.
#pragma once

#include <cstddef>
#include <string_view>

namespace qipan::io {

struct EncodingGuess {
  std::string_view name{};
  bool is_doubtful = false;  ///< Nothing fitted, and `name` only takes any bytes.
};

/// Unless `is_whole`, the last character may be cut short.
EncodingGuess guess_encoding(std::string_view bytes, bool is_whole);

/// The characters past ASCII, if the bytes are taken for UTF-8.
struct Utf8Tally {
  std::size_t valid = 0;
  std::size_t long_ones = 0;  ///< Of three bytes or more, which are hardly ever an accident.
  std::size_t broken = 0;
};

Utf8Tally tally_utf8(std::string_view bytes, bool is_whole);

}  // namespace qipan::io
