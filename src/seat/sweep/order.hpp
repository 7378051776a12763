// Orders in which to sweep a room.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "seat/spacing/spacing.hpp"

namespace qipan::seating::spacing {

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

}  // namespace qipan::seating::spacing
