// The mirror strategy, as a proof in normal play.
//
// If a half turn or a reflection keeps the position, and no move meets its own image, then the
// image of each move is free and restores the symmetry, so the second player moves last. A limited
// kind that is its own image needs an even number of copies. O(placements) time.
#pragma once

#include <optional>
#include <span>

#include "game/placement/position.hpp"

namespace qipan::placement {

enum class Mirror { HalfTurn, Reflection };

/// A symmetry by which the player to move loses.
std::optional<Mirror> losing_mirror(const Puzzle& position, Budget& budget);

struct MirrorMove {
  Placement move;
  Mirror mirror;
};

/// A move that leaves such a position. It is sought under the symmetries of each of `frames`:
/// the position itself, or earlier ones of the game.
std::optional<MirrorMove> mirror_move(const Puzzle& position, std::span<const Puzzle> frames,
                                      Budget& budget);

}  // namespace qipan::placement
