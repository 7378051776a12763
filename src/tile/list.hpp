// Every tiling, one at a time.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "qipan/tile.hpp"

namespace qipan::tiling {

/// Text for tilings, which other threads may make in place of visits.
struct ListText {
  std::function<void(const TileResult&, std::string&)> append{};  ///< On any thread.
  std::function<void(std::string_view)> take{};                   ///< On the calling thread.
};

/// As `for_each_tiling`. The result holds no tiling, but has the proof if there is none.
TileResult list_tilings(const TileProblem& problem,
                        const std::function<void(const TileResult&)>& visit, const Limits& limits,
                        const ListText& text = {});

}  // namespace qipan::tiling
