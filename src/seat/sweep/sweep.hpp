// The frontier sweep: exact on narrow rooms, and a beam search on wider ones.
#pragma once

#include "seat/spacing/cliques.hpp"
#include "seat/spacing/methods.hpp"

namespace qipan::seating {

/// A straight sweep: rank by the position along `ahead`, and then along `across`.
struct Heading {
  Point ahead, across;
};

std::vector<Vertex> order_along(std::span<const Point> points, Heading heading);

/// The frontier is the seats still to come that conflict with one already passed.
struct Course {
  std::vector<Vertex> order;
  std::size_t widest = 0;  ///< The largest frontier, with the current seat.
  double cost = 0;         ///< Grows steeply with the frontiers.
};

Course course_of(const Graph& graph, std::vector<Vertex> order);

/// The cheapest of several straight sweeps and one that follows the shape of the graph.
Course best_course(const Graph& graph, std::span<const Point> points, Meter& meter);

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

/// A room too wide to sweep, taken in strips that are not.
class Strips {
 public:
  Strips(const Graph& graph, std::span<const Point> points) : graph_(graph), points_(points) {}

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
  Point centre_ = box_of(points_).centre();
  double reach_ = reach_of(graph_, points_);
  double thickness_ = 4;  // in reaches; only a start, since `improve` adapts it
  std::size_t bound_strips_ = 0;
};

}  // namespace qipan::seating
