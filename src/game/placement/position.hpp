// A position of a placement game is a `Puzzle`: the free cells, with each kind's `most` as the
// copies left in the common stock.
#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "board/puzzle.hpp"
#include "core/budget.hpp"
#include "qipan/placement.hpp"

namespace qipan::placement {

/// A number of copies that the board cannot use up counts as any number. Throws `Error` past
/// `kMaxGamePlaces`.
Puzzle opening_position(const PlacementGame& game);

/// A kind that is used up stays, with `most` 0, so that placements keep their meaning.
Puzzle after(Puzzle position, const Placement& move);

/// The first legal move, in reading order, that passes `test` if there is one.
std::optional<Placement> first_move(const Puzzle& position, Budget& budget,
                                    const std::function<bool(const Placement&)>& test = {});

template <class Visit>
void for_each_move(const Puzzle& position, Budget& budget, const Visit& visit) {
  first_move(position, budget, [&](const Placement& move) {
    visit(move);
    return false;
  });
}

PlacementMove move_of(const Puzzle& position, const Placement& move);

/// Bit t is set if turn t maps each limited kind onto itself, and the others onto each other.
unsigned turns_keeping(const std::vector<Kind>& kinds);

/// The copies left of the limited kinds, as fields of one word.
class Stock {
 public:
  explicit Stock(const std::vector<Kind>& kinds) : fields_(kinds.size()) {
    int used = 0;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
      const std::uint64_t copies = kinds[kind].most;
      if (copies == kAnyNumber) continue;
      const int bits = 64 - std::countl_zero(copies | 1);
      fits_ = used + bits <= 64;
      if (!fits_) return;
      fields_[kind] = ~std::uint64_t{0} >> (64 - bits) << used;
      full_ |= copies << used;
      used += bits;
    }
  }

  /// Nothing else may be used unless the fields fit.
  bool fits() const { return fits_; }
  /// 0 if no kind is limited.
  std::uint64_t full() const { return full_; }
  std::uint64_t field(std::size_t kind) const { return fields_[kind]; }
  bool has(std::uint64_t stock, std::size_t kind) const {
    return fields_[kind] == 0 || (stock & fields_[kind]) != 0;
  }
  std::uint64_t without(std::uint64_t stock, std::size_t kind) const {
    return stock - (fields_[kind] & (0 - fields_[kind]));
  }

 private:
  std::vector<std::uint64_t> fields_;
  std::uint64_t full_ = 0;
  bool fits_ = true;
};

}  // namespace qipan::placement
