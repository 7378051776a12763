// All the frontiers at one cell of a sweep, as one sorted array.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "tile/frontier/buffer.hpp"

namespace qipan::tiling::frontier {

/// A key's words run from the most significant. Its top bit is the cell that the sweep is at, and
/// the bit `ahead` places below that is the cell so many steps on. A set bit is a covered cell.
constexpr Word cell_bit(std::size_t ahead) { return Word{1} << (63 - ahead % 64); }
inline void cover(Word* key, std::size_t ahead) { key[ahead / 64] |= cell_bit(ahead); }
inline bool is_covered(const Word* key, std::size_t ahead) {
  return (key[ahead / 64] & cell_bit(ahead)) != 0;
}

/// Each record is a key and then its value, whose limbs run from the least significant.
struct Layer {
  std::size_t stride() const { return key_words + limbs; }
  Word* record(std::size_t index) const { return buffer.data() + index * stride(); }
  std::uint64_t used_bytes() const { return std::uint64_t{size} * stride() * sizeof(Word); }

  /// The first record in `from` .. `to` - 1 whose key is not below `key`, or `to`.
  std::size_t lower_bound(const Word* key, std::size_t from, std::size_t to) const;
  /// Null if the key is absent.
  const Word* value_of(const Word* key) const;
  /// The same for so many keys, end to end. Their searches wait for memory together.
  static constexpr std::size_t kSearchesAtOnce = 16;
  std::array<const Word*, kSearchesAtOnce> values_of(const Word* keys) const;
  /// How many records have the top bit clear. They come first.
  std::size_t open_count() const;

  Layer copy() const;
  /// No records, of the same sizes as those of `other`.
  void clear_like(const Layer& other);
  /// Gives every value one more limb.
  void widen();
  /// Works out `seen` afresh.
  void survey();

  std::size_t key_words = 1;
  std::size_t limbs = 1;
  std::size_t size = 0;
  Buffer buffer{};
  std::vector<Word> seen{};  ///< The bitwise or of all records.
};

}  // namespace qipan::tiling::frontier
