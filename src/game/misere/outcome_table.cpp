#include "game/misere/outcome_table.hpp"

namespace qipan::game {
namespace {

// A slot's low bits reach 32 TB of keys; the other 20 hold hash, which spares most comparisons.
constexpr std::uint64_t kPlaceBits = (std::uint64_t{1} << 44) - 1;

std::uint64_t hash_of(std::u16string_view key) {
  std::uint64_t hash = key.size();
  for (const char16_t heap : key) {
    hash = (hash ^ heap) * 0x9E3779B97F4A7C15;
    hash ^= hash >> 32;
  }
  return hash;
}

void put(std::vector<std::uint64_t>& slots, std::uint64_t hash, std::size_t place) {
  std::size_t slot = static_cast<std::size_t>(hash) & (slots.size() - 1);
  while (slots[slot] != 0) slot = (slot + 1) & (slots.size() - 1);
  slots[slot] = (hash & ~kPlaceBits) | place;
}

}  // namespace

std::u16string_view OutcomeTable::key_at(std::size_t place) const {
  return {pool_.data() + place + 1, pool_[place] / 2U};
}

std::optional<bool> OutcomeTable::find(std::u16string_view key) const {
  const std::uint64_t hash = hash_of(key);
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t slot = static_cast<std::size_t>(hash) & mask; slots_[slot] != 0;
       slot = (slot + 1) & mask) {
    const auto place = static_cast<std::size_t>(slots_[slot] & kPlaceBits);
    if ((slots_[slot] ^ hash) <= kPlaceBits && key_at(place) == key) return pool_[place] % 2 == 1;
  }
  return std::nullopt;
}

void OutcomeTable::make_room(std::size_t key_length, Budget& budget) {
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

void OutcomeTable::insert(std::u16string_view key, bool outcome, Budget& budget) {
  make_room(key.size(), budget);
  put(slots_, hash_of(key), pool_.size());
  pool_ += static_cast<char16_t>(2 * key.size() + (outcome ? 1 : 0));
  pool_ += key;
  ++size_;
}

}  // namespace qipan::game
