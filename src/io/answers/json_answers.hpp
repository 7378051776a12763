// Answers in JSON. The reader stands at the opening brace.
#pragma once

#include "board/answers.hpp"
#include "io/answers/grid_scanner.hpp"
#include "io/text/text_reader.hpp"

namespace qipan::io {

/// Returns a remark, as `read_layout` does.
Message read_layout_json(TextReader& reader, LayoutClaims& claims);

}  // namespace qipan::io
