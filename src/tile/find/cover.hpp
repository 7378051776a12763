// A puzzle, or a window of one, as an exact cover: the form that search and clause learning share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "board/puzzle.hpp"
#include "core/budget.hpp"
#include "tile/finding.hpp"

namespace qipan::tiling {

/// Tables are refused past this many entries, whatever the memory limit.
inline constexpr std::uint64_t kMaxEntries = std::uint64_t{1} << 26;

/// A stop that concerns one method only.
struct TooLarge : Stopped {};

/// Throws `TooLarge` unless the tables fit both limits.
void require_entries(std::uint64_t entries, std::uint64_t bytes_each, const Budget& budget);

/// No fewer than the entries of the whole puzzle's cover.
std::uint64_t estimate_entries(const Puzzle& puzzle);

/// Counts work in steps of about 10 ns, and polls the budget.
class Meter {
 public:
  static constexpr std::uint64_t kStepsPerEffort = 100;

  static std::uint64_t steps_in(Effort effort) {
    return effort > kAnyEffort / kStepsPerEffort ? kAnyEffort : effort * kStepsPerEffort;
  }

  Meter(Effort effort, const Budget& budget) : budget_(budget), limit_(steps_in(effort)) {}

  void spend(std::uint64_t steps) {
    spent_ += steps;
    if (spent_ < next_poll_) return;
    next_poll_ = spent_ + (1 << 18);
    budget_.poll();
  }
  std::uint64_t spent() const { return spent_; }
  std::uint64_t left() const { return limit_ > spent_ ? limit_ - spent_ : 0; }
  const Budget& budget() const { return budget_; }

 private:
  const Budget& budget_;
  std::uint64_t limit_;
  std::uint64_t spent_ = 0;
  std::uint64_t next_poll_ = 0;
};

/// The squares from `first` to `last`, both included.
struct Box {
  static Box of(const Puzzle& puzzle) { return {{}, {puzzle.rows - 1, puzzle.cols - 1}}; }

  /// With a margin, as far as the board goes.
  Box grown(int margin, const Puzzle& puzzle) const;
  bool has(Square at) const {
    return at.row >= first.row && at.row <= last.row && at.col >= first.col && at.col <= last.col;
  }
  std::size_t area() const {
    return static_cast<std::size_t>(last.row - first.row + 1) *
           static_cast<std::size_t>(last.col - first.col + 1);
  }
  template <class Visit>
  void for_each(Visit&& visit) const {
    for (Square at = first; at.row <= last.row; ++at.row) {
      for (at.col = first.col; at.col <= last.col; ++at.col) visit(static_cast<Square>(at));
    }
  }

  Square first;
  Square last;
};

/// Whether a place is to be covered.
enum class Need : std::uint8_t { Never, May, Must };

struct Quota {
  std::int64_t size = 0;
  std::int64_t least = 0;
  std::int64_t most = 0;
};

/// By kind, and cut down to just beyond what the board could hold.
std::vector<Quota> quotas_of(const Puzzle& puzzle);

/// Its items are the places of a box with a rim of `Never`, row by row, and then the kinds.
struct Cover {
  using Index = std::uint32_t;

  /// The whole puzzle, with its options.
  static Cover of(const Puzzle& puzzle, Meter& meter);

  Cover(Box area, std::vector<Quota> copies);

  Index place_of(Square at) const {
    return static_cast<Index>(at.row - box.first.row + 1) * stride +
           static_cast<Index>(at.col - box.first.col + 1);
  }
  /// Once the needs are set. If any place is `Must`, every option has one.
  void add_options(const Puzzle& puzzle, Meter& meter);
  /// The places of an option; its kind follows them in `items`.
  std::span<const Index> places_of(Index option) const {
    return {items.data() + starts[option], starts[option + 1] - starts[option] - 1};
  }

  Box box;
  Index stride;
  std::vector<Need> needs;
  std::vector<Quota> quotas;
  std::vector<Placement> options;
  std::vector<Index> starts{0};
  std::vector<Index> items;
};

/// Each gives up after about `steps`, or when the meter runs out.
Finding search_cover(const Cover& cover, std::uint64_t seed, std::uint64_t steps, Meter& meter);
Finding satisfy_cover(const Cover& cover, std::uint64_t seed, std::uint64_t steps, Meter& meter);

}  // namespace qipan::tiling
