// Answers about tilings in JSON.
#pragma once

#include "board/answers.hpp"
#include "io/answers/grid_scanner.hpp"
#include "io/text/text_reader.hpp"

namespace qipan::io {

/// One object, or a listing of several. The reader stands at the opening brace.
void read_cover_json(TextReader& reader, GridScanner& grid, CoverClaims& claims,
                     const Budget& budget);

}  // namespace qipan::io
