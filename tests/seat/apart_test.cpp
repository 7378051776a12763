// Keeping classmates apart, judged by a plain count of who sits near whom.

#include <array>
#include <map>
#include <numeric>
#include <set>

#include "seat/exam_cases.hpp"
#include "support/exam_files.hpp"

namespace qipan::test {
namespace {

// Side by side, one behind the other, and the rest.
using PairCounts = std::array<int, 3>;
using PairKinds = std::map<std::pair<std::size_t, std::size_t>, Adjacency>;

// The rule of the manual, pair by pair. It knows grids, and tables whose `cell` tells the layout.
PairKinds plain_neighbours(const ExamPlan& plan) {
  const std::size_t people = plan.chosen.size();
  const auto seat = [&](std::size_t i) -> const RoomSeat& {
    return plan.seat_at(plan.chosen[i].at);
  };
  const auto room = [&](std::size_t i) { return plan.chosen[i].at.room; };
  const auto gap = [&](std::size_t a, std::size_t b) {
    return std::hypot(seat(a).x - seat(b).x, seat(a).y - seat(b).y);
  };
  std::vector<double> closest(plan.problem.rooms.size(), HUGE_VAL);
  for (std::size_t b = 0; b < people; ++b) {
    for (std::size_t a = 0; a < b; ++a) {
      if (room(a) == room(b)) closest[room(a)] = std::min(closest[room(a)], gap(a, b));
    }
  }
  PairKinds pairs;
  for (std::size_t b = 0; b < people; ++b) {
    for (std::size_t a = 0; a < b; ++a) {
      if (room(a) != room(b)) continue;
      const double x = (seat(a).x + seat(b).x) / 2;
      const double y = (seat(a).y + seat(b).y) / 2;
      const double radius = gap(a, b) / 2 * (1 - 1e-9);
      bool is_empty = true;
      for (std::size_t c = 0; c < people && is_empty; ++c) {
        is_empty = room(c) != room(a) || std::hypot(seat(c).x - x, seat(c).y - y) >= radius;
      }
      if (!is_empty && 2 * radius > 1.5 * closest[room(a)]) continue;
      pairs[{a, b}] = seat(a).cell.row == seat(b).cell.row   ? Adjacency::Beside
                      : seat(a).cell.col == seat(b).cell.col ? Adjacency::Behind
                                                             : Adjacency::Other;
    }
  }
  return pairs;
}

bool are_classmates(const Person& a, const Person& b) {
  for (std::size_t column = 0; column < a.groups.size(); ++column) {
    if (!a.groups[column].empty() && a.groups[column] == b.groups[column]) return true;
  }
  return false;
}

const Person& sitter(const ExamPlan& plan, std::size_t place) {
  return plan.problem.roster.value().people[plan.chosen[place].person.value()];
}

PairKinds listed_pairs(const ExamPlan& plan) {
  PairKinds pairs;
  for (const ClosePair& pair : plan.close_pairs) pairs[{pair.first, pair.second}] = pair.adjacency;
  EXPECT_EQ(pairs.size(), plan.close_pairs.size());
  EXPECT_TRUE(
      std::is_sorted(plan.close_pairs.begin(), plan.close_pairs.end(),
                     [](const auto& a, const auto& b) { return a.adjacency < b.adjacency; }));
  return pairs;
}

// Counts them plainly, and expects the plan to list just those.
PairCounts pairs_left(const ExamPlan& plan) {
  EXPECT_EQ(plan.used, plan.problem.roster.value().people.size()) << plan.reason.english;
  PairKinds pairs = plain_neighbours(plan);
  std::erase_if(pairs, [&](const auto& pair) {
    return !are_classmates(sitter(plan, pair.first.first), sitter(plan, pair.first.second));
  });
  EXPECT_EQ(listed_pairs(plan), pairs);
  PairCounts counts{};
  for (const auto& pair : pairs) ++counts.at(static_cast<std::size_t>(pair.second));
  return counts;
}

int grave_pairs(const ExamPlan& plan) {
  const PairCounts counts = pairs_left(plan);
  return counts[0] + counts[1];
}

// Each row has the values of class, paper, lefty and seat, or the first few.
Roster classes_from(const std::vector<std::string>& rows) {
  std::string text = "id,name,class,paper,lefty,seat\n";
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const auto commas = static_cast<std::size_t>(std::count(rows[i].begin(), rows[i].end(), ','));
    text += "p" + std::to_string(i) + ",Pupil " + std::to_string(i) + ',' + rows[i] +
            std::string(3 - commas, ',') + '\n';
  }
  RosterOptions options;
  options.apart = {"class", "paper"};
  return roster_from(text, options);
}

// Sorted by class.
std::vector<std::string> rows_by_class(const std::vector<std::size_t>& sizes) {
  std::vector<std::string> rows;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    rows.insert(rows.end(), sizes[i], "c" + std::to_string(i));
  }
  return rows;
}

