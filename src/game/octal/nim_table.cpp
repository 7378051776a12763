#include "game/octal/nim_table.hpp"

#include <algorithm>

#include "game/octal/period_proof.hpp"
#include "game/octal/sequence.hpp"

namespace qipan::game {

NimTable::NimTable(const OctalGame& game) {
  require_valid(game);
  sequence_ = std::make_unique<Sequence>(game);
}

NimTable::NimTable(NimTable&& other) noexcept = default;
NimTable& NimTable::operator=(NimTable&& other) noexcept = default;
NimTable::~NimTable() = default;

void NimTable::reach(std::uint64_t heap, const Budget& budget) {
  while (!covers(heap)) {
    const std::uint64_t next_look = sought_in_ + sought_in_ / 8 + 32;
    sequence_->grow_to(heap < next_look ? heap + 1 : next_look, budget);
    if (size() >= next_look) seek_period(budget);
  }
}

void NimTable::seek_period(const Budget& budget) {
  period_ = proved_period(sequence_->values(), sequence_->game().most_taken(), budget);
  sought_in_ = size();
}

Nimber NimTable::operator[](std::uint64_t heap) const {
  const ValueStore& values = sequence_->values();
  return values[static_cast<std::size_t>(heap < values.size() ? heap
                                                              : first_alike(heap, *period_))];
}

std::uint64_t NimTable::size() const { return sequence_->values().size(); }

}  // namespace qipan::game
