// The sentences that `tile` writes in text, read back.
#pragma once

#include <optional>
#include <string_view>

#include "board/answers.hpp"
#include "io/answers/grid_scanner.hpp"
#include "io/text/text_reader.hpp"

namespace qipan::io {

/// The line of `--summary`.
std::optional<CoverFigures> summary_in(std::string_view text, std::uint64_t line);

/// A line of `--steps`.
std::optional<ClaimedPiece> step_in(std::string_view text, GridScanner& grid);

/// The cells written as `3,4` or `(3, 4)`, after any label. None if other figures follow the first,
/// so a grid's `3,4,4,5` has none.
std::vector<Cell> cells_in(std::string_view text);

/// All the rest of an answer whose next line says "impossible" in its first `claim_size` bytes.
ClaimedProof read_proof_text(TextReader& reader, std::size_t claim_size, const Budget& budget);

}  // namespace qipan::io
