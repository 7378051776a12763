// Judges the words that come with "impossible": the reason, and the hint.
#pragma once

#include <optional>
#include <vector>

#include "board/answers.hpp"
#include "check/tile/proofs/obstacles.hpp"

namespace qipan::check {

/// What the referee has verified of the proof, for the words to be held against.
struct Evidence {
  std::vector<Cell> pocket{};   ///< No choice of pieces fills it. Each list is in reading order.
  std::vector<Cell> blocked{};  ///< No pieces lie on all of these.
  std::optional<Weighing> coloring{};
  std::size_t marked = 0;  ///< Cells of the colouring.
};

/// For a board that is known to have no tiling.
void check_reasons(const TileRules& rules, const ClaimedProof& proof, const Evidence& evidence,
                   Claims& claims, Budget& budget);

}  // namespace qipan::check
