// What is known of each position met, within the memory limit.
//
// Keys are stored whole, so a hit is never wrong. The table doubles while memory allows; a full
// bucket forgets its smallest position, which is the cheapest to solve again.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <memory>
#include <optional>
#include <utility>

#include "core/budget.hpp"
#include "game/placement/bits.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace qipan::placement {

/// Uninitialised memory, aligned to a cache line.
using Pages = std::unique_ptr<void, void (*)(void*)>;

/// Huge pages where the system has them, as a table is read at random. Null if it refuses.
inline Pages allocate_pages(std::uint64_t bytes) {
  constexpr std::size_t kHugePage = std::size_t{1} << 21;
  if (bytes > std::numeric_limits<std::size_t>::max() / 2) return {nullptr, std::free};
  const std::size_t unit = bytes >= kHugePage ? kHugePage : 64;
  const std::size_t whole = (static_cast<std::size_t>(bytes) + unit - 1) / unit * unit;
  Pages pages(std::aligned_alloc(unit, whole), std::free);
#ifdef __linux__
  if (pages && unit == kHugePage) madvise(pages.get(), whole, MADV_HUGEPAGE);
#endif
  return pages;
}

/// A position's value, or some small values that it does not have.
class Knowledge {
 public:
  Knowledge() = default;
  static Knowledge exactly(unsigned value) { return Knowledge(kExact | value); }

  bool is_exact() const { return bits_ >= kExact; }
  unsigned value() const { return bits_ ^ kExact; }
  /// These three are for knowledge that is not exact.
  bool excludes(unsigned value) const { return value < kListed && (bits_ >> value & 1) != 0; }
  void exclude(unsigned value) { bits_ |= value < kListed ? 1U << value : 0; }
  int open_below(unsigned value) const {
    return count(Word{~bits_ & ((1U << std::min(value, kListed)) - 1)});
  }

  /// Values from here on cannot be excluded.
  static constexpr unsigned kListed = 31;

 private:
  static constexpr std::uint32_t kExact = 1U << kListed;
  explicit Knowledge(std::uint32_t bits) : bits_(bits) {}

  std::uint32_t bits_ = 0;
};

/// `Key{}` is never stored.
template <class Key>
class Table {
 public:
  /// Unless its size is fixed it starts small, so that a small game clears little memory.
  explicit Table(const Budget& budget, std::optional<std::size_t> fixed_bytes = {})
      : budget_(budget), grows_(!fixed_bytes) {
    while (2 * bytes() <= fixed_bytes.value_or(1 << 14)) --shift_;
    budget.require_memory(bytes());
    pages_ = allocate_pages(bytes());
    if (!pages_) throw std::bad_alloc();
    std::uninitialized_fill_n(buckets(), size(), Bucket{});
  }

  std::uint64_t bytes() const { return size() * sizeof(Bucket); }

  void prefetch(const Key& key) const { __builtin_prefetch(&bucket_of(key)); }

  Knowledge find(const Key& key) const {
    const Bucket& bucket = bucket_of(key);
    Knowledge found;
    for (std::size_t way = 0; way < kWays; ++way) {
      found = bucket.keys[way] == key ? bucket.known[way] : found;
    }
    return found;
  }

  void store(const Key& key, Knowledge known) {
    // At half full, few buckets have overflowed yet.
    if (grows_ && used_ > size() * kWays / 2) grow();
    Bucket& bucket = bucket_of(key);
    std::size_t way = 0;
    while (way < kWays && !(bucket.keys[way] == key) && any(bucket.keys[way])) ++way;
    if (way == kWays) {
      const auto smaller = [](const Key& a, const Key& b) { return count(a) < count(b); };
      const auto least = std::ranges::min_element(bucket.keys, smaller);
      way = static_cast<std::size_t>(least - bucket.keys.begin());
    } else if (!any(bucket.keys[way])) {
      ++used_;
    }
    bucket.keys[way] = key;
    bucket.known[way] = known;
  }

 private:
  // One cache line where keys are short, and two or more where they are not.
  static constexpr std::size_t kWays = sizeof(Key) == sizeof(Word) ? 5 : 6;
  struct alignas(64) Bucket {
    std::array<Key, kWays> keys{};
    std::array<Knowledge, kWays> known{};
  };

  std::size_t size() const { return std::size_t{1} << (64 - shift_); }
  Bucket* buckets() const { return static_cast<Bucket*>(pages_.get()); }
  Bucket& bucket_of(const Key& key) const { return buckets()[hash(key) >> shift_]; }

  // The hash's high bits choose the bucket, so bucket i splits into 2i and 2i + 1.
  [[gnu::noinline]] void grow() {
    grows_ = budget_.allows_memory(3 * bytes() + kOtherBytes);
    if (!grows_) return;
    Pages larger = allocate_pages(2 * bytes());
    grows_ = larger != nullptr;
    if (!grows_) return;
    for (std::size_t index = 0; index < size(); ++index) {
      if (index % 16384 == 16383) budget_.poll({used_, 0});
      const Bucket& old = buckets()[index];
      Bucket* const halves = static_cast<Bucket*>(larger.get()) + 2 * index;
      std::uninitialized_fill_n(halves, 2, Bucket{});
      std::array<std::size_t, 2> filled{};
      for (std::size_t way = 0; way < kWays && any(old.keys[way]); ++way) {
        const std::size_t half = hash(old.keys[way]) >> (shift_ - 1) & 1;
        halves[half].keys[filled[half]] = old.keys[way];
        halves[half].known[filled[half]++] = old.known[way];
      }
    }
    pages_ = std::move(larger);
    --shift_;
  }

  static constexpr std::uint64_t kOtherBytes = 1 << 20;  // the stack of moves, and lesser tables

  const Budget& budget_;
  Pages pages_{nullptr, std::free};
  int shift_ = 63;
  std::size_t used_ = 0;
  bool grows_;
};

}  // namespace qipan::placement
