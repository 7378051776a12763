// The forms of an answer that have a file to themselves.
#pragma once

#include "io/answers/grid_scanner.hpp"

namespace qipan::io {

/// In JSON, the reader stands at the opening brace. This reads one object, or a listing of several.
void read_cover_json(TextReader& reader, GridScanner& grid, CoverClaims& claims,
                     const Budget& budget);
void read_game_json(TextReader& reader, GameClaims& claims);

/// Saved by NumPy, or by `--format npy`. `input` stands just past the magic bytes.
void read_cover_npy(Input& input, LabelNames& names, CoverClaims& claims, const Budget& budget);

/// The line of `--summary`.
std::optional<CoverFigures> summary_in(std::string_view text, std::uint64_t line);

/// A line of `--steps`.
std::optional<ClaimedPiece> step_in(std::string_view text, GridScanner& grid);

/// The cells written as `3,4` or `(3, 4)`, after any label. None if other figures follow the first,
/// so a grid's `3,4,4,5` has none.
std::vector<Cell> cells_in(std::string_view text);

/// All the rest of an answer whose next line says "impossible" in its first `claim_size` bytes.
ClaimedProof read_proof_text(TextReader& reader, std::size_t claim_size, const Budget& budget);

/// Rejects what names no player.
Player player_in(std::string_view text, std::uint64_t line);

}  // namespace qipan::io
