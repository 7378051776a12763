// On a large regular floor the best layouts are close to one lattice, and a local search would take
// very long to bring its patches into line. So lattices are spanned from the steps between seats
// near the middle, and the densest are tried at several offsets, each in O(seats).
#include "seat/spacing/methods.hpp"

namespace qipan::seating {
namespace {

// Rough choices, which keep all this to 54 greedy layouts at most.
constexpr std::size_t kOrigins = 9;   // the offsets: on a grid, the middle 3 x 3 seats
constexpr std::size_t kSteps = 24;    // the shortest, from which lattices are spanned
constexpr std::size_t kLattices = 6;  // the densest, which are tried
constexpr double kSlack = 1e-3;       // forgives coordinates that were rounded

double length_of(Point step) { return distance_between(step, {}); }

struct Lattice {
  double area() const { return a.x * b.y - a.y * b.x; }

  bool holds(Point step) const {
    const auto is_whole = [&](double cross) {
      const double times = cross / area();
      return std::abs(times - std::floor(times + 0.5)) < kSlack;
    };
    return is_whole(step.x * b.y - step.y * b.x) && is_whole(a.x * step.y - a.y * step.x);
  }

  Point a, b;
};

std::vector<Vertex> middle_seats(std::span<const Point> points) {
  const Point centre = box_of(points).centre();
  std::vector<std::pair<double, Vertex>> ranked;
  ranked.reserve(points.size());
  for (Vertex seat = 0; seat < points.size(); ++seat) {
    ranked.emplace_back(distance_between(points[seat], centre), seat);
  }
  std::vector<Vertex> seats(std::min(kOrigins, points.size()));
  std::partial_sort(ranked.data(), ranked.data() + seats.size(), ranked.data() + ranked.size());
  for (std::size_t i = 0; i < seats.size(); ++i) seats[i] = ranked[i].second;
  return seats;
}

/// The shortest steps from a person to the next, without their opposites.
std::vector<Point> free_steps(const Graph& graph, std::span<const Point> points,
                              std::span<const Vertex> origins) {
  const double reach = reach_of(graph, points);
  std::vector<Point> steps;
  for (const Vertex origin : origins) {
    const auto near = graph.neighbours_of(origin);
    for (Vertex seat = 0; seat < points.size(); ++seat) {
      const Point step = from_to(points[origin], points[seat]);
      if (seat == origin || std::abs(step.x) + std::abs(step.y) > 3 * reach) continue;
      if (!std::ranges::binary_search(near, seat)) steps.push_back(step);
    }
  }
  std::ranges::stable_sort(steps, {}, length_of);
  std::vector<Point> distinct;
  for (std::size_t i = 0; i < steps.size() && distinct.size() < kSteps; ++i) {
    const auto is_same = [&](Point other) {
      return std::min(distance_between(steps[i], other),
                      distance_between(steps[i], {-other.x, -other.y})) < kSlack * reach;
    };
    if (std::ranges::none_of(distinct, is_same)) distinct.push_back(steps[i]);
  }
  return distinct;
}

std::vector<Lattice> densest_lattices(const std::vector<Point>& steps) {
  std::vector<Lattice> lattices;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    for (std::size_t j = i + 1; j < steps.size(); ++j) {
      const Lattice lattice{steps[i], steps[j]};
      // In a reduced basis the shorter step is the shortest of the whole lattice.
      const double along = std::abs(dot(steps[i], steps[j]));
      const double square = length_of(steps[i]) * length_of(steps[i]);
      if (!std::isnormal(lattice.area()) || along > square * (0.5 + kSlack)) continue;
      const auto is_same = [&](const Lattice& other) {
        return other.holds(lattice.a) && other.holds(lattice.b);
      };
      if (std::ranges::none_of(lattices, is_same)) lattices.push_back(lattice);
    }
  }
  std::ranges::stable_sort(lattices, {}, [](const Lattice& one) { return std::abs(one.area()); });
  lattices.resize(std::min(lattices.size(), kLattices));
  return lattices;
}

}  // namespace

std::vector<Vertex> greedy_layout(const Graph& graph, std::span<const Vertex> first) {
  std::vector<std::uint8_t> closed(graph.size());
  std::vector<Vertex> chosen;
  const auto offer = [&](Vertex seat) {
    if (closed[seat] != 0) return;
    chosen.push_back(seat);
    closed[seat] = 1;
    for (const Vertex other : graph.neighbours_of(seat)) closed[other] = 1;
  };
  for (const Vertex seat : first) offer(seat);
  for (Vertex seat = 0; seat < graph.size(); ++seat) offer(seat);
  return chosen;
}

double reach_of(const Graph& graph, std::span<const Point> points) {
  std::vector<double> longest;
  for (std::size_t seat = 0; seat < graph.size(); seat += 1 + graph.size() / 100) {
    double& length = longest.emplace_back(0);
    for (const Vertex other : graph.neighbours_of(seat)) {
      length = std::max(length, distance_between(points[seat], points[other]));
    }
  }
  std::ranges::sort(longest);
  return longest[longest.size() * 3 / 4];
}

void try_lattices(const Graph& graph, std::span<const Point> points, std::vector<Vertex>& best,
                  Meter& meter) {
  const std::vector<Vertex> origins = middle_seats(points);
  meter.spend(30 * points.size());
  for (const Lattice& lattice : densest_lattices(free_steps(graph, points, origins))) {
    std::vector<bool> tried(points.size());
    for (const Vertex origin : origins) {
      if (tried[origin]) continue;
      const std::vector<Vertex> first = seats_where(points.size(), [&](Vertex seat) {
        return lattice.holds(from_to(points[origin], points[seat]));
      });
      for (const Vertex seat : first) tried[seat] = true;
      std::vector<Vertex> layout = greedy_layout(graph, first);
      if (layout.size() > best.size()) best = std::move(layout);
      meter.spend(15 * points.size());
    }
  }
}

}  // namespace qipan::seating
