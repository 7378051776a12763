// The frontier sweep: exact on narrow rooms, and a beam search on wider ones.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "seat/spacing/cliques.hpp"
#include "seat/sweep/order.hpp"

namespace qipan::seating::spacing {

/// A state of this many seats takes 512 bytes; with wider ones a sweep keeps too few to be of use.
inline constexpr std::size_t kWidestFrontier = 4096;

struct SweepOptions {
  std::size_t states = 0;  ///< Kept from one pruning to the next, at most.
  bool beam = false;       ///< With more, go on with the most promising instead of giving up.
  const Prices* prices = nullptr;
  std::size_t wanted = 0;  ///< With prices, layouts smaller than this are not sought.
};

struct Swept {
  std::vector<Vertex> chosen;        ///< Empty if none was found.
  std::optional<std::size_t> bound;  ///< On every layout.
  bool overflowed = false;           ///< There were too many states for the search to be exact.
};

Swept sweep(const Graph& graph, const Course& course, const SweepOptions& options, Meter& meter);

/// About what a sweep holds at once.
std::uint64_t sweep_bytes(const Course& course, std::size_t states);

}  // namespace qipan::seating::spacing