Roster classes_of_sizes(const std::vector<std::size_t>& sizes) {
  return classes_from(rows_by_class(sizes));
}

Room pitched_room(std::int64_t rows, std::int64_t cols, Pitch pitch = {},
                  const std::string& name = "room") {
  return room_of(Board(rows, cols), name, pitch);
}

Pitch any_pitch(Random& random) {
  return {0.4 + 0.1 * static_cast<double>(random.below(16)),
          0.4 + 0.1 * static_cast<double>(random.below(16))};
}

// A table whose seat in each row and column is at `place(row, col)`.
template <class Place>
Room table_room(int rows, int cols, bool has_rows, Place place) {
  Room room{"table"};
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) {
      RoomSeat& seat = room.seats.emplace_back(place(row, col));
      seat.label = std::to_string(row) + '-' + std::to_string(col);
      if (has_rows) seat.row = row;
    }
  }
  return room;
}

TEST(Apart, ListsTheNeighboursOfThePlainRule) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    SCOPED_TRACE(round);
    // Points of a small lattice are often on one line or circle, and those of a large one seldom.
    const std::int64_t side = round % 3 == 0 ? 1000 : 12;
    const double unit = std::array{0.1, 1e-170, 1e9, 30.0}.at(random.below(4));
    const Pitch pitch = any_pitch(random);
    std::set<Cell> cells;
    for (std::int64_t i = 2 + pick(random, 70); i > 0; --i) {
      cells.insert({pick(random, round % 10 == 1 ? 1 : side), pick(random, side)});
    }
    Room room{"table"};
    std::vector<std::string> pinned;
    for (const Cell cell : cells) {
      const std::string label = "s" + std::to_string(room.seats.size());
      room.seats.push_back({label, unit * pitch.x * static_cast<double>(cell.col),
                            unit * pitch.y * static_cast<double>(cell.row)});
      pinned.push_back("A,,," + label);
    }
    const ExamPlan plan = plan_exam({.rooms = {room}, .roster = classes_from(pinned)});
    ASSERT_EQ(plan.used, cells.size());
    PairKinds listed = listed_pairs(plan);
    for (auto& pair : listed) pair.second = Adjacency::Beside;
    EXPECT_EQ(listed, plain_neighbours(plan));
  }
}

TEST(Apart, ARectanglesDiagonalsAreNeighboursAtAnyPitch) {
  for (const Pitch pitch : {Pitch{1.3, 0.8}, Pitch{0.1, 0.7}, Pitch{9, 0.3}}) {
    const ExamPlan plan =
        plan_exam({.rooms = {pitched_room(3, 4, pitch)}, .roster = classes_of_sizes({12})});
    EXPECT_EQ(pairs_left(plan), (PairCounts{9, 8, 12}));
  }
}

TEST(Apart, KnowsRowsAndColumnsInCurvedAndStaggeredTables) {
  const auto curved = [](int row, int col) {
    const double radius = 8 + 0.95 * row;
    const double angle = 0.07 * (col - 6);
    return RoomSeat{"", radius * std::sin(angle), radius * std::cos(angle), {row, col}};
  };
  const auto staggered = [](int row, int col) {
    const int half_seats = 2 * col + row % 2;
    return RoomSeat{"", 0.3 * half_seats, 0.9 * row, {row, half_seats}};
  };
  for (const bool has_rows : {true, false}) {
    const Roster roster = classes_of_sizes({26, 26});
    EXPECT_EQ(
        grave_pairs(plan_exam({.rooms = {table_room(4, 13, has_rows, curved)}, .roster = roster})),
        0);
    EXPECT_EQ(grave_pairs(
                  plan_exam({.rooms = {table_room(4, 13, has_rows, staggered)}, .roster = roster})),
              0);
    const PairCounts all = pairs_left(plan_exam(
        {.rooms = {table_room(3, 5, has_rows, curved)}, .roster = classes_of_sizes({15})}));
    EXPECT_EQ(all[0], 12);
    EXPECT_EQ(all[1], 10);
  }
}

