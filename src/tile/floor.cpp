#include "tile/floor.hpp"

#include <algorithm>
#include <numeric>

#include "core/meter.hpp"

namespace qipan::tiling {

std::uint64_t Floor::bytes_for(const Puzzle& puzzle) {
  int smallest = kMaxPieceCells;
  for (const Kind& kind : puzzle.kinds) smallest = std::min(smallest, kind.size());
  return puzzle.places * (8 + 2 * sizeof(Placement) / static_cast<std::uint64_t>(smallest));
}

Floor::Floor(const Puzzle& puzzle)
    : puzzle_(&puzzle), owners_(puzzle.places), used_(puzzle.kinds.size()) {
  std::ranges::transform(puzzle.open, owners_.begin(),
                         [](std::uint8_t open) { return open != 0 ? kBare : kNoCell; });
}

void Floor::assign(Placement piece, std::uint32_t owner) {
  puzzle_->for_each_cell(piece, [&](Place place) { owners_[place] = owner; });
}

void Floor::lay(Placement piece) {
  assign(piece, static_cast<std::uint32_t>(tiling_.size()));
  tiling_.push_back(piece);
  ++used_[piece.kind];
  covered_ += puzzle_->form_of(piece).size();
}

void Floor::lift(Placement piece) {
  const std::uint32_t slot = owners_[piece.first];
  assign(tiling_.back(), slot);
  assign(piece, kBare);
  --used_[piece.kind];
  covered_ -= puzzle_->form_of(piece).size();
  tiling_[slot] = tiling_.back();
  tiling_.pop_back();
}

int Floor::contact_of(Placement piece) const {
  int contact = 0;
  puzzle_->for_each_cell(piece, [&](Place place) {
    for (const Place step : puzzle_->steps) contact += is_bare(place + step) ? 0 : 1;
  });
  return contact;
}

std::vector<std::uint16_t> Floor::largest_first() const {
  std::vector<std::uint16_t> order(used_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&](std::size_t kind) { return -puzzle_->kinds[kind].size(); });
  return order;
}

void Floor::fill_snugly(const Budget& budget) {
  const std::vector<Kind>& kinds = puzzle_->kinds;
  std::vector<std::uint16_t> left = largest_first();
  Meter meter(budget);
  for (Place place = 0; place < owners_.size() && !left.empty(); ++place) {
    if (!is_bare(place)) continue;
    Placement best;
    int most_contact = -1;
    for (const std::uint16_t kind : left) {
      if (most_contact >= 0 && kinds[kind].size() < kinds[best.kind].size()) break;
      const std::size_t forms = kinds[kind].forms.size();
      meter.spend(4 * forms);
      for (Placement next{kind, 0, place}; next.orientation < forms; ++next.orientation) {
        const int contact = has_room_for(next) ? contact_of(next) : -1;
        if (contact <= most_contact) continue;
        best = next;
        most_contact = contact;
      }
    }
    if (most_contact < 0) continue;
    lay(best);
    if (used_[best.kind] == kinds[best.kind].most) std::erase(left, best.kind);
  }
}

bool Floor::fill_first_fit(std::uint64_t Kind::*goal, const Budget& budget) {
  Meter meter(budget);
  bool is_reached = true;
  for (const std::uint16_t kind : largest_first()) {
    const std::uint64_t copies = puzzle_->kinds[kind].*goal;
    const std::size_t forms = puzzle_->kinds[kind].forms.size();
    for (Place place = 0; place < owners_.size() && used_[kind] < copies; ++place) {
      meter.spend(forms);
      for (Placement next{kind, 0, place}; next.orientation < forms && is_bare(place);
           ++next.orientation) {
        if (has_room_for(next)) lay(next);
      }
    }
    is_reached = is_reached && used_[kind] >= copies;
  }
  return is_reached;
}

}  // namespace qipan::tiling
