// Each piece of work that uses threads, just large enough to start them. `scripts/test --threads`
// runs these alone under ThreadSanitizer.

#include "core/budget.hpp"
#include "seat/spacing/spacing.hpp"
#include "support/support.hpp"

namespace qipan::test {
namespace {

template <class Work>
void expect_same_on_any_threads(Work work) {
  EXPECT_TRUE(work(Limits{.threads = 4}) == work(Limits{.threads = 1}));
}

Limits stopping_threads(int polls) {
  Limits limits = stop_at_poll(polls);
  limits.threads = 4;
  return limits;
}

TEST(Threads, WriteGrids) {
  for (const TileResult& cover : {cover_of(512, {3, 5}), tile({Board(500, 501)})}) {
    for (const Format format : {Format::Text, Format::Json, Format::Npy}) {
      expect_same_on_any_threads([&](const Limits& limits) {
        StringOutput output;
        write(cover, output, {format}, limits);
        return output.text();
      });
    }
    StringOutput cut;
    EXPECT_EQ(write(cover, cut, {}, stopping_threads(2)).status, Status::Stopped);
  }
}

TEST(Threads, FillBuffers) {
  for (const TileResult& cover : {cover_of(2048, {3, 5}), tile({Board(1100, 1002)})}) {
    expect_same_on_any_threads([&](const Limits& limits) {
      std::vector<std::uint32_t> numbers(static_cast<std::size_t>(cover.area.area()));
      fill(cover, std::span(numbers), limits);
      return numbers;
    });
  }
}

TEST(Threads, CountByBitboardsAndResume) {
  const TileProblem problem{.board = Board(9, 9), .method = Method::Bitboard};
  Checkpoint checkpoint{.seconds_between = 0};
  std::string saved;
  checkpoint.save = [&](std::string_view bytes) { saved = bytes; };
  for (int polls = 0; count(problem, stopping_threads(polls), checkpoint).status != Status::Solved;
       polls += 2) {
    checkpoint.saved = saved;
  }
  EXPECT_TRUE(has(saved, "bitboard 1193600"));
  const TileProblem classes{
      .board = Board(3, 20), .pieces = parse_pieces("pentominoes"), .distinct = true};
  EXPECT_EQ(count(classes, {.threads = 4}).count, "2");
}

TEST(Threads, CountByFrontiers) {
  const TileProblem problem{.board = Board(16, 16),
                            .pieces = parse_pieces("domino,monomino"),
                            .method = Method::Frontier};
  expect_same_on_any_threads([&](const Limits& limits) { return count(problem, limits).count; });
}

TEST(Threads, ListTilings) {
  const TileProblem problem{Board(6, 9)};
  int tilings = 0;
  for_each_tiling(problem, [&](const TileResult&) { ++tilings; }, {.threads = 4});
  EXPECT_EQ(tilings, 4312);
  StringOutput output;
  write_all(problem, output, {Format::Json}, {.threads = 4});
  EXPECT_EQ(lines_of(output.text()).size(), 4312U);
}

TEST(Threads, FindNimValues) {
  expect_same_on_any_threads(
      [](const Limits& limits) { return values(parse_octal("0.6"), 45000, limits).low_bits; });
}

TEST(Threads, SeatPeople) {
  StringInput drawing(read_file(data_path("rooms/aisles-50x50-a.txt")));
  const Room room = read_rooms(drawing).front();
  std::vector<seating::Point> points;
  points.reserve(room.seats.size());
  for (const RoomSeat& seat : room.seats) points.push_back({seat.x, seat.y});
  expect_same_on_any_threads([&](const Limits& limits) {
    const Budget budget(limits);
    const seating::Graph graph = seating::conflicts(points, 2.5, budget);
    return seating::most_seats(graph, points, {5, std::nullopt, 150'000}, budget).chosen;
  });
}

TEST(Threads, GradeAClass) {
  const ScratchFolder students;
  for (const std::string name : {"ann", "bo", "cy"}) {
    const std::string program = students.put(name, "#!/bin/sh\necho " + name.substr(1) + '\n');
    std::filesystem::permissions(program, std::filesystem::perms::owner_all);
    std::filesystem::create_directory(students.path() / (name + "-outputs"));
    students.put(name + "-outputs/1.out", name == "bo" ? "2\n" : "1\n");
  }
  const Marks marks =
      grade("poj-3537", students.path(), {{"1", "3\n", ""}}, {.sandbox = false}, {.threads = 4});
  std::string all;
  for (const StudentMark& student : marks.students) all += student.mark == 100 ? '+' : '-';
  EXPECT_EQ(all, "-+---+");
}

}  // namespace
}  // namespace qipan::test