TEST(Apart, PartsEveryoneWhereClassesAreSmall) {
  const auto left = [](std::vector<Room> rooms, const std::vector<std::size_t>& sizes) {
    return pairs_left(plan_exam({.rooms = std::move(rooms), .roster = classes_of_sizes(sizes)}));
  };
  EXPECT_EQ(left({pitched_room(6, 5, {1.3, 0.8})}, {5, 5, 5, 5, 5, 5}), PairCounts{});
  EXPECT_EQ(left({pitched_room(1, 20)}, {5, 5}), PairCounts{});
  EXPECT_EQ(left({pitched_room(12, 14)}, {42, 42, 42, 42}), PairCounts{});
  EXPECT_EQ(left({pitched_room(6, 5)}, {6, 6, 6, 6, 6}), PairCounts{});
  EXPECT_EQ(left({pitched_room(9, 9)}, {7, 7, 7, 7, 7, 6}), PairCounts{});
  // A room's neighbours do not depend on how close people sit in another.
  EXPECT_EQ(left({pitched_room(6, 6, {1.25, 1.25}, "hall"), pitched_room(1, 4, {0.8, 0.8}, "lab")},
                 {10, 10, 10, 10}),
            PairCounts{});
}

TEST(Apart, TwoEqualClassesSitLikeAChessboardInAnyFullRooms) {
  Random random(2);
  for (int round = 0; round < 12; ++round) {
    SCOPED_TRACE(round);
    ExamProblem problem{.rooms = {}, .seed = random.next()};
    std::size_t seats = 0;
    for (std::int64_t room = pick(random, 4); room >= 0; --room) {
      problem.rooms.push_back(pitched_room(1 + pick(random, 6), 2 + pick(random, 6),
                                           any_pitch(random), "r" + std::to_string(room)));
      seats += problem.rooms.back().seats.size();
    }
    problem.roster = classes_of_sizes({seats / 2, seats - seats / 2});
    EXPECT_EQ(grave_pairs(plan_exam(problem)), 0);
  }
}

TEST(Apart, NoneSitSideBySideUpToTheMostThatRowsHold) {
  Random random(3);
  for (int round = 0; round < 12; ++round) {
    SCOPED_TRACE(round);
    ExamProblem problem{.rooms = {}, .seed = random.next()};
    std::size_t rest = 0;
    std::size_t most = 0;
    for (std::int64_t room = pick(random, 3); room >= 0; --room) {
      const std::int64_t rows = 1 + pick(random, 4);
      const std::int64_t cols = 1 + pick(random, 7);
      problem.rooms.push_back(
          pitched_room(rows, cols, any_pitch(random), "r" + std::to_string(room)));
      rest += static_cast<std::size_t>(rows * cols);
      most += static_cast<std::size_t>(rows * ((cols + 1) / 2));
    }
    std::vector<std::size_t> sizes{most};
    for (rest -= most; rest > 0; rest -= sizes.back()) sizes.push_back(1 + random.below(rest));
    problem.roster = classes_of_sizes(sizes);
    EXPECT_EQ(pairs_left(plan_exam(problem))[0], 0);
  }
}

