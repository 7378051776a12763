// Orders in which to sweep a room.

#include <array>

#include "seat/sweep/sweep.hpp"

namespace qipan::seating {
namespace {

constexpr std::array<Heading, 4> kHeadings{
    {{{0, 1}, {1, 0}}, {{1, 0}, {0, 1}}, {{1, 1}, {1, 0}}, {{1, -1}, {1, 0}}}};

std::vector<Vertex> breadth_first(const Graph& graph, Vertex root) {
  std::vector<Vertex> order;
  std::vector<bool> seen(graph.size());
  const auto reach = [&](Vertex seat) {
    if (!seen[seat]) order.push_back(seat);
    seen[seat] = true;
  };
  reach(root);
  Vertex unseen = 0;
  for (std::size_t i = 0; i < graph.size(); ++i) {
    while (i == order.size()) reach(unseen++);
    for (const Vertex other : graph.neighbours_of(order[i])) reach(other);
  }
  return order;
}

}  // namespace

std::vector<Vertex> order_along(std::span<const Point> points, Heading heading) {
  return sorted_by(first_seats(points.size()), [&](Vertex seat) {
    return std::pair(dot(points[seat], heading.ahead), dot(points[seat], heading.across));
  });
}

Course course_of(const Graph& graph, std::vector<Vertex> order) {
  Course course{std::move(order)};
  std::vector<bool> met(graph.size());
  std::size_t width = 0;
  const auto meet = [&](Vertex seat) {
    if (!met[seat]) ++width;
    met[seat] = true;
  };
  for (const Vertex seat : course.order) {
    meet(seat);
    for (const Vertex other : graph.neighbours_of(seat)) meet(other);
    course.widest = std::max(course.widest, width);
    const auto square = static_cast<double>(width * width);
    course.cost += square * square * square;
    --width;
  }
  return course;
}

Course best_course(const Graph& graph, std::span<const Point> points, Meter& meter) {
  // A frontier this narrow has 4096 states at most, so no better order is needed.
  constexpr std::size_t kNarrowEnough = 12;
  // Seats past which only the lengthwise heading is worth its sort; a rough choice.
  constexpr std::size_t kLargest = 50'000;
  const Work each = 60 * graph.size() + 2 * graph.neighbours.size();
  meter.spend(2 * each);
  Course best = course_of(graph, breadth_first(graph, breadth_first(graph, 0).back()));
  std::span<const Heading> headings = kHeadings;
  if (graph.size() > kLargest) {
    const Box box = box_of(points);
    headings = headings.subspan(box.height() >= box.width() ? 0 : 1, 1);
  }
  for (const Heading heading : headings) {
    if (best.widest <= kNarrowEnough) break;
    meter.spend(each);
    Course course = course_of(graph, order_along(points, heading));
    if (course.cost < best.cost) best = std::move(course);
  }
  return best;
}

}  // namespace qipan::seating
