// The pairs with an empty circle are the Gabriel graph. Seen from one person, another hides all
// that lies beyond the line through that other at right angles to the view. So a walk through a
// k-d tree, nearest first, soon finds whole boxes hidden, and takes about O(log n) a person. Unlike
// a triangulation, it has no trouble with the many seats of a grid that lie on one line or circle.

#include "seat/parting/apart.hpp"

namespace qipan::seating {
namespace {

constexpr double kShort = 1 - kDistanceSlack;
// How far inside the circle is strictly inside, as a share of the diameter's square.
constexpr double kCircleSlack = kDistanceSlack * (2 - kDistanceSlack) / 4;
// Shares of a room's closest distance. A row that slopes by 45 degrees rises by the first at each
// seat. The second is less than the half by which rows are staggered.
constexpr double kMostRise = 0.7;
constexpr double kMostOffset = 1.0 / 3;

double square_to(Point point, const Box& box) {
  return square_between(point, {std::clamp(point.x, box.low.x, box.high.x),
                                std::clamp(point.y, box.low.y, box.high.y)});
}

// Whether `other` is inside the circle on `eye` and any point of `box`.
bool hides(Point eye, Point other, const Box& box) {
  const Point view = from_to(eye, other);
  const Point first{view.x > 0 ? box.low.x : box.high.x, view.y > 0 ? box.low.y : box.high.y};
  const double beyond = dot(from_to(other, first), view);
  if (beyond <= 0) return false;
  const Point farthest{std::max(eye.x - box.low.x, box.high.x - eye.x),
                       std::max(eye.y - box.low.y, box.high.y - eye.y)};
  return beyond > kCircleSlack * dot(farthest, farthest);
}

class PointTree {
 public:
  explicit PointTree(std::span<const Point> points)
      : points_(points), order_(first_seats(points.size())) {
    build(0, 0, order_.size());
  }

  // Visits the points, roughly from `centre` outwards, except those in a box that `skips` names.
  template <class Skips, class Visit>
  void walk(Point centre, const Skips& skips, const Visit& visit, std::size_t index = 0) const {
    const Node& node = nodes_[index];
    if (skips(node.box)) return;
    if (node.end - node.begin <= kLeaf) {
      for (std::size_t at = node.begin; at < node.end; ++at) visit(order_[at]);
      return;
    }
    std::size_t nearer = 2 * index + 1;
    std::size_t farther = nearer + 1;
    if (square_to(centre, nodes_[farther].box) < square_to(centre, nodes_[nearer].box)) {
      std::swap(nearer, farther);
    }
    walk(centre, skips, visit, nearer);
    walk(centre, skips, visit, farther);
  }

 private:
  static constexpr std::size_t kLeaf = 8;  // points that are tested one by one; a rough choice

  struct Node {
    Box box;
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  void build(std::size_t index, std::size_t begin, std::size_t end) {
    const std::span<Vertex> part = std::span(order_).subspan(begin, end - begin);
    const Box box = box_of(points_of(points_, part));
    nodes_.resize(std::max(nodes_.size(), index + 1));
    nodes_[index] = {box, begin, end};
    if (part.size() <= kLeaf) return;
    const bool is_wide = box.width() > box.height();
    const auto key = [&](Vertex at) {
      const Point point = points_[at];
      return is_wide ? std::pair(point.x, point.y) : std::pair(point.y, point.x);
    };
    std::nth_element(part.begin(), part.begin() + std::ssize(part) / 2, part.end(),
                     [&](Vertex a, Vertex b) { return key(a) < key(b); });
    build(2 * index + 1, begin, begin + part.size() / 2);
    build(2 * index + 2, begin + part.size() / 2, end);
  }

