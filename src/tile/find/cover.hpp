// A puzzle, or a window of one, as an exact cover: the form that search and clause learning share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "tile/finding.hpp"

namespace qipan::tiling {

/// An entry is one item of one option. The search keeps four indices for each, in vectors that may
/// be twice as long as needed.
inline constexpr std::uint64_t kBytesPerEntry = 32;
/// Tables are refused past this many entries, which is 2 GiB, whatever the memory limit.
inline constexpr std::uint64_t kMaxEntries = std::uint64_t{1} << 26;

/// Throws `Stopped` unless the tables fit both limits.
void require_entries(std::uint64_t entries, std::uint64_t bytes_each, const Meter& meter);

/// No fewer than the entries of the whole puzzle's cover.
std::uint64_t estimate_entries(const Puzzle& puzzle);

/// Whether a place is to be covered.
enum class Need : std::uint8_t { Never, May, Must };

struct Quota {
  std::int64_t size = 0;
  std::int64_t least = 0;
  std::int64_t most = 0;
};

/// By kind, and cut down to just beyond what the board could hold.
std::vector<Quota> quotas_of(const Puzzle& puzzle);

/// Its items are the places of a window of the puzzle, with a rim of `Never`, and then the kinds.
struct Cover {
  using Index = std::uint32_t;

  /// The whole puzzle, with its options.
  static Cover of(const Puzzle& puzzle, Meter& meter);

  Cover(const Puzzle& puzzle, Box box, std::vector<Quota> copies);

  Need& need_at(Square at) { return needs[window.index_of(at)]; }
  /// Once the needs are set. If any place is `Must`, every option has one.
  void add_options(const Puzzle& puzzle, Meter& meter);
  /// Visits each place and its shade, along the short side, where dead ends show soonest.
  template <class Visit>
  void for_each_place(Visit&& visit) const {
    const auto [first, last] = window.box;
    const auto at = [&](Square square) {
      visit(window.index_of(square), Numbering::shade_of(square));
    };
    if (window.cols <= window.rows) return window.box.for_each(at);
    Box{{first.col, first.row}, {last.col, last.row}}.for_each([&](Square swapped) {
      at({swapped.col, swapped.row});
    });
  }
  /// The places of an option; its kind follows them in `items`.
  std::span<const Index> places_of(Index option) const {
    return {items.data() + starts[option], starts[option + 1] - starts[option] - 1};
  }

  Numbering window;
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
