// A part of a cover that repeats one small block, numbered block by block in reading order.
//
// A row of it is a stored run of blocks plus a base number, over and over: one add for each cell.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "qipan/board.hpp"

namespace qipan::tiling {

class Patch {
 public:
  /// `block` has rows of `block_width` numbers, and goes into `bounds` a whole number of times.
  /// `laid` pieces come before this patch's. A 0 in the block reads as `laid`.
  Patch(const Window& bounds, std::span<const std::uint32_t> block, std::int64_t block_width,
        Number laid);

  /// How many pieces lie in this patch and before it.
  Number end() const { return laid_before(bounds_.height / block_height_, 0); }

  /// 0 if no piece of the patch shows in `part`.
  Number largest(const Window& part) const;

  /// Fills the places of `part`, which `numbers` holds row by row, that are in the patch.
  template <class Value>
  void read(const Window& part, std::span<Value> numbers) const;

 private:
  /// The places of `part` in the patch, from the patch's corner. A side is below 1 if none is.
  Window overlap(const Window& part) const;
  Number laid_before(std::int64_t block_row, std::int64_t block_col) const;
  const std::uint32_t* run_at(std::int64_t line, std::int64_t col) const {
    return &runs_[static_cast<std::size_t>(line * run_width_ + col)];
  }

  Window bounds_;
  std::int64_t block_height_;
  std::int64_t block_width_;
  std::uint32_t block_pieces_;
  Number laid_;
  std::int64_t run_width_;
  std::vector<std::uint32_t> runs_;  // one for each line of the block
};

template <class Value>
void Patch::read(const Window& part, std::span<Value> numbers) const {
  const Window seen = overlap(part);
  if (seen.height <= 0 || seen.width <= 0) return;
  const std::int64_t first_skip = seen.left % block_width_;
  const auto run_pieces = static_cast<Value>(run_width_ / block_width_) * block_pieces_;
  const auto band_pieces = static_cast<Value>(bounds_.width / block_width_) * block_pieces_;
  auto laid = static_cast<Value>(laid_before(seen.top / block_height_, seen.left / block_width_));
  std::int64_t line = seen.top % block_height_;

  for (std::int64_t row = seen.top; row < seen.bottom(); ++row) {
    Value* out = numbers.data() + (bounds_.top + row - part.top) * part.width +
                 (bounds_.left + seen.left - part.left);
    Value base = laid;
    for (std::int64_t rest = seen.width, skip = first_skip; rest > 0; skip = 0) {
      const std::int64_t count = std::min(run_width_ - skip, rest);
      const std::uint32_t* const run = run_at(line, skip);
      for (std::int64_t i = 0; i < count; ++i) out[i] = base + run[i];
      out += count;
      rest -= count;
      base += run_pieces;
    }
    if (++line == block_height_) {
      line = 0;
      laid += band_pieces;
    }
  }
}

/// Each cell's piece, row by row: numbered from 1 in reading order, with 0 on the missing cell.
/// The rectangle must have a cover.
std::vector<std::uint32_t> small_cover(std::int64_t rows, std::int64_t cols,
                                       std::optional<Cell> missing);

}  // namespace qipan::tiling
