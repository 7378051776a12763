#include "seat/spacing/cliques.hpp"
#include "seat/spacing/methods.hpp"
#include "seat/spacing/nearby.hpp"
#include "seat/sweep/sweep.hpp"
#include "spacing_support.hpp"

namespace qipan::test {
namespace {

using namespace seating;

struct Case {
  std::vector<Point> points;
  Graph graph;
};

/// A grid, scattered seats, or a graph that has nothing to do with its points.
Case random_case(Random& random) {
  Case made;
  const auto kind = pick(random, 3);
  made.points = kind == 0 ? grid_seats(8, 8, static_cast<int>(pick(random, 30)), random.next())
                          : scattered_seats(1 + pick(random, kind == 1 ? 40 : 30), random);
  if (kind < 2) {
    made.graph = conflicts_at(made.points, 1.1 + static_cast<double>(pick(random, 25)) / 10);
    return made;
  }
  const std::uint64_t salt = random.next();
  const std::uint64_t rarity = 2 + random.below(8);
  for (Vertex a = 0; a < made.points.size(); ++a) {
    for (Vertex b = 0; b < made.points.size(); ++b) {
      if (a != b && Random(salt + std::min(a, b) * 64 + std::max(a, b)).below(rarity) == 0) {
        made.graph.neighbours.push_back(b);
      }
    }
    made.graph.end_vertex();
  }
  if (random.coin()) std::fill(made.points.begin(), made.points.end(), Point{});
  return made;
}

template <class Check>
void for_random_cases(int count, Check check) {
  Random random(7);
  const Budget budget({});
  for (int round = 0; round < count; ++round) {
    SCOPED_TRACE(round);
    const Case made = random_case(random);
    Meter meter(budget, kAnyEffort, kSpacingPace);
    check(made, plain_most(made.graph), meter);
  }
}

std::vector<Point> drawn_seats(const std::string& name) {
  std::vector<Point> points;
  double y = 0;
  for (const std::string& line : lines_of(read_file(data_path(name)))) {
    for (std::size_t x = 0; x < line.size(); ++x) {
      if (line[x] == '.') points.push_back({static_cast<double>(x), y});
    }
    ++y;
  }
  return points;
}

TEST(Conflicts, AgreeWithComparingEveryPair) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const auto points = scattered_seats(pick(random, 80), random);
    const auto tenths = pick(random, 40);
    Graph plain;
    std::optional<double> least;
    for (Vertex a = 0; a < points.size(); ++a) {
      for (Vertex b = 0; b < points.size(); ++b) {
        if (a == b) continue;
        const auto dx = std::lround(10 * (points[a].x - points[b].x));
        const auto dy = std::lround(10 * (points[a].y - points[b].y));
        if (dx * dx + dy * dy < tenths * tenths) plain.neighbours.push_back(b);
        least = std::min(least.value_or(1e9), distance_between(points[a], points[b]));
      }
      plain.end_vertex();
    }
    const Graph graph = conflicts_at(points, static_cast<double>(tenths) / 10);
    EXPECT_EQ(graph.starts, plain.starts);
    EXPECT_EQ(graph.neighbours, plain.neighbours);
    EXPECT_EQ(unite(conflicts_at(points, static_cast<double>(tenths) / 20), graph).neighbours,
              plain.neighbours);
    EXPECT_EQ(least_distance(points, first_seats(points.size())), least);
  }
}

TEST(Conflicts, AllowExactlyTheDistanceAtAnyScaleAndOffset) {
  for (const double scale : {1e-200, 1e-6, 1.0, 1e6, 1e200}) {
    for (const double offset : {0.0, -7.0, 1e6, 1e9}) {
      const Point a{(offset + 0.1) * scale, 0};
      const Point b{(offset + 0.3) * scale, 0};
      EXPECT_FALSE(too_close(a, b, 0.2 * scale)) << scale << ' ' << offset;
      EXPECT_TRUE(too_close(a, b, 0.20001 * scale)) << scale << ' ' << offset;
    }
  }
  EXPECT_TRUE(too_close({1e18, 0}, {1e18, 0}, 1e-9));
}

TEST(Spacing, ReductionsAndMatchingKeepTheOptimum) {
  for_random_cases(300, [](const Case& made, std::size_t most, Meter& meter) {
    std::size_t sum = 0;
    for (const auto& group : reduced_groups(made.graph, meter)) {
      sum += plain_most(induced(made.graph, group));
    }
    EXPECT_EQ(sum, most);
    if (const auto layout = solve_if_bipartite(made.graph, meter)) {
      EXPECT_TRUE(is_layout(made.graph, *layout));
      EXPECT_EQ(layout->size(), most);
    }
  });
}

TEST(Spacing, SweepsAreExactOrBoundHonestly) {
  for_random_cases(300, [](const Case& made, std::size_t most, Meter& meter) {
    Course course = best_course(made.graph, made.points, meter);
    course.widest <<= made.points.size() % 7;  // reaches each width of state
    const Swept exact = sweep(made.graph, course, {1 << 20}, meter);
    EXPECT_TRUE(is_layout(made.graph, exact.chosen));
    EXPECT_EQ(exact.chosen.size(), most);
    EXPECT_EQ(exact.bound, most);

    Relaxation relaxation(find_cliques(made.graph, made.points, meter), made.graph.size());
    relaxation.improve(1000 * kMicrosecond, 0, meter);
    const Prices* const prices = relaxation.prices();
    ASSERT_NE(prices, nullptr);
    EXPECT_GE(prices->bound(), most);
    EXPECT_GE(partition_bound(made.graph), most);
    EXPECT_EQ(sweep(made.graph, course, {1 << 20, false, prices, most}, meter).chosen.size(), most);
    EXPECT_EQ(sweep(made.graph, course, {1 << 20, false, prices, most + 1}, meter).bound, most);
    for (const Prices* const guide : {prices, static_cast<const Prices*>(nullptr)}) {
      const Swept beam = sweep(made.graph, course, {2, true, guide, most - 1}, meter);
      EXPECT_TRUE(is_layout(made.graph, beam.chosen));
      EXPECT_GE(beam.bound.value_or(most), most);
    }
  });
}

