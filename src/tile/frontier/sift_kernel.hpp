// Makes a move on many records at once, where each is a key of one word and a count of one word.
#pragma once

#include <cstddef>

#include "tile/frontier/step.hpp"

namespace qipan::tiling::frontier {

/// Their keys and counts take 16 KiB, and so stay in the nearest cache.
inline constexpr std::size_t kMostToSift = 1024;

/// Writes what a move with no quota makes of those records that it fits and that then pass its
/// watches, and returns their end. `out` has room for as many records as `in`.
using Sift = Word* (*)(const Step& step, const Move& move, const Word* in, std::size_t count,
                       Word* out);

/// Null without wide vectors.
Sift best_sift();

}  // namespace qipan::tiling::frontier
