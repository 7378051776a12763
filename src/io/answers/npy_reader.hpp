// Covers saved by NumPy, or by `--format npy`.
#pragma once

#include <string_view>

#include "board/answers.hpp"
#include "core/budget.hpp"

namespace qipan::io {

/// `input` stands just past the magic bytes.
void read_cover_npy(Input& input, LabelNames& names, CoverClaims& claims, const Budget& budget);

}  // namespace qipan::io
