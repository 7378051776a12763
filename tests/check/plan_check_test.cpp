#include <cmath>

#include "support/exam_files.hpp"

namespace qipan::test {
namespace {

Verdict verdict_on_plan(const ExamProblem& problem, const std::string& text,
                        const Limits& limits = {}) {
  StringInput answer(text, "plan");
  return check_seat(problem, answer, limits);
}

std::string judged_plan(const ExamProblem& problem, const std::string& text) {
  return kind_of(verdict_on_plan(problem, text));
}

ExamProblem two_rooms() {
  return {.rooms = {room_from("...\n...\n", "a.txt"),
                    room_from("label,x,y,lefty\nL1,0.1,0,yes\nL2,0.3,0\nL3,2.1,0\n", "b.csv")},
          .min_distance = 2,
          .roster = roster_from("id,name,lefty,seat,x\n007,=Bo,yes\n008,张三（小）,,a:A3,-\n"
                                "009,\"Li,\n Al\"\n")};
}

TEST(PlanCheck, AcceptsAllThatQipanWrites) {
  ExamProblem problem = two_rooms();
  problem.spare = 1;
  const ExamProblem grid{{room_from("..#.\n....\n....\n", "g.txt", {.pitch = {0.6, 0.9}})}};
  const ExamProblem snake{{room_from("...\n...\n", "s.txt", {.labels = Labels::Snake})}};
  for (const ExamPlan& plan : {plan_exam(problem), plan_exam(grid), plan_exam(snake)}) {
    for (const Format format : {Format::Text, Format::Json, Format::Csv, Format::Xlsx}) {
      for (const Language language : {Language::English, Language::Chinese}) {
        const std::string text =
            written(plan, {.format = format, .language = language, .color = true});
        const Verdict verdict = verdict_on_plan(plan.problem, text);
        EXPECT_TRUE(verdict.valid()) << verdict.reason.english << '\n' << text;
        EXPECT_TRUE(verdict.used == plan.used);
      }
    }
  }
}

TEST(PlanCheck, APlansTextIsAlsoALayout) {
  const ExamProblem problem{.rooms = {room_of(Board(3, 3), "r")},
                            .roster = roster_from("id\n1\n2\n")};
  for (const Language language : {Language::English, Language::Chinese}) {
    StringInput text(
        written(plan_with(problem, {{0, 0}, {0, 2}}, {{0, 8}}), {.language = language}));
    const Verdict verdict = check_seat(ExamProblem{Board(3, 3)}, text);
    EXPECT_TRUE(verdict.valid() && verdict.used == 2U) << verdict.reason.english;
  }
}

TEST(PlanCheck, NamesEachFaultOfAnEditedList) {
  const ExamProblem problem = two_rooms();
  const std::string start = "room,label,id\nb,L1,007\na,A3,008\n";
  EXPECT_EQ(judged_plan(problem, start + "A,b1,009\na,A2,\n"), "valid");
  EXPECT_EQ(judged_plan(problem, start + "a,B2,009\n"), "too_close");
  EXPECT_EQ(judged_plan(problem, start + "a,A3,009\n"), "seat_repeated");
  EXPECT_EQ(judged_plan(problem, start + "a,Z9,009\n"), "no_such_seat");
  EXPECT_EQ(judged_plan(problem, start + "c,A1,009\n"), "no_such_room");
  EXPECT_EQ(judged_plan(problem, start + "a,A1,010\n"), "unknown_person");
  EXPECT_EQ(judged_plan(problem, start + "a,A1,008\n"), "person_repeated");
  EXPECT_EQ(judged_plan(problem, start), "person_missing");
  EXPECT_EQ(judged_plan(problem, "label,id\nL2,007\n"), "need_unmet");
  EXPECT_EQ(judged_plan(problem, "label,id\nA1,008\n"), "pin_unmet");
  EXPECT_EQ(judged_plan(problem, "label,id,name\nL1,007,Al\n"), "unknown_person");
  EXPECT_EQ(judged_plan(problem, R"({"chosen": [)"), "unreadable");
  EXPECT_EQ(judged_plan(problem, ""), "unreadable");
  EXPECT_EQ(verdict_on_plan(problem, start + "a,A2,009\n").reason.english,
            "plan:4: seats A3 and A2 in a are 1 apart, which is less than 2 (see also line 3)");
  EXPECT_TRUE(
      has(verdict_on_plan(problem, "label,id\nL1,7\n").reason.english, "dropped the zeros"));
}

TEST(PlanCheck, ExactlyTheDistanceIsAllowed) {
  ExamProblem problem{.rooms = {two_rooms().rooms[1]}, .min_distance = 0.2};
  EXPECT_EQ(judged_plan(problem, "L1 L2"), "valid");
  problem.min_distance = 0.2000001;
  EXPECT_EQ(judged_plan(problem, "L1 L2"), "too_close");
}

TEST(PlanCheck, RulesCountCellsAndNotThePitch) {
  ExamProblem problem{{room_of(Board(4, 3), "r", {5, 5})}};
  EXPECT_EQ(judged_plan(problem, "A1 B2"), "too_close");
  problem.rule = Rule::Rook;
  EXPECT_EQ(judged_plan(problem, "A1 B2"), "valid");
  EXPECT_EQ(judged_plan(problem, "0,0\n1,0\n"), "too_close");
  problem.walkways = true;
  EXPECT_EQ(judged_plan(problem, "B1 D2"), "valid");
  EXPECT_EQ(judged_plan(problem, "A1 D2"), "in_walkway");
  problem.people = 3;
  EXPECT_EQ(judged_plan(problem, "B1 D2"), "wrong_count");
}

TEST(PlanCheck, ALabelAndAPlaceMustAgree) {
  const ExamProblem problem{{room_of(Board(1, 5), "r")}};
  const std::string start = "label,x,y\nA1,0,0\n";
  EXPECT_EQ(verdict_on_plan(problem, start + "A5,2,0\n").reason.english,
            "plan:3: seat A5 is at x 4, y 0, and not where this says; correct or clear x and y");
  EXPECT_EQ(judged_plan(problem, start + "A5,,\n"), "valid");
  EXPECT_EQ(judged_plan(problem, start + ",1,0\n"), "too_close");
  EXPECT_EQ(judged_plan(problem, start + ",9,9\n"), "no_such_seat");
}

TEST(PlanCheck, TellsOfClassmatesWhoAreNeighbours) {
  const ExamProblem problem{
      .rooms = {room_of(Board(1, 9), "r")},
      .roster = roster_from("id,class\n1,a\n2,a\n3,b\n4,b\n", {.apart = {"class"}})};
  const Verdict verdict = verdict_on_plan(problem, "label,id\nA1,1\nA3,2\nA5,3\nA9,4\n");
  EXPECT_TRUE(verdict.valid());
  EXPECT_EQ(verdict.hint.english, "2 pairs of neighbours have the same class");
}

TEST(PlanCheck, AgreesWithMeasuringEveryPair) {
  Random random(4);
  for (int round = 0; round < 200; ++round) {
    Room room{"r"};
    std::string answer;
    double closest = 1e9;
    for (std::int64_t count = 2 + pick(random, 30); count > 0; --count) {
      const RoomSeat seat{"S" + std::to_string(count), static_cast<double>(pick(random, 12)) / 10,
                          static_cast<double>(pick(random, 40) * 40 + count) / 1000};
      for (const RoomSeat& other : room.seats) {
        closest = std::min(closest, std::hypot(other.x - seat.x, other.y - seat.y));
      }
      room.seats.push_back(seat);
      answer += seat.label + '\n';
    }
    EXPECT_EQ(judged_plan({.rooms = {room}, .min_distance = closest}, answer), "valid");
    EXPECT_EQ(judged_plan({.rooms = {room}, .min_distance = closest * 1.000001}, answer),
              "too_close");
  }
}

TEST(PlanCheck, CanBeStopped) {
  const ExamProblem problem{{room_of(Board(80, 80), "r")}};
  EXPECT_EQ(verdict_on_plan(problem, "A1", stop_at_poll(0)).status, Status::Stopped);
}

}  // namespace
}  // namespace qipan::test