TEST(Apart, MatchesPlainSearchInSmallFullRooms) {
  Random random(4);
  for (int round = 0; round < 30; ++round) {
    SCOPED_TRACE(round);
    const std::int64_t rows = 2 + pick(random, 2);
    Room room = pitched_room(rows, 8 / rows + (rows - 2), any_pitch(random));
    while (room.seats.size() > 7) {
      room.seats.erase(room.seats.begin() + pick(random, std::ssize(room.seats)));
    }
    std::vector<std::string> people(7);
    for (std::string& row : people) {
      row = std::string(1, "AABC"[random.below(4)]) + ',' + (random.below(3) == 0 ? "X" : "");
    }
    const ExamPlan plan = plan_exam({.rooms = {room}, .roster = classes_from(people)});
    const PairKinds neighbours = plain_neighbours(plan);
    std::vector<std::size_t> order(7);
    std::iota(order.begin(), order.end(), 0);
    PairCounts fewest{99};
    do {
      PairCounts counts{};
      for (const auto& [pair, kind] : neighbours) {
        if (are_classmates(sitter(plan, order[pair.first]), sitter(plan, order[pair.second]))) {
          ++counts.at(static_cast<std::size_t>(kind));
        }
      }
      fewest = std::min(fewest, counts);
    } while (std::next_permutation(order.begin(), order.end()));
    EXPECT_EQ(pairs_left(plan), fewest);
  }
}

// The roster is read off a plan that has no grave pair, so one is known to exist.
TEST(Apart, FindsAHiddenPlanWithTwoColumnsNeedsAndPins) {
  Random random(5);
  for (int round = 0; round < 8; ++round) {
    SCOPED_TRACE(round);
    Room room = pitched_room(3 + pick(random, 4), 4 + pick(random, 4), any_pitch(random));
    room.attributes = {"lefty"};
    std::vector<std::string> people;
    for (RoomSeat& seat : room.seats) {
      const auto [row, col] = seat.cell;
      if (random.below(4) == 0) seat.attributes = {"lefty"};
      people.push_back(std::to_string((row + 2 * col) % 3) + ',' + std::to_string((row + col) % 2) +
                       (!seat.attributes.empty() && random.coin() ? ",yes," : ",,") +
                       (random.below(12) == 0 ? seat.label : ""));
    }
    const ExamPlan plan = plan_exam({.rooms = {room}, .roster = classes_from(people)});
    EXPECT_EQ(grave_pairs(plan), 0);
    for (std::size_t place = 0; place < plan.used; ++place) {
      const RoomSeat& seat = plan.seat_at(plan.chosen[place].at);
      const std::vector<std::string>& values = sitter(plan, place).values;
      EXPECT_TRUE(values[4].empty() || !seat.attributes.empty());
      EXPECT_TRUE(values[5].empty() || values[5] == seat.label);
    }
  }
}

TEST(Apart, TakesOtherSeatsOfEqualSpacingWhereThatHelps) {
  // Four rows of three hold eight of a class, and three rows of four only six.
  for (const std::size_t spare : {0U, 4U}) {
    const ExamPlan plan = plan_exam(
        {.rooms = {pitched_room(4, 4)}, .roster = classes_of_sizes({8, 4}), .spare = spare});
    EXPECT_EQ(pairs_left(plan)[0], 0);
    EXPECT_EQ(plan.spare.size(), spare);
  }
  EXPECT_EQ(
      grave_pairs(plan_exam({.rooms = {pitched_room(7, 6)}, .roster = classes_of_sizes({16, 16})})),
      0);
  for (std::size_t half = 12; half < 15; ++half) {
    EXPECT_EQ(grave_pairs(plan_exam({.rooms = {pitched_room(6, 5, {0.9, 1.1})},
                                     .roster = classes_of_sizes({half, half})})),
              0);
  }
}

TEST(Apart, SpacingAndTheRoomsSharesComeFirst) {
  Random random(6);
  for (int round = 0; round < 16; ++round) {
    SCOPED_TRACE(round);
    ExamProblem problem{.rooms = {pitched_room(5, 4, any_pitch(random), "a"),
                                  pitched_room(3, 6, any_pitch(random), "b")},
                        .walkways = random.coin(),
                        .roster = classes_of_sizes({4 + random.below(5), 2 + random.below(4)}),
                        .fill = static_cast<Fill>(random.below(3)),
                        .spare = random.below(3)};
    const ExamPlan plan = plan_exam(problem);
    pairs_left(plan);
    std::vector<SeatIndex> seats = plan.spare;
    for (const ChosenSeat& chosen : plan.chosen) seats.push_back(chosen.at);
    for (std::size_t b = 0; b < seats.size(); ++b) {
      for (std::size_t a = 0; a < b; ++a) {
        EXPECT_TRUE(PlainExam(problem).go_together(seats[a], seats[b]));
      }
    }
    problem.roster.value().group_columns.clear();
    for (Person& person : problem.roster.value().people) person.groups.clear();
    const ExamPlan unparted = plan_exam(problem);
    EXPECT_EQ(plan.spare.size(), unparted.spare.size());
    for (std::size_t room = 0; room < 2; ++room) {
      EXPECT_GE(plan.rooms[room].min_distance.value_or(HUGE_VAL) * (1 + 1e-8),
                unparted.rooms[room].min_distance.value_or(0));
      if (problem.fill == Fill::Widest) continue;
      EXPECT_EQ(plan.rooms[room].used, unparted.rooms[room].used);
    }
  }
}

