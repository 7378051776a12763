// What the referee works out for itself about seats, against slower and plainer ways.

#include <bit>
#include <cmath>

#include "check/seat/best/farthest.hpp"
#include "check/seat/best/plain_seating.hpp"
#include "support/exam_files.hpp"

namespace qipan::test {
namespace {

template <class Problem>
Verdict seat_verdict(const Problem& problem, const std::string& text) {
  StringInput answer(text, "plan");
  return check_seat(problem, answer);
}

// The fault's kind; or "valid", and then the claims that are named.
template <class Problem>
std::string seat_ruling(const Problem& problem, const std::string& text) {
  const Verdict verdict = seat_verdict(problem, text);
  std::string ruling = kind_of(verdict);
  for (const Unverified& doubt : verdict.unverified) {
    if (verdict.valid()) ruling += ' ' + doubt.claim;
  }
  return ruling;
}

Room scattered_room(Random& random, std::int64_t seats) {
  std::string text = "label,x,y,lefty\n";
  for (std::int64_t seat = 0; seat < seats; ++seat) {
    text += 'S' + std::to_string(seat) + ',' + std::to_string(seat % 6 * 4 + pick(random, 3)) +
            ',' + std::to_string(seat / 6 * 4 + pick(random, 3)) +
            (seat % 4 == 1 ? ",yes\n" : ",no\n");
  }
  return room_from(text, "t.csv");
}

Room holey_grid(Random& random, std::int64_t rows, std::int64_t cols, const std::string& name) {
  Board board(rows, cols);
  for (std::int64_t hole = pick(random, 3); hole > 0; --hole) {
    board.remove({pick(random, rows), pick(random, cols)});
  }
  return room_of(board, name, random.coin() ? Pitch{} : Pitch{0.6, 0.9});
}

std::string class_list(Random& random, std::size_t people, bool has_needs) {
  std::string text = "id,class,paper,lefty\n";
  for (std::size_t person = 0; person < people; ++person) {
    text += std::to_string(100 + person) + ',' + std::to_string(1 + pick(random, 2)) + ',' +
            (random.coin() ? "P" : "") + (has_needs && pick(random, 3) == 0 ? ",yes\n" : ",\n");
  }
  return text;
}

TEST(SeatClaims, WhatIsNoLayoutIsRejected) {
  for (const char* const text :
       {"[", "]]]", "()", "[]\n", "K", "1\n", "x\n", "[[0,0],[0,2]", "O", "Segmentation fault\n",
        "room,label,x,y\n", "label,x,y\nA1,NaN,0\n", "row,col\nNaN,0\n0,2\n", "{}"}) {
    EXPECT_FALSE(seat_verdict(ExamProblem{Board(4, 4)}, text).valid()) << text;
    EXPECT_FALSE(seat_verdict(ExamProblem{{room_of(Board(4, 4), "r")}}, text).valid()) << text;
  }
}

TEST(SeatClaims, AnAnswerForAnotherRoomIsRejected) {
  const ExamPlan plan = plan_exam({{room_of(Board(3, 5), "3x5")}});
  for (const Format format : {Format::Text, Format::Json, Format::Csv, Format::Xlsx}) {
    EXPECT_EQ(seat_ruling(ExamProblem{Board(9, 9)}, written(plan, {format})), "wrong_size");
  }
  EXPECT_EQ(seat_ruling(ExamProblem{Board(9, 9)}, "O.O.O\n.....\nO.O.O\n"), "wrong_size");
  EXPECT_EQ(seat_ruling(ExamProblem{Board(3, 5)}, "O . O\n. . .\nO . O\n"), "wrong_size");
  EXPECT_EQ(seat_ruling(ExamProblem{Board(3, 5)}, "room,label\nold hall,A1\n"), "valid room");
}

TEST(SeatClaims, OnlyAClaimToBeTheBestIsHeldToIt) {
  for (const Rule rule : {Rule::King, Rule::Rook}) {
    const ExamProblem problem{Board(5, 5), rule};
    EXPECT_EQ(seat_ruling(problem, R"({"chosen": ["B2"], "used": 1})"), "valid");
    EXPECT_EQ(seat_ruling(problem, R"({"chosen": ["B2"], "status": "solved"})"), "not_best");
    EXPECT_EQ(seat_ruling(problem, "Kept: 1 (no layout keeps more)\nB2\n"), "not_best");
    EXPECT_EQ(seat_ruling(problem, "Kept: 1 (no layout keeps more than 13)\nB2\n"), "valid");
    EXPECT_EQ(seat_ruling(problem, "Kept: 2\nB2\n"), "wrong_figure");
    EXPECT_EQ(seat_ruling(problem, "The best is 99\nB2\n"), "valid title");
    EXPECT_EQ(seat_ruling(problem, R"({"chosen": ["B2"], "best": true})"), "valid best");
  }
  EXPECT_EQ(seat_ruling(ExamProblem{.rooms = {room_of(Board(1, 9), "r")}, .people = 2},
                        R"({"chosen": ["A1", "A8"], "status": "solved"})"),
            "not_best");
}

TEST(SeatClaims, ABestThatIsOutOfReachIsNamed) {
  ExamProblem problem{.rooms = {room_of(Board(60, 60), "r")}, .min_distance = 4.5};
  EXPECT_EQ(seat_ruling(problem, R"({"chosen": ["A1"], "bound": 205})"), "valid bound");
  problem.people = 205;
  EXPECT_EQ(seat_ruling(problem, "Impossible\n"), "stopped");
}

TEST(SeatClaims, ImpossibleIsHeldToTheNeeds) {
  const Room room = room_from("label,x,y,lefty\nA,0,0,yes\nB,1,0,yes\nC,2,0\nD,5,0\n");
  const auto ruling = [&](const char* people, double distance) {
    return seat_ruling(
        ExamProblem{.rooms = {room}, .min_distance = distance, .roster = roster_from(people)},
        "Impossible\n");
  };
  EXPECT_EQ(ruling("id,lefty\n1,yes\n2,yes\n", 1), "unproved");
  EXPECT_EQ(ruling("id,lefty\n1,yes\n2,yes\n", 2), "valid");
  EXPECT_EQ(ruling("id,seat\n1,B\n2,\n", 2), "unproved");
  EXPECT_EQ(ruling("id,seat\n1,B\n2,\n3,\n", 2), "valid");
  EXPECT_EQ(seat_ruling(ExamProblem{Board(2, 2)}, "Impossible\n"), "unproved");
}

TEST(SeatClaims, ABrokenRowIsStillARow) {
  ExamProblem problem{
      .rooms = {room_from("label,x,y\nA1,0,0\nA2,1,0\nB1,0,1\nB2,1,1\nC1,0,2\nC2,1,2\n")},
      .walkways = true,
      .people = 4};
  std::vector<RoomSeat>& seats = problem.rooms[0].seats;
  problem.rooms[0].broken.assign(seats.begin() + 2, seats.begin() + 4);
  seats.erase(seats.begin() + 2, seats.begin() + 4);
  EXPECT_EQ(seat_ruling(problem, "A1 A2 C1 C2\n"), "valid");
  EXPECT_EQ(seat_ruling(problem, "Impossible\n"), "unproved");
}

TEST(SeatClaims, CapacityAgreesWithTryingEverySet) {
  Random random(2);
  Budget budget({});
  for (int round = 0; round < 60; ++round) {
    const bool is_grid = round % 2 == 0;
    const ExamProblem problem{
        .rooms = {is_grid ? holey_grid(random, 3, 4, "g") : scattered_room(random, 11)}};
    const check::Clearance clearance{is_grid ? static_cast<Rule>(random.below(3)) : Rule::None,
                                     static_cast<double>(pick(random, 9)) * (is_grid ? 0.3 : 1)};
    const std::vector<RoomSeat>& seats = problem.rooms[0].seats;
    std::vector<bool> is_clear(std::size_t{1} << seats.size(), true);
    std::size_t most = 0;
    for (std::size_t set = 1; set < is_clear.size(); ++set) {
      const auto first = static_cast<std::size_t>(std::countr_zero(set));
      is_clear[set] = is_clear[set & (set - 1)];
      for (std::size_t other = first + 1; is_clear[set] && other < seats.size(); ++other) {
        is_clear[set] = (set >> other & 1) == 0 || !clearance.forbids(seats[first], seats[other]);
      }
      if (is_clear[set]) most = std::max(most, static_cast<std::size_t>(std::popcount(set)));
    }
    const check::PlainSeating seating(problem, {}, budget);
    EXPECT_EQ(seating.fit(most, clearance), true) << round;
    EXPECT_EQ(seating.fit(most + 1, clearance), false) << round;
  }
}

TEST(SeatClaims, TheFarthestSumAgreesWithAddingEveryTerm) {
  for (const auto& [rows, cols] : {std::pair{1, 1}, {2, 3}, {6, 10}, {401, 7}, {230, 253}}) {
    const SeatResult result = seat({Board(rows, cols)});
    std::vector<Cell> cells;
    for_each_seat(result,
                  [&](const Room&, const RoomSeat& one, auto) { cells.push_back(one.cell); });
    EXPECT_EQ(check::farthest_sum_of(cells, {}).digits, result.farthest_sum);
    EXPECT_EQ(check::largest_farthest_sum({rows, cols}).digits, result.farthest_sum);
  }
  EXPECT_EQ(check::largest_farthest_sum({1'000'000'000, 1'000'000'000}).digits,
            "267611764953289414885183049.044575356");
  for (std::int64_t size = 0; size < 64; ++size) {
    const ExamProblem problem{Board(1 + size / 8, 1 + size % 8)};
    EXPECT_EQ(
        seat_ruling(problem, written(seat(problem), {.format = Format::Json, .summary = true})),
        "valid");
  }
}

TEST(SeatClaims, NeighboursAgreeWithTryingEveryThird) {
  Random random(3);
  for (int round = 0; round < 30; ++round) {
    const Room room = round % 2 == 0 ? holey_grid(random, 6, 7, "g") : scattered_room(random, 40);
    std::vector<RoomSeat> used;
    std::string roster = "id,class\n";
    std::string plan = "label,id\n";
    for (const RoomSeat& seat : room.seats) {
      if (used.size() > 1 && pick(random, 3) < round % 3) continue;
      used.push_back(seat);
      roster += 'p' + seat.label + ",1\n";
      plan += seat.label + ",p" + seat.label + '\n';
    }
    const auto apart = [](const RoomSeat& a, double x, double y) {
      return std::hypot(a.x - x, a.y - y);
    };
    double closest = 1e9;
    for (const RoomSeat& a : used) {
      for (const RoomSeat* b = used.data(); b != &a; ++b)
        closest = std::min(closest, apart(a, b->x, b->y));
    }
    int pairs = 0;
    for (const RoomSeat& a : used) {
      for (const RoomSeat* b = used.data(); b != &a; ++b) {
        const double distance = apart(a, b->x, b->y) * (1 - kDistanceSlack);
        pairs += distance <= 1.5 * closest ||
                         std::none_of(used.begin(), used.end(),
                                      [&](auto& c) {
                                        return apart(c, (a.x + b->x) / 2, (a.y + b->y) / 2) <
                                               distance / 2;
                                      })
                     ? 1
                     : 0;
      }
    }
    const ExamProblem problem{.rooms = {room}, .roster = roster_from(roster, {.apart = {"class"}})};
    EXPECT_TRUE(
        seat_verdict(problem, plan).hint.english.starts_with(std::to_string(pairs) + " pair"))
        << round;
  }
}

TEST(SeatClaims, AllThatThePlannerSaysOfSmallRoomsIsVerified) {
  Random random(5);
  for (int round = 0; round < 120; ++round) {
    const bool has_table = round % 3 == 0;
    ExamProblem problem{{has_table ? scattered_room(random, 12) : holey_grid(random, 4, 5, "a")}};
    if (random.coin()) problem.rooms.push_back(holey_grid(random, 3, 3, "b, east"));
    if (has_table || random.coin()) {
      problem.min_distance = static_cast<double>(1 + pick(random, 5)) * (has_table ? 1 : 0.45);
    } else {
      problem.rule = static_cast<Rule>(random.below(3));
    }
    problem.walkways = !has_table && pick(random, 4) == 0;
    const auto people = static_cast<std::size_t>(1 + pick(random, 9));
    if (round % 4 == 1) problem.people = people;
    if (round % 4 > 1) {
      problem.roster =
          roster_from(class_list(random, people, has_table), {.apart = {"class", "paper"}});
    }
    if (round % 4 > 0) {
      problem.spare = static_cast<std::size_t>(pick(random, 3) / 2);
      problem.fill = static_cast<Fill>(random.below(3));
    }
    const ExamPlan plan = plan_exam(problem, {.threads = 1});
    for (const WriteOptions& options :
         {WriteOptions{}, {.language = Language::Chinese}, {Format::Json}}) {
      const std::string text = written(plan, options);
      const bool blames_needs = plan.status == Status::Impossible && plan.shortfall == 0;
      EXPECT_EQ(seat_ruling(problem, text), blames_needs ? "valid reason" : "valid")
          << text << seat_verdict(problem, text).reason.english;
      WriteOptions brief = options;
      brief.summary = true;
      const Verdict summary = seat_verdict(problem, written(plan, brief));
      EXPECT_TRUE(summary.valid()) << written(plan, brief) << summary.reason.english;
    }
  }
}

TEST(SeatClaims, AFileThatHoldsNoPlanIsNotKept) {
  const ExamProblem crowded{.rooms = {room_of(Board(2, 3), "r")}, .rule = Rule::King, .people = 4};
  const ExamPlan plan = plan_exam({crowded.rooms});
  const auto refusal = [](const std::string& text) {
    StringInput input(text);
    return error_of([&] { read_plan(input); });
  };
  for (const Format format : {Format::Text, Format::Json}) {
    EXPECT_TRUE(has(refusal(written(plan_exam(crowded), {format})), "impossible"));
    EXPECT_TRUE(has(refusal(written(plan, {.format = format, .summary = true})), "--summary"));
  }
  EXPECT_TRUE(has(refusal(written(plan)), "only a drawing"));
  EXPECT_TRUE(has(refusal(R"({"chosen": []})"), "is empty"));
  EXPECT_TRUE(has(refusal("room,label,x,y\n"), "is empty"));
}

}  // namespace
}  // namespace qipan::test
