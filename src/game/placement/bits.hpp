// Sets of cells in one word, two words or many, with the same operations on each.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "qipan/basics.hpp"

namespace qipan::placement {

using Word = std::uint64_t;

template <class Bits>
inline constexpr int kCapacity = 8 * static_cast<int>(sizeof(Bits));

/// `lowest` and `highest` need a set that is not empty.
inline int lowest(Word bits) { return __builtin_ctzll(bits); }
inline int highest(Word bits) { return 63 - __builtin_clzll(bits); }
// Without a processor flag, std::popcount is a call into the compiler's library.
inline int count(Word bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return static_cast<int>(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}
inline Word reversed(Word bits) {
  bits = __builtin_bswap64(bits);
  bits = (bits & 0x0F0F0F0F0F0F0F0F) << 4 | (bits >> 4 & 0x0F0F0F0F0F0F0F0F);
  bits = (bits & 0x3333333333333333) << 2 | (bits >> 2 & 0x3333333333333333);
  return (bits & 0x5555555555555555) << 1 | (bits >> 1 & 0x5555555555555555);
}
/// Only the high bits are well mixed.
inline Word hash(Word bits) {
  bits *= 0x9E3779B97F4A7C15;
  return (bits ^ bits >> 32) * 0xBF58476D1CE4E5B9;
}
inline Word low_word(Word bits) { return bits; }
inline Word without_lowest(Word bits) { return bits & (bits - 1); }

inline Word low_word(Number bits) { return static_cast<Word>(bits); }
inline Word high_word(Number bits) { return static_cast<Word>(bits >> 64); }
inline int lowest(Number bits) {
  return low_word(bits) != 0 ? lowest(low_word(bits)) : 64 + lowest(high_word(bits));
}
inline int highest(Number bits) {
  return high_word(bits) != 0 ? 64 + highest(high_word(bits)) : highest(low_word(bits));
}
inline int count(Number bits) { return count(low_word(bits)) + count(high_word(bits)); }
inline Number reversed(Number bits) {
  return Number{reversed(low_word(bits))} << 64 | reversed(high_word(bits));
}
inline Word hash(Number bits) { return hash(hash(high_word(bits)) ^ low_word(bits)); }
inline Number without_lowest(Number bits) { return bits & (bits - 1); }

/// Its longer operations are kept out of line, which spares much compiling and costs little.
struct Wide {
  static constexpr std::size_t kWords = 16;

  Wide() = default;
  explicit Wide(Word low) : words{low} {}

  Wide operator&(const Wide& other) const;
  Wide operator|(const Wide& other) const;
  Wide operator^(const Wide& other) const;
  Wide operator~() const;
  Wide operator<<(int shift) const;
  Wide operator>>(int shift) const;
  Wide& operator&=(const Wide& other) { return *this = *this & other; }
  Wide& operator|=(const Wide& other) { return *this = *this | other; }
  Wide& operator^=(const Wide& other) { return *this = *this ^ other; }
  bool operator==(const Wide& other) const;
  bool operator<(const Wide& other) const;

  std::array<Word, kWords> words{};
};

int lowest(const Wide& bits);
int highest(const Wide& bits);
int count(const Wide& bits);
Wide reversed(const Wide& bits);
Word hash(const Wide& bits);
inline Word low_word(const Wide& bits) { return bits.words[0]; }
Wide without_lowest(Wide bits);

template <class Bits>
bool any(const Bits& bits) {
  return !(bits == Bits{});
}

}  // namespace qipan::placement
