// The cover's inner loop: one row of block patterns, each plus its base number.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace qipan::tiling {

/// Blocks of this level are copied from patterns, whose lines then fill whole vectors.
inline constexpr int kPatternLevel = 6;
inline constexpr std::size_t kPatternSide = std::size_t{1} << kPatternLevel;
/// One with its gap in each corner, in the order of `Quadrant`, and one for the missing cell.
inline constexpr std::size_t kPatternCount = 5;

/// A block, as a pattern and what to add to it.
template <class Value>
struct Stamp {
  Value base = 0;
  Value gap_number = 0;
  std::uint32_t pattern = 0;
};

/// Writes `kPatternSide` numbers for each stamp. `lines` has the same row of each pattern in turn.
void stamp_whole_blocks(std::span<const Stamp<std::uint32_t>> stamps, const std::uint32_t* lines,
                        std::uint32_t* out);

}  // namespace qipan::tiling
