// What the referee's kernels share.
//
// This folder is C++14 with the standard library alone, so that judges can compile it. Kernels
// return fault codes, and leave the wording to their callers.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <unordered_map>
#include <vector>

namespace referee {

struct Spot {
  std::int64_t row;
  std::int64_t col;
};

inline bool operator==(Spot a, Spot b) { return a.row == b.row && a.col == b.col; }
inline bool operator<(Spot a, Spot b) { return a.row != b.row ? a.row < b.row : a.col < b.col; }

using SpotTest = std::function<bool(Spot)>;

enum class Code {
  None,
  Bare,
  CoversMissing,
  TooSmall,
  TooLarge,
  NotAnL,
  NumberReused,
  NoSuchRow,
  NoSuchStone,
  StoneGone,
  StoneCount,
  NotNeighbours,
  GameOver,
  NotFromThere,
};

struct Finding {
  Code code = Code::None;
  std::vector<Spot> spots{};
  std::uint64_t subject = 0;  ///< The piece's label, or the stone.

  explicit operator bool() const { return code != Code::None; }
};

/// The finaliser of SplitMix64.
inline std::uint64_t scrambled(std::uint64_t value) {
  value += 0x9E3779B97F4A7C15;
  value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
  value = (value ^ value >> 27) * 0x94D049BB133111EB;
  return value ^ value >> 31;
}

/// A set of 64-bit numbers that costs a bit each where they are dense, and a hash entry otherwise.
class NumberSet {
 public:
  /// False if it was there already.
  bool insert(std::uint64_t number) {
    const std::uint64_t index = number / 64;
    // Up to four words for each member, the bits take less than hash entries of 48 bytes would.
    if (index >= dense_.size() && index < 16 + 4 * size_) grow(static_cast<std::size_t>(index));
    std::uint64_t& word =
        index < dense_.size() ? dense_[static_cast<std::size_t>(index)] : sparse_[index];
    const std::uint64_t bit = std::uint64_t{1} << number % 64;
    if ((word & bit) != 0) return false;
    word |= bit;
    ++size_;
    return true;
  }

  bool contains(std::uint64_t number) const {
    const std::uint64_t index = number / 64;
    if (index < dense_.size())
      return (dense_[static_cast<std::size_t>(index)] >> number % 64 & 1) != 0;
    const auto word = sparse_.find(index);
    return word != sparse_.end() && (word->second >> number % 64 & 1) != 0;
  }

  std::uint64_t size() const { return size_; }
  std::uint64_t bytes() const { return 8 * dense_.size() + 48 * sparse_.size(); }

 private:
  void grow(std::size_t index) {
    dense_.resize(std::max(index + 1, 2 * dense_.size()));
    for (auto word = sparse_.begin(); word != sparse_.end();) {
      if (word->first >= dense_.size()) {
        ++word;
        continue;
      }
      dense_[static_cast<std::size_t>(word->first)] = word->second;
      word = sparse_.erase(word);
    }
  }

  std::vector<std::uint64_t> dense_;
  std::unordered_map<std::uint64_t, std::uint64_t> sparse_;
  std::uint64_t size_ = 0;
};

}  // namespace referee
