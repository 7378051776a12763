// Answers in JSON. The reader stands at the opening brace.
#pragma once

#include "io/answers/grid_scanner.hpp"

namespace qipan::io {

/// One object, or a listing of several.
void read_cover_json(TextReader& reader, GridScanner& grid, CoverClaims& claims,
                     const Budget& budget);

void read_game_json(TextReader& reader, GameClaims& claims);

}  // namespace qipan::io
