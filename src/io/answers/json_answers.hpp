// Answers in JSON. The reader stands at the opening brace.
#pragma once

#include "board/answers.hpp"
#include "io/answers/grid_scanner.hpp"
#include "io/text/text_reader.hpp"

namespace qipan::io {

/// One object, or a listing of several.
void read_cover_json(TextReader& reader, GridScanner& grid, CoverClaims& claims,
                     const Budget& budget);
/// Returns a remark, as `read_layout` does.
Message read_layout_json(TextReader& reader, LayoutClaims& claims);
void read_game_json(TextReader& reader, GameClaims& claims);

}  // namespace qipan::io
