// The winners of the positions that a search has settled.
//
// Open addressing over one pool of keys: some 30 bytes a position, and nothing to free one by one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/budget.hpp"

namespace qipan::game {

class OutcomeTable {
 public:
  /// A key has fewer than 2^15 characters.
  std::optional<bool> find(std::u16string_view key) const {
    const std::uint64_t hash = hash_of(key);
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t slot = static_cast<std::size_t>(hash) & mask; slots_[slot] != 0;
         slot = (slot + 1) & mask) {
      const auto place = static_cast<std::size_t>(slots_[slot] & kPlaceBits);
      if ((slots_[slot] ^ hash) <= kPlaceBits && key_at(place) == key) return pool_[place] % 2 == 1;
    }
    return std::nullopt;
  }

  /// For a key that is not there yet. A stop leaves the table as it was.
  void insert(std::u16string_view key, bool outcome, Budget& budget) {
    make_room(key.size(), budget);
    put(slots_, hash_of(key), pool_.size());
    pool_ += static_cast<char16_t>(2 * key.size() + (outcome ? 1 : 0));
    pool_ += key;
    ++size_;
  }

  std::size_t size() const { return size_; }

 private:
  // A slot's low bits reach 32 TB of keys; the other 20 hold hash, which spares most comparisons.
  static constexpr std::uint64_t kPlaceBits = (std::uint64_t{1} << 44) - 1;

  static std::uint64_t hash_of(std::u16string_view key) {
    std::uint64_t hash = key.size();
    for (const char16_t heap : key) {
      hash = (hash ^ heap) * 0x9E3779B97F4A7C15;
      hash ^= hash >> 32;
    }
    return hash;
  }

  static void put(std::vector<std::uint64_t>& slots, std::uint64_t hash, std::size_t place) {
    std::size_t slot = static_cast<std::size_t>(hash) & (slots.size() - 1);
    while (slots[slot] != 0) slot = (slot + 1) & (slots.size() - 1);
    slots[slot] = (hash & ~kPlaceBits) | place;
  }

  std::u16string_view key_at(std::size_t place) const {
    return {pool_.data() + place + 1, pool_[place] / 2U};
  }

  void make_room(std::size_t key_length, Budget& budget) {
    const std::uint64_t pool_bytes = pool_.capacity() * sizeof(char16_t);
    const std::uint64_t slot_bytes = slots_.size() * sizeof(std::uint64_t);
    if (pool_.size() + key_length >= pool_.capacity()) {
      budget.require_memory(3 * pool_bytes + slot_bytes);
      pool_.reserve(2 * pool_.capacity() + key_length);
    }
    // Linear probing slows sharply past three quarters full.
    if (4 * size_ < 3 * slots_.size()) return;
    budget.require_memory(pool_bytes + 3 * slot_bytes);
    std::vector<std::uint64_t> slots(2 * slots_.size());
    for (std::size_t place = 1; place < pool_.size(); place += key_at(place).size() + 1) {
      budget.tick();
      put(slots, hash_of(key_at(place)), place);
    }
    slots_ = std::move(slots);
  }

  std::u16string pool_{u'\0'};  // each entry is twice its length plus its outcome, then its key
  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(64);  // 0, or hash and place
  std::size_t size_ = 0;
};

}  // namespace qipan::game
