// Conflict graphs from coordinates. The closest pair is by the plane sweep of Hinrichs, Nievergelt
// and Schorn (1988), in O(n log n).
#include <iterator>
#include <set>

#include "seat/spacing/nearby.hpp"
#include "seat/spacing/spacing.hpp"

namespace qipan::seating {
namespace {

/// In linear time where the seats fill much of their range, as many conflicts do.
void sort_distinct(std::vector<Vertex>& seats, std::vector<std::uint8_t>& scratch) {
  if (std::ranges::is_sorted(seats)) return;
  const auto [first, last] = std::ranges::minmax(seats);
  const std::size_t range = last - first + 1;
  if (range > 16 * seats.size()) return std::sort(seats.begin(), seats.end());
  scratch.assign(range, 0);
  for (const Vertex seat : seats) scratch[seat - first] = 1;
  for (std::size_t i = 0, count = 0; i < range; ++i) {
    seats[count] = static_cast<Vertex>(first + i);
    count += scratch[i];
  }
}

}  // namespace

bool too_close(Point a, Point b, double distance) {
  const double gap = distance_between(a, b);
  const double needed = distance * (1 - kTolerance);
  if (gap >= needed) return false;
  const double size = std::max({std::abs(a.x), std::abs(a.y), std::abs(b.x), std::abs(b.y)});
  const double rounding = 2 * std::numeric_limits<double>::epsilon() * size;
  return gap < needed - std::min(rounding, distance / 1000);
}

Graph conflicts(std::span<const Point> points, double distance, const Budget& budget) {
  constexpr std::size_t kVisitsPerPoll = 1 << 20;  // some milliseconds
  if (!(distance > 0)) return {std::vector<std::size_t>(points.size() + 1), {}};
  const Nearby nearby(points, distance);
  Graph graph;
  graph.starts.reserve(points.size() + 1);
  std::vector<Vertex> found;
  std::vector<std::uint8_t> scratch;
  std::size_t visits = 0;
  for (Vertex seat = 0; seat < points.size(); ++seat) {
    found.clear();
    const Point here = points[seat];
    nearby.around(here, [&](Vertex other, Point there) {
      ++visits;
      const double dx = (there.x - here.x) / distance;
      const double dy = (there.y - here.y) / distance;
      const double square = dx * dx + dy * dy;
      if (other == seat || square > 1) return;
      if (square < 0.99 || too_close(here, there, distance)) found.push_back(other);
    });
    sort_distinct(found, scratch);
    const std::size_t size = graph.neighbours.size() + found.size();
    if (size > graph.neighbours.capacity()) {
      budget.require_memory(3 * size * sizeof(Vertex));
      graph.neighbours.reserve(2 * size);
    }
    append(graph.neighbours, found);
    graph.end_vertex();
    if (visits >= kVisitsPerPoll) {
      visits = 0;
      budget.poll();
    }
  }
  return graph;
}

Graph unite(const Graph& a, const Graph& b) {
  Graph both;
  for (std::size_t seat = 0; seat < a.size(); ++seat) {
    std::ranges::set_union(a.neighbours_of(seat), b.neighbours_of(seat),
                           std::back_inserter(both.neighbours));
    both.end_vertex();
  }
  return both;
}

Graph induced(const Graph& graph, std::span<const Vertex> seats) {
  constexpr Vertex kAbsent = std::numeric_limits<Vertex>::max();
  Graph part;
  if (seats.empty()) return part;
  // A table is quicker than searching, unless a few seats lie far apart in a large room.
  const std::size_t range = seats.back() - seats.front() + 1;
  std::vector<Vertex> table(range <= 256 * seats.size() ? range : 0, kAbsent);
  for (Vertex i = 0; !table.empty() && i < seats.size(); ++i) table[seats[i] - seats.front()] = i;
  const auto number_of = [&](Vertex seat) {
    if (seat < seats.front() || seat > seats.back()) return kAbsent;
    if (!table.empty()) return table[seat - seats.front()];
    const auto place = std::ranges::lower_bound(seats, seat);
    return *place == seat ? static_cast<Vertex>(place - seats.begin()) : kAbsent;
  };
  for (const Vertex seat : seats) {
    for (const Vertex other : graph.neighbours_of(seat)) {
      const Vertex number = number_of(other);
      if (number != kAbsent) part.neighbours.push_back(number);
    }
    part.end_vertex();
  }
  return part;
}

std::optional<double> least_distance(std::span<const Point> points, std::span<const Vertex> seats) {
  if (seats.size() < 2) return std::nullopt;
  constexpr double kFar = std::numeric_limits<double>::infinity();
  std::vector<Point> sorted = points_of(points, seats);
  std::ranges::sort(sorted, {}, &Point::y);
  double least = kFar;
  std::set<std::pair<double, double>> recent;
  std::size_t oldest = 0;
  for (const Point point : sorted) {
    for (; point.y - sorted[oldest].y > least; ++oldest) {
      recent.erase({sorted[oldest].x, sorted[oldest].y});
    }
    for (auto other = recent.lower_bound({point.x - least, -kFar});
         other != recent.end() && other->first - point.x <= least; ++other) {
      least = std::min(least, distance_between(point, {other->first, other->second}));
    }
    if (least == 0) break;
    recent.emplace(point.x, point.y);
  }
  return least;
}

}  // namespace qipan::seating
