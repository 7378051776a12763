// Which rules a row game may have, and the words for a move that breaks them.
#pragma once

#include <cstdint>

#include "messages/game.hpp"
#include "qipan/game.hpp"

namespace qipan {

inline bool is_kayles(const OctalGame& game) { return game == OctalGame{}; }

/// Kayles in normal play, in rows.
inline bool is_plain(const GameRules& rules, const Position& position) {
  return is_kayles(rules.game) && !rules.misere && !position.is_ring();
}

/// Throws `Error` unless the game is a code without padding, or Treblecross.
inline void require_playable(const OctalGame& game) {
  require_valid(game);
  if (game.padding != 0 && game != OctalGame{{0, 0, 0, 7}, 2})
    throw Error(msg::padding_unplayable());
}

/// For a number of stones that no move takes; 0 is a split.
inline Message count_refusal(const OctalGame& game, std::uint64_t stones) {
  if (stones == 0) return msg::split_not_allowed();
  if (game.padding > 0) return msg::one_mark_only(stones);
  return is_kayles(game) ? msg::wrong_stone_count(stones) : msg::count_not_allowed(stones);
}

/// For a move that may not leave `parts` (0, 1 or 2) runs.
inline Message place_refusal(std::uint64_t stones, std::uint64_t parts, bool in_closed_ring) {
  if (stones == 0) return msg::ring_not_split();
  if (in_closed_ring && parts > 0) return msg::ring_not_opened(stones);
  return msg::not_from_there.at(static_cast<std::size_t>(parts))(stones);
}

}  // namespace qipan