TEST(Apart, ALatecomerAvoidsClassmatesAndMovesNobody) {
  for (const char* const late : {"A", "B"}) {
    std::vector<std::string> people{"A,,,A2", "B,,,A3", "A,,,A4", "B,,,A5"};
    ExamProblem problem{.rooms = {pitched_room(1, 6)}, .roster = classes_from(people)};
    StringInput saved_plan(written(plan_exam(problem), {.format = Format::Json}), "plan.json");
    problem.keep = read_plan(saved_plan);
    problem.roster = classes_from({"A", "B", "A", "B", late});
    const ExamPlan plan = plan_exam(problem);
    EXPECT_EQ(pairs_left(plan), PairCounts{});
    EXPECT_TRUE(plan.moved.empty());
    // Those who can stay do, even beside a classmate.
    problem.roster = classes_from({"A", "A", "B", "B"});
    const ExamPlan kept = plan_exam(problem);
    EXPECT_EQ(pairs_left(kept), (PairCounts{2, 0, 0}));
    EXPECT_TRUE(kept.moved.empty());
  }
}

TEST(Apart, TheSeedDrawsWhoSitsWhere) {
  const auto drawn = [](std::uint64_t seed) {
    std::vector<std::size_t> people;
    const ExamPlan plan = plan_exam(
        {.rooms = {pitched_room(3, 4)}, .roster = classes_of_sizes({6, 6}), .seed = seed});
    people.reserve(plan.chosen.size());
    for (const ChosenSeat& chosen : plan.chosen) people.push_back(chosen.person.value());
    return people;
  };
  EXPECT_EQ(drawn(1), drawn(1));
  EXPECT_NE(drawn(1), drawn(2));
}

TEST(Apart, AStoppedPlanStillListsEveryPair) {
  const ExamProblem problem{.rooms = {pitched_room(4, 4)}, .roster = classes_of_sizes({9, 4})};
  int stopped = 0;
  for (int polls = 0; polls < 300; polls += 1 + polls / 3) {
    const ExamPlan plan = plan_exam(problem, stop_at_poll(polls));
    if (plan.status != Status::Solved) continue;
    pairs_left(plan);
    stopped += plan.notes.empty() ? 0 : 1;
  }
  EXPECT_GT(stopped, 5);
}

TEST(Apart, TheTextNamesThePairsByKind) {
  const ExamProblem problem{.rooms = {pitched_room(2, 2)},
                            .roster = classes_from({"3A,X,,A1", "3a,X,,A2", "3B,X,,B1", ",,,B2"})};
  const ExamPlan plan = plan_exam(problem);
  EXPECT_TRUE(has(written(plan),
                  "Neighbours with the same class or paper: 3 pairs (1 side by side, 1 one behind "
                  "the other, 1 diagonal)\n"
                  "  class 3A, paper X: Pupil 0 and Pupil 1 (A1, A2), side by side, 1 apart\n"
                  "  paper X: Pupil 0 and Pupil 2 (A1, B1), one behind the other, 1 apart\n"
                  "  paper X: Pupil 1 and Pupil 2 (A2, B1), diagonal, 1.414213562 apart\n"));
  StringInput text(written(plan), "plan.txt");
  EXPECT_EQ(kind_of(check_seat(problem, text)), "valid");
  EXPECT_TRUE(has(written(plan_exam({.rooms = problem.rooms, .roster = classes_from({"A", "B"})})),
                  "Neighbours with the same class or paper: 0 pairs\n"));
}

}  // namespace
}  // namespace qipan::test
