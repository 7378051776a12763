#include <numbers>
#include <tuple>

#include "seat/spacing/methods.hpp"
#include "seat/spacing/nearby.hpp"

namespace qipan::seating {
namespace {

std::vector<Vertex> first_fit(std::span<const Point> points, double distance) {
  const Nearby nearby(points, distance);
  std::vector<bool> closed(points.size());
  std::vector<Vertex> chosen;
  for (Vertex seat = 0; seat < points.size(); ++seat) {
    if (closed[seat]) continue;
    chosen.push_back(seat);
    nearby.around(points[seat], [&](Vertex other, Point there) {
      if (!closed[other] && too_close(points[seat], there, distance)) closed[other] = true;
    });
  }
  return chosen;
}

}  // namespace

double box_capacity(const Box& box, double distance) {
  const double width = box.width() / distance;
  const double height = box.height() / distance;
  if (!std::isfinite(width * height)) return std::numeric_limits<double>::infinity();
  // Oler's inequality (1961) for points in a convex region.
  double most = std::floor(2 * std::numbers::inv_sqrt3 * width * height + width + height + 1);
  // A cell with a shorter diagonal than the distance holds one person.
  for (int more = 1; more <= 8; ++more) {
    const double columns = std::floor(width) + more;
    const double cell_width = width / columns;
    if (cell_width >= 1) continue;
    const double rows = std::floor(height / std::sqrt(1 - cell_width * cell_width)) + 1;
    most = std::min(most, columns * rows);
  }
  return most;
}

double typical_conflicts(std::span<const Point> points, double distance) {
  // Only the order of size matters. The multiplier keeps the samples out of step with the rows.
  const std::size_t samples = std::min<std::size_t>(points.size(), 16);
  double count = 0;
  for (std::size_t i = 0; i < samples; ++i) {
    const Point from =
        points[static_cast<std::size_t>(i * std::uint64_t{2654435761} % points.size())];
    for (const Point to : points) {
      const double dx = (to.x - from.x) / distance;
      const double dy = (to.y - from.y) / distance;
      count += dx * dx + dy * dy < 1 ? 1 : 0;
    }
  }
  return samples == 0 ? 0 : count / static_cast<double>(samples);
}

std::vector<Vertex> thinned(std::span<const Point> points, double distance, double side) {
  const Point centre = box_of(points).centre();
  std::vector<std::tuple<double, double, double, Vertex>> ranked;
  const auto same_square = [](const auto& a, const auto& b) {
    return std::get<0>(a) == std::get<0>(b) && std::get<1>(a) == std::get<1>(b);
  };
  for (Vertex seat = 0; seat < points.size(); ++seat) {
    const Point at = points[seat];
    const std::tuple entry{std::floor((at.y - centre.y) / side),
                           std::floor((at.x - centre.x) / side), -distance_between(at, centre),
                           seat};
    if (!ranked.empty() && same_square(ranked.back(), entry)) {
      ranked.back() = std::min(ranked.back(), entry);
    } else {
      ranked.push_back(entry);
    }
  }
  std::ranges::sort(ranked);
  ranked.erase(std::unique(ranked.begin(), ranked.end(), same_square), ranked.end());
  std::vector<Vertex> seats = first_fit(points, distance);
  for (const auto& entry : ranked) seats.push_back(std::get<3>(entry));
  std::ranges::sort(seats);
  seats.erase(std::unique(seats.begin(), seats.end()), seats.end());
  return seats;
}

}  // namespace qipan::seating
