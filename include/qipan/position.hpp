// Positions and moves of the stone game. Rows and stones count from 1.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace qipan {

/// The most stones of one row, and the most unbroken runs of one position.
inline constexpr std::uint64_t kMaxRowLength = 1'000'000'000'000'000'000;
inline constexpr std::size_t kMaxRuns = 1'000'000;

/// `First` moves first from the position given.
enum class Player { First, Second };

/// The opponent of `player`.
inline Player other(Player player) {
  return player == Player::First ? Player::Second : Player::First;
}

/// `count` neighbouring stones of one row. In a ring they may pass its last place: see
/// `Position::place`.
struct Stones {
  std::size_t row = 1;
  std::uint64_t first = 1;
  std::uint64_t count = 1;

  std::uint64_t last() const { return first + count - 1; }
  friend bool operator==(const Stones&, const Stones&) = default;
};

/// The stones that a player takes; or with a `count` of 0, a split just after stone `first`.
using Move = Stones;

/// Rows of fixed places, each with or without its stone.
class Position {
 public:
  /// Full rows of these lengths.
  explicit Position(std::vector<std::uint64_t> row_lengths);

  /// Whether all of `stones` are still there.
  bool holds(const Stones& stones) const;
  /// Takes away stones that are all there, and throws `Error` otherwise.
  void remove(const Stones& stones);

  /// Parts `stone` from the next one, and throws `Error` unless they are joined in an open run.
  void split_after(std::size_t row, std::uint64_t stone);

  /// Makes the last place of every row a neighbour of its first.
  void bend_into_rings();
  bool is_ring() const { return ring_; }
  /// Whether `run` is a ring that has no gap yet.
  bool is_closed(const Stones& run) const {
    return ring_ && run.count == row_lengths_[run.row - 1];
  }
  /// The number of the place `steps` after the first of `stones`.
  std::uint64_t place(const Stones& stones, std::uint64_t steps) const;

  /// Where stones lie.
  struct Site {
    Stones run;
    std::uint64_t offset = 0;  ///< How many stones of the run come before them.
  };
  /// Throws `Error` unless `stones`, or the two beside a split, are all in one run.
  Site locate(const Stones& stones) const;

  /// The number of places in each row.
  const std::vector<std::uint64_t>& row_lengths() const { return row_lengths_; }
  /// The unbroken runs of stones, in order.
  const std::vector<Stones>& runs() const { return runs_; }

  friend bool operator==(const Position&, const Position&) = default;

 private:
  std::vector<Stones>::const_iterator run_holding(std::size_t row, std::uint64_t stone) const;
  void cut(const Site& site, std::uint64_t taken);

  std::vector<std::uint64_t> row_lengths_;
  std::vector<Stones> runs_;
  bool ring_ = false;
};

/// From `1885` (one row), `3,5,8` (three rows) or `oo.ooo.o` (one row with gaps).
Position parse_position(std::string_view text);

}  // namespace qipan
