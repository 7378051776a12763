// Tiling problems in the input formats of other solvers.
#pragma once

#include <string_view>

#include "qipan/tile.hpp"

namespace qipan {

/// Exact cover for Knuth's DLX programs, or DIMACS for SAT solvers.
enum class ExportFormat { Dlx, Cnf };

/// Writes the board, the pieces, their turns and copies, and whether cells may stay bare.
Outcome export_problem(const TileProblem& problem, ExportFormat format, Output& output,
                       const Limits& limits = {});

}  // namespace qipan
