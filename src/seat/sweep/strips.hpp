// A room too wide to sweep, taken in strips that are not.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "seat/sweep/order.hpp"

namespace qipan::seating::spacing {

class Strips {
 public:
  Strips(const Graph& graph, std::span<const Point> points);

  /// Seats strips anew, with everyone else staying put, for about `work`. `layout` never gets
  /// worse, and is whole after a stop. Each sweep keeps up to `states`.
  void improve(std::vector<Vertex>& layout, std::size_t states, Work work, Random& random,
               Meter& meter);

  /// The sum of the optima of strips that are wider than at the last success, if each can be swept
  /// exactly within `states`.
  std::optional<std::size_t> bound(std::size_t states, Meter& meter);

 private:
  /// Sorted seats, in windows that are too far apart to conflict.
  std::vector<std::vector<Vertex>> cut_windows(Heading heading, Random& random) const;

  const Graph& graph_;
  std::span<const Point> points_;
  Point centre_;
  double reach_;
  double thickness_ = 4;  // in reaches; only a start, since `improve` adapts it
  std::size_t bound_strips_ = 0;
};

}  // namespace qipan::seating::spacing
