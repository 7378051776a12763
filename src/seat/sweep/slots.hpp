// Sets of frontier seats, a bit for each.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace qipan::seating {

template <std::size_t Words>
struct Slots {
  bool has(std::size_t slot) const { return (words[word_of(slot)] >> slot % 64 & 1) != 0; }
  void add(std::size_t slot) { words[word_of(slot)] |= std::uint64_t{1} << slot % 64; }
  void remove(std::size_t slot) { words[word_of(slot)] &= ~(std::uint64_t{1} << slot % 64); }

  bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words) any |= word;
    return any == 0;
  }
  int count() const {
    int sum = 0;
    for (const std::uint64_t word : words) sum += std::popcount(word);
    return sum;
  }
  /// The set is not empty.
  std::size_t first() const {
    std::size_t i = 0;
    while (i + 1 < Words && words[i] == 0) ++i;
    return 64 * i + static_cast<std::size_t>(std::countr_zero(words[i]));
  }

  friend Slots operator&(Slots a, const Slots& b) {
    for (std::size_t i = 0; i < Words; ++i) a.words[i] &= b.words[i];
    return a;
  }
  friend Slots operator|(Slots a, const Slots& b) {
    for (std::size_t i = 0; i < Words; ++i) a.words[i] |= b.words[i];
    return a;
  }
  friend Slots operator-(Slots a, const Slots& b) {
    for (std::size_t i = 0; i < Words; ++i) a.words[i] &= ~b.words[i];
    return a;
  }

  static std::size_t word_of(std::size_t slot) { return Words == 1 ? 0 : slot / 64; }

  std::array<std::uint64_t, Words> words{};
};

/// `joined` gives the conflicts of each slot.
template <std::size_t Words>
bool is_clique(Slots<Words> seats, const std::vector<Slots<Words>>& joined) {
  while (!seats.empty()) {
    const std::size_t slot = seats.first();
    seats.remove(slot);
    if (!(seats - joined[slot]).empty()) return false;
  }
  return true;
}

/// One way of seating the part of the room that a sweep has passed.
template <std::size_t Words>
struct State {
  Slots<Words> blocked;
  std::int32_t people = 0;
  std::uint32_t recent = 0;  ///< A bit for each seat since the last record.
  std::uint32_t record = 0;  ///< Where its earlier choices are kept.
  std::int32_t promise = 0;  ///< Scratch, for ranking.
};

}  // namespace qipan::seating
