// What the referees of games call a player.
#pragma once

#include "messages/game.hpp"
#include "qipan/position.hpp"

namespace qipan::check {

inline Message name_of(Player player) {
  return msg::player_names.at(static_cast<std::size_t>(player))();
}

}  // namespace qipan::check
