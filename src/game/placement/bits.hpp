// Sets of cells in one word, two words or many, with the same operations on each.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>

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

  template <class Operation>
  Wide combined(const Wide& other, Operation operation) const {
    Wide result;
    for (std::size_t i = 0; i < kWords; ++i) result.words[i] = operation(words[i], other.words[i]);
    return result;
  }
  Wide operator&(const Wide& other) const { return combined(other, std::bit_and{}); }
  Wide operator|(const Wide& other) const { return combined(other, std::bit_or{}); }
  Wide operator^(const Wide& other) const { return combined(other, std::bit_xor{}); }
  Wide operator~() const {
    return combined(*this, [](Word word, Word) { return ~word; });
  }
  Wide& operator&=(const Wide& other) { return *this = *this & other; }
  Wide& operator|=(const Wide& other) { return *this = *this | other; }
  Wide& operator^=(const Wide& other) { return *this = *this ^ other; }
  bool operator==(const Wide&) const = default;
  bool operator<(const Wide& other) const { return words < other.words; }

  [[gnu::noinline]] Wide operator<<(int shift) const {
    const auto whole = static_cast<std::size_t>(shift / 64);
    const int part = shift % 64;
    Wide result;
    if (whole < kWords) result.words[whole] = words[0] << part;
    for (std::size_t i = whole + 1; i < kWords; ++i) {
      result.words[i] = words[i - whole] << part | words[i - whole - 1] >> 1 >> (63 - part);
    }
    return result;
  }

  [[gnu::noinline]] Wide operator>>(int shift) const {
    const auto whole = static_cast<std::size_t>(shift / 64);
    const int part = shift % 64;
    Wide result;
    for (std::size_t i = whole; i + 1 < kWords; ++i) {
      result.words[i - whole] = words[i] >> part | words[i + 1] << 1 << (63 - part);
    }
    if (whole < kWords) result.words[kWords - 1 - whole] = words.back() >> part;
    return result;
  }

  std::array<Word, kWords> words{};
};

inline Word low_word(const Wide& bits) { return bits.words[0]; }

inline int lowest(const Wide& bits) {
  std::size_t i = 0;
  while (bits.words[i] == 0) ++i;
  return 64 * static_cast<int>(i) + lowest(bits.words[i]);
}

inline int highest(const Wide& bits) {
  std::size_t i = Wide::kWords - 1;
  while (bits.words[i] == 0) --i;
  return 64 * static_cast<int>(i) + highest(bits.words[i]);
}

[[gnu::noinline]] inline int count(const Wide& bits) {
  int sum = 0;
  for (const Word word : bits.words) sum += count(word);
  return sum;
}

[[gnu::noinline]] inline Wide reversed(const Wide& bits) {
  Wide result;
  for (std::size_t i = 0; i < Wide::kWords; ++i)
    result.words[Wide::kWords - 1 - i] = reversed(bits.words[i]);
  return result;
}

[[gnu::noinline]] inline Word hash(const Wide& bits) {
  Word mixed = 0;
  for (const Word word : bits.words) mixed = hash(mixed ^ word);
  return mixed;
}

inline Wide without_lowest(Wide bits) {
  Word& word = bits.words[static_cast<std::size_t>(lowest(bits) / 64)];
  word = without_lowest(word);
  return bits;
}

template <class Bits>
bool any(const Bits& bits) {
  return !(bits == Bits{});
}

}  // namespace qipan::placement
