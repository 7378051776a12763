#include "core/progress.hpp"

#include <cmath>

#include "../../apps/cli/pace.hpp"
#include "qipan/qipan.hpp"
#include "support/support.hpp"

namespace qipan::test {
namespace {

using Reports = std::vector<std::pair<std::uint64_t, std::uint64_t>>;

// What `call` reports, up to its `most`th poll.
Reports reports_of(const std::function<void(const Limits&)>& call, std::size_t most = 1'000'000) {
  Reports reports;
  call({.threads = 1,
        .should_stop = [&] { return reports.size() >= most; },
        .on_progress = [&](const Progress& now) { reports.emplace_back(now.done, now.total); }});
  return reports;
}

Reports polled(const Reports& polls) {
  return reports_of([&](const Limits& limits) {
    const Budget whole(limits);
    for (const auto& [done, total] : polls) Budget(whole.remaining()).poll({done, total});
  });
}

TEST(Progress, APollWithNoNewsRepeatsTheLast) {
  EXPECT_EQ(polled({{5, 0}, {0, 0}, {6, 10}, {0, 0}, {14, 20}, {21, 20}}),
            (Reports{{5, 0}, {5, 0}, {6, 10}, {6, 10}, {14, 20}, {20, 20}}));
}

TEST(Progress, AShareThatFallsEndsAllEstimates) {
  EXPECT_EQ(polled({{7, 10}, {49, 100}, {99, 100}}), (Reports{{7, 10}, {49, 0}, {99, 0}}));
}

TileProblem tiling_of(std::int64_t rows, std::int64_t cols, std::string_view pieces) {
  return {.board = Board(rows, cols), .pieces = parse_pieces(pieces)};
}

TEST(Progress, WorkOfUnknownLengthGivesNoTotal) {
  TileProblem packing = tiling_of(9, 9, "X5,T5");
  packing.pack = true;
  const std::vector<std::function<void(const Limits&)>> calls{
      [](const Limits& limits) { count(tiling_of(26, 26, "domino"), limits); },
      [](const Limits& limits) { tile(tiling_of(200, 200, "domino"), limits); },
      [](const Limits& limits) { tile(tiling_of(6, 10, "pentominoes"), limits); },
      [](const Limits& limits) { sample(tiling_of(8, 8, "domino"), limits); },
      [](const Limits& limits) { sample(tiling_of(3, 20, "pentominoes"), limits); },
      [&](const Limits& limits) { tile(packing, limits); },
      [](const Limits& limits) { values(parse_octal("0.6"), 20'000, limits); },
      [](const Limits& limits) { period(parse_octal("0.6"), 20'000, limits); },
      [](const Limits& limits) { quotient(parse_octal("0.07"), 12, limits); },
      [](const Limits& limits) {
        analyze({Position({1'000'000}), 100'000}, limits);
      },
      [](const Limits& limits) {
        plan_exam({.rooms = {room_of(Board(9, 9), "a"), room_of(Board(7, 8), "b")}, .people = 23},
                  limits);
      },
      [](const Limits& limits) {
        plan_exam({.rooms = {room_of(Board(20, 20), "a")}, .min_distance = 2.3}, limits);
      },
      [](const Limits& limits) {
        StringOutput output;
        write(tile(tiling_of(8, 8, "domino")), output, {.format = Format::Pdf}, limits);
      }};
  for (std::size_t call = 0; call < calls.size(); ++call) {
    const Reports reports = reports_of(calls[call], 300);
    EXPECT_FALSE(reports.empty()) << call;
    EXPECT_TRUE(std::is_sorted(reports.begin(), reports.end())) << call;
    for (const auto& [done, total] : reports) ASSERT_EQ(total, 0U) << call;
  }
}

TEST(Progress, EvenWorkKeepsItsTotalAndRises) {
  TileProblem search = tiling_of(5, 12, "pentominoes");
  search.method = Method::Bitboard;
  const TileResult cover = tile({.board = Board(1024, 1024, {{3, 3}})});
  StringOutput output;
  for (Reports reports :
       {reports_of([&](const Limits& limits) { count(search, limits); }),
        reports_of([&](const Limits& limits) { write(cover, output, {}, limits); })}) {
    reports.erase(reports.begin(), std::find_if(reports.begin(), reports.end(),
                                                [](auto report) { return report.second > 0; }));
    ASSERT_GT(reports.size(), 1U);
    EXPECT_TRUE(std::is_sorted(reports.begin(), reports.end()));
    for (const auto& [done, total] : reports) ASSERT_EQ(total, reports.front().second);
    EXPECT_GT(reports.back().first, reports.back().second / 2);
  }
}

std::optional<double> left_after_ten_seconds(double (*share_at)(double)) {
  cli::Pace pace;
  for (int step = 0; step <= 1000; ++step) pace.record(share_at(step / 100.0), step / 100.0);
  return pace.seconds_left();
}

TEST(Progress, OnlyASteadyPaceGivesATimeLeft) {
  EXPECT_NEAR(left_after_ten_seconds([](double now) { return now / 40; }).value_or(0), 30, 0.1);
  // Resumed halfway, and begun after a stage of unknown length.
  EXPECT_NEAR(left_after_ten_seconds([](double now) { return 0.5 + now / 40; }).value_or(0), 10,
              0.1);
  EXPECT_NEAR(
      left_after_ten_seconds([](double now) { return now < 5 ? -1 : (now - 5) / 10; }).value_or(0),
      5, 0.1);
  EXPECT_FALSE(left_after_ten_seconds([](double now) { return std::sqrt(now) / 10; }));
  EXPECT_FALSE(left_after_ten_seconds([](double now) { return std::min(now / 5, 0.7); }));
  EXPECT_FALSE(left_after_ten_seconds([](double /*now*/) { return -1.0; }));
}

}  // namespace
}  // namespace qipan::test