  std::span<const Point> points_;
  std::vector<Vertex> order_;
  std::vector<Node> nodes_;
};

bool has_empty_circle(const PointTree& tree, std::span<const Point> points, Point a, Point b) {
  const Point middle = Box{a, b}.centre();
  const double radius_square = square_between(a, b) / 4;
  bool is_empty = true;
  tree.walk(
      middle, [&](const Box& box) { return !is_empty || square_to(middle, box) > radius_square; },
      [&](Vertex other) {
        is_empty = is_empty && !hides(a, points[other], {b, b});
      });
  return is_empty;
}

// By their places in `points`.
std::vector<Link> neighbours_among(std::span<const Point> points, double closest) {
  const double reach = kNeighbourReach * closest / kShort;
  const PointTree tree(points);
  std::vector<Link> links;
  std::vector<Vertex> seen;
  for (Vertex person = 0; person < points.size(); ++person) {
    const Point eye = points[person];
    const auto is_hidden = [&](const Box& box) {
      return square_to(eye, box) > reach * reach && std::ranges::any_of(seen, [&](Vertex other) {
               return hides(eye, points[other], box);
             });
    };
    seen.clear();
    tree.walk(eye, is_hidden, [&](Vertex other) {
      if (other != person && !is_hidden({points[other], points[other]})) seen.push_back(other);
    });
    std::ranges::sort(seen);
    for (const Vertex other : seen) {
      const Point there = points[other];
      if (other < person || is_hidden({there, there})) continue;
      // Someone who is hidden may still hide another.
      if (square_between(eye, there) <= reach * reach ||
          has_empty_circle(tree, points, eye, there)) {
        links.push_back({person, other});
      }
    }
  }
  return links;
}

// Rows may curve, so sideways is along the line from either person to one beside them.
void mark_behind(std::span<const Point> points, double closest, std::vector<Link>& links) {
  std::vector<std::vector<Point>> sideways(points.size());
  for (const Link& link : links) {
    if (link.adjacency != Adjacency::Beside) continue;
    const Point along = from_to(points[link.first], points[link.second]);
    sideways[link.first].push_back(along);
    sideways[link.second].push_back(along);
  }
  for (Link& link : links) {
    if (link.adjacency == Adjacency::Beside) continue;
    const Point step = from_to(points[link.first], points[link.second]);
    const auto is_in_line = [&](Point along) {
      return std::abs(dot(step, along)) <
             kMostOffset * closest * kShort * std::sqrt(dot(along, along));
    };
    const std::vector<Point>& one = sideways[link.first];
    const std::vector<Point>& other = sideways[link.second];
    if (std::ranges::any_of(one, is_in_line) || std::ranges::any_of(other, is_in_line) ||
        (one.empty() && other.empty() && is_in_line({1, 0}))) {
      link.adjacency = Adjacency::Behind;
    }
  }
}

}  // namespace

std::vector<Link> links_among(const Hall& hall, std::span<const Vertex> taken) {
  if (taken.size() < 2) return {};
  // A power of two changes no digit, and keeps squares in range whatever the unit.
  const double least = hall.least_distance(taken);
  int exponent = 0;
  const double closest = std::frexp(least, &exponent);
  std::vector<Point> points = hall.points_of(taken);
  for (Point& point : points) {
    point = {std::ldexp(point.x, -exponent), std::ldexp(point.y, -exponent)};
  }

  std::vector<Link> links = neighbours_among(points, closest);
  const Room& room = hall.problem().rooms[hall.room_of(taken.front())];
  for (Link& link : links) {
    const RoomSeat& a = hall.seat(taken[link.first]);
    const RoomSeat& b = hall.seat(taken[link.second]);
    const Point step = from_to(points[link.first], points[link.second]);
    const bool is_level =
        std::abs(step.y) < std::min(std::abs(step.x), kMostRise * closest) * kShort;
    if (room.grid ? a.cell.row == b.cell.row : a.row && b.row ? a.row == b.row : is_level) {
      link.adjacency = Adjacency::Beside;
    } else if (room.grid && a.cell.col == b.cell.col) {
      link.adjacency = Adjacency::Behind;
    }
  }
  if (!room.grid) mark_behind(points, closest, links);
  for (Link& link : links) link = {taken[link.first], taken[link.second], link.adjacency};
  return links;
}

}  // namespace qipan::seating
