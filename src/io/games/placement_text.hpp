// The moves of placement games as text, and whole answers read back.
#pragma once

#include <string>
#include <string_view>

#include "board/answers.hpp"
#include "core/budget.hpp"

namespace qipan::io {

/// A move's text that cannot be read, and the character at fault, from 0.
struct Mistyped {
  Message message;
  std::size_t character;
};

/// Reads cells, with any brackets and a piece's name after them. Throws `Mistyped`.
std::vector<Cell> read_cells(std::string_view text);

/// A transcript or an analysis, as text or JSON. What cannot be read is a `Rejection`.
void read_placement_answer(Input& answer, PlacementClaims& claims, const Budget& budget);

}  // namespace qipan::io
