// The moves of placement games as text.
#pragma once

#include <string>
#include <string_view>

#include "board/answers.hpp"

namespace qipan::io {

/// A move's text that cannot be read, and the character at fault, from 0.
struct Mistyped {
  Message message;
  std::size_t character;
};

/// Reads cells, with any brackets and a piece's name after them. Throws `Mistyped`.
ClaimedMove read_placement(std::string_view text);

}  // namespace qipan::io
