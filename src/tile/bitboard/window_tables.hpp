// The tables of the walk that sees the board through one machine word.
//
// Bit i of the window says whether the place i after the first free one is taken. Each byte of it
// indexes the set of moves that avoid those places, so a few lookups test all moves at once.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "tile/bitboard/plan.hpp"

namespace qipan::tiling::bitboard {

/// A set of moves in a few machine words.
template <std::size_t kWords>
class MoveSet {
 public:
  static constexpr std::size_t kCapacity = 64 * kWords;

  void add(std::size_t move) { add_if(move, 1); }
  /// `bit` is 0 or 1.
  void add_if(std::size_t move, std::uint64_t bit) {
    words_[move / 64 % kWords] |= bit << move % 64;
  }
  void remove(std::size_t move) { words_[move / 64] &= ~(std::uint64_t{1} << move % 64); }

  bool any() const {
    std::uint64_t all = 0;
    for (const std::uint64_t word : words_) all |= word;
    return all != 0;
  }

  /// Removes the least move, and returns it. The set is not empty.
  MoveId take_first() {
    std::size_t index = 0;
    while (index + 1 < kWords && words_[index] == 0) ++index;
    const auto bit = static_cast<std::size_t>(std::countr_zero(words_[index]));
    words_[index] &= words_[index] - 1;
    return static_cast<MoveId>(64 * index + bit);
  }

  MoveSet& operator&=(const MoveSet& other) {
    for (std::size_t index = 0; index < kWords; ++index) words_[index] &= other.words_[index];
    return *this;
  }
  friend MoveSet operator&(MoveSet a, const MoveSet& b) { return a &= b; }

 private:
  std::array<std::uint64_t, kWords> words_{};
};

/// The word's last bit stays clear, so that a search for a free place always ends.
inline constexpr std::size_t kWindowPlaces = 63;

/// The stock is one word with a counter for each kind: of the copies left if they are limited, and
/// otherwise of those still required.
inline std::size_t full_counter(const Supply& supply) {
  return supply.is_limited ? supply.most : supply.least;
}

template <std::size_t kWords>
struct WindowTables {
  using Set = MoveSet<kWords>;

  struct Outlook {
    std::uint64_t blocked = 0;  ///< The window of the board with only the pivot on it.
    Set useful;
  };

  /// What a move does to the stock. The numbers are shifted to its kind's counter.
  struct Cost {
    std::uint64_t counter = 0;
    std::uint64_t one = 0;
    std::uint64_t optional = 0;  ///< At or below this, a copy takes spare cells.
    std::int64_t size = 0;
    Set after_last;  ///< The moves that remain when the counter reaches 0.
  };

  explicit WindowTables(const Plan& plan) {
    const Layout& layout = plan.layout;
    for (std::size_t move = 0; move < layout.moves.size(); ++move) all.add(move);
    add_moves(layout);
    add_costs(layout);
    for (const Root& root : plan.roots) add_places(plan, root);
  }

  Set all;
  Set pieces;    ///< All but a bare cell.
  Set required;  ///< Those of kinds with a least number.
  /// Those that could cover a cell which looks sealed: all, unless there is just one stride.
  Set singles;
  std::array<std::uint64_t, Set::kCapacity> masks{};
  std::array<Set, Set::kCapacity> after_one{};  ///< The moves that may remain after each.
  std::array<std::array<Set, 256>, 8> avoiding{};
  std::array<Cost, Set::kCapacity> costs{};
  std::vector<std::vector<Outlook>> places;  ///< By root.
  std::uint64_t full_stock = 0;
  std::uint64_t reach = 0;  ///< All masks together.

 private:
  void add_moves(const Layout& layout) {
    std::array<Set, 64> avoiding_bit;
    avoiding_bit.fill(all);
    for (MoveId move = 0; move < layout.move_count(); ++move) {
      const Supply& supply = layout.supplies[layout.moves[move].supply];
      if (!layout.is_bare(move)) pieces.add(move);
      if (supply.least > 0) required.add(move);
      if (supply.size == 1 || layout.strides.size() != 1) singles.add(move);
      for (const std::size_t offset : layout.moves[move].offsets) {
        masks[move] |= std::uint64_t{1} << offset;
        avoiding_bit[offset].remove(move);
      }
      reach |= masks[move];
    }
    for (std::size_t byte = 0; byte < avoiding.size(); ++byte) {
      avoiding[byte][0] = all;
      for (std::size_t taken = 1; taken < 256; ++taken) {
        const auto bit = static_cast<std::size_t>(std::countr_zero(taken));
        avoiding[byte][taken] = avoiding[byte][taken & (taken - 1)] & avoiding_bit[8 * byte + bit];
      }
    }
  }

  void add_costs(const Layout& layout) {
    std::vector<Cost> by_supply;
    std::size_t shift = 0;
    for (const Supply& supply : layout.supplies) {
      const std::uint64_t full = full_counter(supply);
      const std::uint64_t one = full == 0 ? 0 : std::uint64_t{1} << shift;
      by_supply.push_back({(std::bit_ceil(full + 1) - 1) * one, one, (full - supply.least) * one,
                           static_cast<std::int64_t>(supply.size), all});
      full_stock += full * one;
      shift += static_cast<std::size_t>(std::bit_width(full));
    }
    for (std::size_t move = 0; move < layout.moves.size(); ++move) {
      const std::size_t supply = layout.moves[move].supply;
      if (layout.supplies[supply].is_limited) by_supply[supply].after_last.remove(move);
    }
    for (std::size_t move = 0; move < layout.moves.size(); ++move) {
      const std::size_t supply = layout.moves[move].supply;
      costs[move] = by_supply[supply];
      after_one[move] = layout.supplies[supply].most == 1 ? costs[move].after_last : all;
    }
  }

  void add_places(const Plan& plan, const Root& root) {
    const Layout& layout = plan.layout;
    std::vector<std::uint8_t> blocked = layout.blocked;
    if (root.pivot) {
      for (const std::size_t offset : layout.moves[root.pivot->move].offsets) {
        blocked[root.pivot->place + offset] = 1;
      }
    }
    std::vector<Outlook>& line = places.emplace_back(layout.end + 1, Outlook{0, all});
    line.back().useful = {};
    for (std::size_t place = layout.end; place-- > 0;) {
      line[place].blocked = (line[place + 1].blocked << 2 >> 1) | blocked[place];
    }
    for (const Step step : plan.useless) line[step.place].useful.remove(step.move);
    for (const Step step : root.useless) line[step.place].useful.remove(step.move);
  }
};

}  // namespace qipan::tiling::bitboard
