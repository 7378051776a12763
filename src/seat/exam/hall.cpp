#include "seat/exam/hall.hpp"

#include <algorithm>
#include <cmath>

#include "board/room_needs.hpp"
#include "board/room_rows.hpp"

namespace qipan::seating {

Hall::Hall(const ExamProblem& problem)
    : problem_(&problem),
      rule_(problem.rule_in_force()),
      min_distance_(problem.min_distance.value_or(0)) {
  for (const Room& room : problem.rooms) {
    for (const RoomSeat& seat : room.seats) {
      points_.push_back({seat.x, seat.y});
      cells_.push_back(seat.cell);
    }
    for (const std::int64_t row : rows_of(room)) {
      side_of_.push_back(problem.walkways && row % 2 != 0 ? 1 : 0);
    }
    room_of_.resize(size(), static_cast<std::uint32_t>(rooms()));
    starts_.push_back(static_cast<Vertex>(size()));
  }
}

Hall Hall::without_rule() const {
  Hall hall = *this;
  hall.rule_ = Rule::None;
  hall.min_distance_ = 0;
  return hall;
}

Seats Hall::all_seats() const { return spacing::first_seats(size()); }

Seats Hall::open_seats(std::size_t room, std::uint8_t side) const {
  Seats seats;
  for (Vertex seat = starts_[room]; seat < starts_[room + 1]; ++seat) {
    if (side_of(seat) == side) seats.push_back(seat);
  }
  return seats;
}

Seats Hall::open_seats(const Sides& sides) const {
  Seats seats = all_seats();
  std::erase_if(seats, [&](Vertex seat) { return side_of(seat) != sides[room_of(seat)]; });
  return seats;
}

std::span<const Vertex> Hall::in_room(std::span<const Vertex> seats, std::size_t room) const {
  return {std::lower_bound(seats.begin(), seats.end(), starts_[room]),
          std::lower_bound(seats.begin(), seats.end(), starts_[room + 1])};
}

std::vector<Point> Hall::points_of(std::span<const Vertex> seats) const {
  return spacing::points_of(points_, seats);
}

Sides Hall::sides_of(std::span<const Vertex> used, Sides sides) const {
  for (const Vertex seat : used) sides[room_of(seat)] = side_of(seat);
  return sides;
}

bool Hall::conflict(Vertex a, Vertex b, double distance) const {
  if (room_of(a) != room_of(b)) return false;
  if (rule_ != Rule::None) {
    const std::int64_t down = std::abs(cell(a).row - cell(b).row);
    const std::int64_t across = std::abs(cell(a).col - cell(b).col);
    if ((rule_ == Rule::King ? std::max(down, across) : down + across) <= 1) return true;
  }
  const double least = std::max(distance, min_distance_);
  return least > 0 && too_close(point(a), point(b), least);
}

double Hall::distance(Vertex a, Vertex b) const {
  return spacing::distance_between(point(a), point(b));
}

double Hall::least_distance(std::span<const Vertex> seats) const {
  double least = kNoDistance;
  while (!seats.empty()) {
    const std::span<const Vertex> together = in_room(seats, room_of(seats.front()));
    least = std::min(least, seating::least_distance(points_, together).value_or(kNoDistance));
    seats = seats.subspan(together.size());
  }
  return least;
}

Graph Hall::graph_of(std::span<const Vertex> seats, double distance, const Budget& budget) const {
  const double least = std::max(distance, min_distance_);
  Graph graph;
  graph.starts.resize(seats.size() + 1);
  if (least > 0) graph = conflicts(points_of(seats), least, budget);
  if (rule_ == Rule::None) return graph;
  std::vector<Point> places;
  places.reserve(seats.size());
  for (const Vertex seat : seats) {
    places.push_back({static_cast<double>(cell(seat).col), static_cast<double>(cell(seat).row)});
  }
  return unite(graph,
               conflicts(places, rule_ == Rule::King ? kKingDistance : kRookDistance, budget));
}

Conflicts::Conflicts(const Hall& hall, const Seats& among, double distance)
    : hall_(hall), distance_(distance) {
  if (distance == 0 && !hall.has_rule()) return;
  for (std::span<const Vertex> rest = among; !rest.empty();) {
    const std::size_t room = hall.room_of(rest.front());
    const std::span<const Vertex> seats = hall.in_room(rest, room);
    const std::optional<RoomGrid>& grid = hall.problem().rooms[room].grid;
    double reach = std::max(distance, hall.min_distance());
    if (hall.rule() != Rule::None && grid) {
      reach = std::max(reach, kKingDistance * std::max(grid->pitch.x, grid->pitch.y));
    }
    rooms_.push_back({room, {seats.begin(), seats.end()}, {hall.points_of(seats), reach}});
    rest = rest.subspan(seats.size());
  }
}

const std::vector<Vertex>& Conflicts::of(Vertex seat) {
  found_.clear();
  const std::size_t room = hall_.room_of(seat);
  const auto index = std::partition_point(rooms_.begin(), rooms_.end(),
                                          [&](const Index& one) { return one.room < room; });
  if (index == rooms_.end() || index->room != room) return found_;
  index->nearby.around(hall_.point(seat), [&](Vertex place, Point /*point*/) {
    const Vertex other = index->seats[place];
    if (other != seat && hall_.conflict(seat, other, distance_)) found_.push_back(other);
  });
  return found_;
}

Seats first_fit(const Hall& hall, const Seats& order, double distance, const Budget& budget) {
  Seats sorted = order;
  std::sort(sorted.begin(), sorted.end());
  Conflicts clashes(hall, sorted, distance);
  std::vector<bool> blocked(hall.size());
  Seats taken;
  for (const Vertex seat : order) {
    if (blocked[seat]) continue;
    taken.push_back(seat);
    if (taken.size() % 4096 == 0) budget.poll();
    blocked[seat] = true;
    for (const Vertex other : clashes.of(seat)) blocked[other] = true;
  }
  std::sort(taken.begin(), taken.end());
  return taken;
}

}  // namespace qipan::seating
