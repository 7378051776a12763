// Turns answers, as qipan or a person writes them, into claims for the referee. What cannot be read
// is a `Rejection`; what is past a size limit is an `Error`.
#pragma once

#include "board/answers.hpp"
#include "core/budget.hpp"

namespace qipan::io {

void read_cover(Input& answer, LabelNames& names, CoverClaims& claims, const Budget& budget);

void read_game(Input& answer, GameClaims& claims, const Budget& budget);

}  // namespace qipan::io
