// The geometry of seating: which seats conflict, the most people, and the widest spacing.
//
// Work is counted and not timed, so a capped search repeats exactly. What each loop charges is an
// estimate of its nanoseconds; a wrong one only shares the time less fairly.
#pragma once

#include <cstddef>
#include <limits>
#include <optional>

#include "core/meter.hpp"
#include "seat/spacing/points.hpp"

namespace qipan::seating {

/// Seats that may not both be used. Each list is sorted, and each edge is in two of them.
struct Graph {
  /// Adds a seat, joined to all that `neighbours` has gained since the last one.
  void end_vertex() { starts.push_back(neighbours.size()); }
  std::size_t size() const { return starts.size() - 1; }
  std::span<const Vertex> neighbours_of(std::size_t seat) const {
    return std::span(neighbours).subspan(starts[seat], starts[seat + 1] - starts[seat]);
  }

  std::vector<std::size_t> starts{0};
  std::vector<Vertex> neighbours;
};

/// A gap that falls short of a distance by less than this share of it counts as that distance.
inline constexpr double kTolerance = 1e-9;
/// The rules of a grid, as distances between its unscaled columns and rows.
inline constexpr double kKingDistance = 1.5;
inline constexpr double kRookDistance = 1.2;

/// Steps of a `Meter`, of about a nanosecond each.
using Work = std::uint64_t;
inline constexpr Work kMicrosecond = 1000;
/// Four polls in a millisecond, since a poll is also where a capped search ends.
inline constexpr Pace kSpacingPace{kMicrosecond, 250 * kMicrosecond};

/// Whether two seats are strictly closer than `distance`. Besides `kTolerance`, it allows for the
/// last binary digit of the coordinates, which matters only far from the origin.
bool too_close(Point a, Point b, double distance);

/// Joins the seats that are too close, in time near the size of the result. Throws `Stopped`.
Graph conflicts(std::span<const Point> points, double distance, const Budget& budget);
/// The edges of both. The graphs have the same seats.
Graph unite(const Graph& a, const Graph& b);
/// The graph among `seats`, which are sorted, numbered anew in their order.
Graph induced(const Graph& graph, std::span<const Vertex> seats);
/// The least distance between two of `seats`; nothing if there are fewer than two.
std::optional<double> least_distance(std::span<const Point> points, std::span<const Vertex> seats);

struct Most {
  Outcome outcome;             ///< Solved or stopped. Proved when `bound` is the size of `chosen`.
  std::vector<Vertex> chosen;  ///< Sorted, and free of conflicts even when stopped.
  std::size_t bound = 0;       ///< No layout seats more.
  Effort effort = 0;           ///< Spent.
};

struct MostOptions {
  std::uint64_t seed = 0;
  /// Ends the search, as solved, once this many are seated or the bound is below it.
  std::optional<std::size_t> enough{};
  Effort effort = kAnyEffort;
  /// Is shown each better layout or bound. The result is never worse.
  std::function<void(const Most&)> on_better{};
};

/// A largest set of seats without a conflict. `points` only guide the search, so any graph on
/// them is solved rightly. Never throws `Stopped`.
Most most_seats(const Graph& graph, std::span<const Point> points, const MostOptions& options,
                const Budget& budget);

/// A room for `widest`. It owns nothing.
struct Floor {
  std::span<const Point> points;
  const Graph* rule = nullptr;  ///< Conflicts that hold at any spacing, if there are some.
};

struct Widest {
  Outcome outcome;     ///< Solved if proved widest. Otherwise stopped, by a limit or the effort.
  bool found = false;  ///< Whether `chosen` seats everyone, or else nobody.
  std::vector<std::vector<Vertex>> chosen;  ///< By room, sorted.
  std::optional<double> distance{};         ///< The least; nothing if no two share a room.
  double bound = 0;                         ///< No layout is wider. May be infinite.
};

struct WidestOptions {
  std::uint64_t seed = 0;
  Effort effort = kAnyEffort;
  double at_least = 0;                             ///< A distance that must be kept; one more rule.
  std::function<void(const Widest&)> on_better{};  ///< Is shown each better layout or bound.
};

/// Seats exactly `people`, for whom the rules must leave room, so that the closest two in one room
/// are as far apart as possible. Never throws `Stopped`.
Widest widest(std::span<const Floor> rooms, std::size_t people, const WidestOptions& options,
              const Budget& budget);

}  // namespace qipan::seating
