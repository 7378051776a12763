#include "game/octal/nim_table.hpp"

namespace qipan::game {

void NimTable::reach(std::uint64_t heap, const Budget& budget) {
  while (!covers(heap)) {
    // A look costs O(values), so growing by an eighth keeps the looks' total linear.
    const std::uint64_t next_look = sought_in_ + sought_in_ / 8 + 32;
    sequence_.grow_to(heap < next_look ? heap + 1 : next_look, budget);
    if (size() >= next_look) seek_period(budget);
  }
}

void NimTable::seek_period(const Budget& budget) {
  period_ = proved_period(sequence_.values(), sequence_.game().most_taken(), budget);
  sought_in_ = size();
}

}  // namespace qipan::game
