// Seats as points, numbered by their place in a list. Coordinates are finite.
#pragma once

#include <cmath>
#include <cstdint>
#include <numeric>
#include <span>

#include "board/lists.hpp"

namespace qipan::seating {

using Vertex = std::uint32_t;

/// 0, 1, ..., `count` - 1.
inline std::vector<Vertex> first_seats(std::size_t count) {
  std::vector<Vertex> seats(count);
  std::iota(seats.begin(), seats.end(), 0);
  return seats;
}

/// Those of them of which `holds` is true.
template <class Holds>
std::vector<Vertex> seats_where(std::size_t count, Holds holds) {
  return indices_where<Vertex>(count, holds);
}

struct Point {
  double x = 0;
  double y = 0;
};

inline Point from_to(Point a, Point b) { return {b.x - a.x, b.y - a.y}; }
inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double square_between(Point a, Point b) { return dot(from_to(a, b), from_to(a, b)); }

inline double distance_between(Point a, Point b) {
  const double square = square_between(a, b);
  return std::isnormal(square) ? std::sqrt(square) : std::hypot(a.x - b.x, a.y - b.y);
}

inline std::vector<Point> points_of(std::span<const Point> points, std::span<const Vertex> seats) {
  return mapped(seats, [&](Vertex seat) { return points[seat]; });
}

struct Box {
  double width() const { return high.x - low.x; }
  double height() const { return high.y - low.y; }
  Point centre() const { return {low.x / 2 + high.x / 2, low.y / 2 + high.y / 2}; }

  Point low, high;
};

/// The least box round the points, of which there is at least one.
inline Box box_of(std::span<const Point> points) {
  Box box{points[0], points[0]};
  for (const Point point : points) {
    box.low = {std::min(box.low.x, point.x), std::min(box.low.y, point.y)};
    box.high = {std::max(box.high.x, point.x), std::max(box.high.y, point.y)};
  }
  return box;
}

}  // namespace qipan::seating
