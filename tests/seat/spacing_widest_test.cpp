#include "seat/spacing/nearby.hpp"
#include "spacing_support.hpp"

namespace qipan::test {
namespace {

using namespace seating;

Widest widest_in(const std::vector<Point>& points, std::size_t people,
                 const WidestOptions& options = {}, const Limits& limits = {}) {
  return widest(std::vector<Floor>{{points}}, people, options, Budget(limits));
}

std::size_t plain_capacity(const std::vector<Floor>& rooms, double distance) {
  std::size_t sum = 0;
  for (const Floor& room : rooms) {
    const Graph graph = conflicts(room.points, distance, Budget({}));
    sum += plain_most(room.rule == nullptr ? graph : unite(graph, *room.rule));
  }
  return sum;
}

std::size_t count_of(const Widest& found) {
  std::size_t count = 0;
  for (const auto& seats : found.chosen) count += seats.size();
  return count;
}

TEST(Widest, SpreadsFourPeopleAlongARow) {
  const Widest found = widest_in(grid_seats(1, 10), 4);
  EXPECT_EQ(found.outcome.status, Status::Solved);
  EXPECT_EQ(found.chosen[0], (std::vector<Vertex>{0, 3, 6, 9}));
  EXPECT_EQ(found.distance, 3);
  EXPECT_EQ(found.bound, 3);
}

TEST(Widest, HasNoDistanceWhenNobodySharesARoom) {
  for (const std::size_t people : {0U, 1U}) {
    const Widest found = widest_in(grid_seats(2, 2), people);
    EXPECT_EQ(found.outcome.status, Status::Solved);
    EXPECT_EQ(count_of(found), people);
    EXPECT_EQ(found.distance, std::nullopt);
  }
  EXPECT_EQ(widest_in({{1, 1}, {1, 1}}, 2).distance, 0);
}

TEST(Widest, AgreesWithThePlainSearch) {
  Random random(4);
  for (int round = 0; round < 300; ++round) {
    SCOPED_TRACE(round);
    std::vector<std::vector<Point>> points(1 + random.below(3));
    std::vector<Graph> rules(points.size());
    std::vector<Floor> rooms;
    for (std::size_t i = 0; i < points.size(); ++i) {
      points[i] = random.coin() ? scattered_seats(pick(random, 20), random)
                                : grid_seats(1 + round % 5, 7, 20, random.next());
      rules[i] = conflicts_at(points[i], kKingDistance);
      rooms.push_back({points[i], round % 3 == 0 ? &rules[i] : nullptr});
    }
    const std::size_t people = points.size() + 1 + random.below(12);
    const double at_least = round % 4 == 0 ? 1.3 : 0;
    if (plain_capacity(rooms, at_least) < people) continue;
    const Widest found = widest(rooms, people, {0, kAnyEffort, at_least}, Budget({}));
    ASSERT_EQ(found.outcome.status, Status::Solved);
    EXPECT_EQ(count_of(found), people);
    EXPECT_GE(*found.distance, at_least - 1e-9);
    for (std::size_t i = 0; i < rooms.size(); ++i) {
      EXPECT_TRUE(is_layout(conflicts_at(points[i], *found.distance), found.chosen[i]));
      EXPECT_TRUE(rooms[i].rule == nullptr || is_layout(rules[i], found.chosen[i]));
    }
    EXPECT_LT(plain_capacity(rooms, *found.distance + 1e-6), people);
  }
}

TEST(Widest, EndsFarFromTheOrigin) {
  for (const double offset : {1e6, 1e11}) {
    auto points = grid_seats(4, 10);
    for (Point& point : points) point = {offset + point.x * 0.7, offset + point.y * 0.7};
    const Widest found = widest_in(points, 10);
    EXPECT_EQ(found.outcome.status, Status::Solved);
    EXPECT_NEAR(*found.distance, 0.7 * *widest_in(grid_seats(4, 10), 10).distance, 1e-3);
  }
}

TEST(Widest, PutsAFewPeopleInTheCornersOfAHugeRoom) {
  const Widest found = widest_in(grid_seats(200, 200), 4, {0, 300'000});
  EXPECT_EQ(found.distance, 199);
  EXPECT_LE(found.bound, 210);
}

TEST(Widest, PacksManyPeopleInAHugeRoomAtOnce) {
  const Widest found = widest_in(grid_seats(200, 200), 200, {0, 150'000});
  EXPECT_GE(found.distance, 15);
  EXPECT_GE(found.bound, found.distance);
}

TEST(Widest, AStopLeavesALayoutAndAnHonestBound) {
  const auto points = grid_seats(14, 20, 5);
  const double best = *widest_in(points, 38).distance;
  for (int polls = 0; polls < 60; polls += 1 + polls / 3) {
    const Widest found = widest_in(points, 38, {}, stop_at_poll(polls));
    EXPECT_EQ(count_of(found), 38);
    EXPECT_EQ(least_distance(points, found.chosen[0]), found.distance);
    EXPECT_GE(found.bound, best);
    EXPECT_TRUE(found.outcome.status == Status::Stopped || found.distance == best);
  }
  EXPECT_EQ(widest_in(points, 38, {0, 1}).outcome.status, Status::Stopped);
}

}  // namespace
}  // namespace qipan::test