TEST(Spacing, LocalSearchesKeepTheRules) {
  for_random_cases(100, [](const Case& made, std::size_t most, Meter& meter) {
    Random random(3);
    EXPECT_TRUE(is_layout(made.graph, anneal(made.graph, {}, 50 * kMicrosecond, random, meter)));
    std::vector<Vertex> layout;
    try_lattices(made.graph, made.points, layout, meter);
    const std::size_t before = layout.size();
    Strips strips(made.graph, made.points);
    strips.improve(layout, 4, 100 * kMicrosecond, random, meter);
    EXPECT_TRUE(is_layout(made.graph, layout));
    EXPECT_GE(layout.size(), before);
    EXPECT_GE(strips.bound(1000, meter).value_or(most), most);
  });
}

TEST(Spacing, TheCliqueModelHasTheSameOptimum) {
  for_random_cases(15, [](const Case& made, std::size_t most, Meter& meter) {
    const Cliques cliques = find_cliques(made.graph, made.points, meter);
    std::vector<Vertex> layout = greedy_layout(made.graph);
    const auto bound = solve_clique_model(cliques, made.graph.size(), layout, 60, *meter.budget());
    EXPECT_TRUE(is_layout(made.graph, layout));
    EXPECT_EQ(layout.size(), most);
    EXPECT_EQ(bound.value_or(made.graph.size()), most);
  });
}

TEST(MostSeats, AgreesWithThePlainSearch) {
  EXPECT_EQ(most_seats({}, {}, {}, Budget({})).bound, 0);
  for_random_cases(300, [](const Case& made, std::size_t most, Meter& meter) {
    const Most found = most_seats(made.graph, made.points, {}, *meter.budget());
    EXPECT_EQ(found.outcome.status, Status::Solved);
    EXPECT_TRUE(is_layout(made.graph, found.chosen));
    EXPECT_EQ(found.chosen.size(), most);
    EXPECT_EQ(found.bound, most);
    EXPECT_EQ(most_seats(made.graph, made.points, {0, most}, *meter.budget()).chosen.size(), most);
    EXPECT_EQ(most_seats(made.graph, made.points, {0, most + 1}, *meter.budget()).bound, most);
  });
}

TEST(MostSeats, ProvesTheKnownOptima) {
  for (const auto& row : data_rows("seating.tsv")) {
    if (row[2] != row[3]) continue;
    SCOPED_TRACE(row[0]);
    const auto points = drawn_seats(row[0].substr(0, row[0].find(' ')));
    const std::string rule = row[0].substr(row[0].rfind(' ') + 1);
    const Graph graph = conflicts_at(points, rule == "king"   ? kKingDistance
                                             : rule == "rook" ? kRookDistance
                                                              : std::stod(rule));
    const Most most = most_seats(graph, points, {}, Budget({}));
    EXPECT_TRUE(is_layout(graph, most.chosen));
    EXPECT_EQ(most.chosen.size(), std::stoul(row[2]));
    EXPECT_EQ(most.bound, most.chosen.size());
  }
}

TEST(MostSeats, ACappedSearchIsGoodAndRepeatsOnAnyThreads) {
  const auto points = drawn_seats("rooms/aisles-50x50-a.txt");
  const Graph graph = conflicts_at(points, 2.5);
  const Most most = most_seats(graph, points, {5, std::nullopt, 150'000}, Budget({1}));
  EXPECT_EQ(most.outcome.status, Status::Stopped);
  EXPECT_TRUE(is_layout(graph, most.chosen));
  EXPECT_GE(most.chosen.size(), 303);
  EXPECT_GE(most.bound, 307);
  EXPECT_LE(most.bound, 322);
  EXPECT_EQ(most_seats(graph, points, {5, std::nullopt, 150'000}, Budget({3})).chosen, most.chosen);
}

TEST(MostSeats, AStopLeavesALayoutAndAnHonestBound) {
  const auto points = drawn_seats("rooms/aisles-30x40-a.txt");
  const Graph graph = conflicts_at(points, 2.5);
  std::vector<Limits> stops{Limits{1, std::nullopt, 1000}};
  for (int polls = 0; polls < 150; polls += 1 + polls / 3) stops.push_back(stop_at_poll(polls));
  for (const Limits& limits : stops) {
    const Most most = most_seats(graph, points, {}, Budget(limits));
    EXPECT_EQ(most.outcome.status, Status::Stopped);
    EXPECT_TRUE(is_layout(graph, most.chosen));
    EXPECT_GE(most.chosen.size(), 130);
    EXPECT_GE(most.bound, 152);
  }
}

TEST(MostSeats, FindsTheLatticeOfALargeFloor) {
  const auto points = grid_seats(160, 160);
  const Graph graph = conflicts_at(points, 2.5);
  const Most most = most_seats(graph, points, {0, 160 * 160 / 8, 2'000'000}, Budget({}));
  EXPECT_EQ(most.outcome.status, Status::Solved);
  EXPECT_TRUE(is_layout(graph, most.chosen));
  EXPECT_GE(most.chosen.size(), 160 * 160 / 8);
}

}  // namespace
}  // namespace qipan::test
