// Plans that were cut short or saved again by a spreadsheet, and classes that are spelled two ways.

#include "support/exam_files.hpp"

namespace qipan::test {
namespace {

class SavedAgain : public testing::Test {
 protected:
  static ExamProblem exam(const std::string& chart, const std::string& roster) {
    return {.rooms = {room_from(chart)}, .roster = roster_from(roster)};
  }

  // How many moved, came and left.
  std::string changes(ExamProblem problem, const std::string& text) {
    StringInput input(text, "plan.csv");
    problem.keep = read_plan(input);
    const ExamPlan plan = plan_exam(problem);
    notes.clear();
    for (const Message& note : plan.notes) notes += note.english + '\n';
    return std::to_string(plan.moved.size()) + std::to_string(plan.added.size()) +
           std::to_string(plan.left.size());
  }

  std::string refusal(const ExamProblem& problem, const std::string& text) {
    return error_of([&] { changes(problem, text); });
  }

  static Verdict verdict(const ExamProblem& problem, const std::string& text) {
    StringInput input(text, "plan.csv");
    return check_seat(problem, input);
  }

  const std::string two = "id,name\n001,Ann\n002,Bob\n";
  const std::string head = "room,label,x,y,id,name\n";
  std::string notes;
};

TEST_F(SavedAgain, LabelsKeepTheirSeats) {
  struct Case {
    const char* chart;
    const char* rows;
  };
  for (const auto [chart, rows] :
       {Case{"01,02,03\n04,05,06\n", "room,2,1,0,001,Ann\nroom,6,2,1,002,Bob\n"},
        Case{"01,02,03\n04,05,06\n", "room,2,,,001,Ann\nroom,6,,,002,Bob\n"},
        Case{"1.1,1.2,1.9,1.10\n", "room,1.1,3,0,001,Ann\nroom,1.1,0,0,002,Bob\n"},
        Case{"1-1,1-2,1-3\n", "room,2-Jan,1,0,001,Ann\nroom,1月3日,2,0,002,Bob\n"},
        Case{"1E1,1E2,1E3\n", "room,1.00E+02,1,0,001,Ann\nroom,1.00E+03,2,0,002,Bob\n"}}) {
    EXPECT_EQ(changes(exam(chart, two), head + rows), "000") << rows;
    EXPECT_FALSE(verdict(exam(chart, two), head + rows).fault) << rows;
  }
  EXPECT_EQ(changes(exam("01,03,04\n", two), head + "room,2,1,0,1,Ann\nroom,4,2,0,2,Bob\n"), "100");
  EXPECT_TRUE(has(refusal(exam("1-1,1-2\n", two), "label,id\n2-Jan,001\n"), "plan.csv:2: "));

  ExamProblem problem = exam("A1,A2,A3\n", two);
  problem.rooms.push_back(problem.rooms[0]);
  problem.rooms[0].name = "0101";
  EXPECT_EQ(changes(problem, head + "101,A1,0,0,1,Ann\n101,A2,1,0,2,Bob\n"), "000");
}

TEST_F(SavedAgain, RoundedIdsAreKnownByNameOrRefused) {
  const std::string ids = "id,name\n110101199003071234,Ann\n110101199003075678,";
  const ExamProblem problem = exam("A1,A2,A3,A4\n", ids + "Bob\n");
  const auto plan = [](const std::string& id, const std::string& one, const std::string& other) {
    return "room;label;id;name\nroom;A2;" + id + ';' + one + "\nroom;A3;" + id + ';' + other + '\n';
  };
  for (const char* const id : {"1.10101E+17", "1,10101E+17", "1.1010119900307E+017"}) {
    EXPECT_EQ(changes(problem, plan(id, "Ann", "Bob")), "000") << id;
  }
  EXPECT_EQ(changes(problem, head + "room,A2,1,0,110101199003071000,Ann\n" +
                                 "room,A3,2,0,110101199003075000,Bob\n"),
            "000");
  EXPECT_EQ(changes(problem, plan("1.10101E+17", "Ann", "Cy")), "011");
  EXPECT_TRUE(has(refusal(problem, plan("1.10101E+17", "??", "???")), "rounded"));
  EXPECT_TRUE(has(refusal(problem, plan("1.10101E+17", "", "")), "rounded"));
  EXPECT_TRUE(has(refusal(exam("A1,A2,A3\n", ids + "Ann\n"), plan("1.10101E+17", "Ann", "Ann")),
                  "plan.csv:2: id '1.10101E+17' was rounded"));
  EXPECT_TRUE(has(verdict(problem, plan("1.10101E+17", "Ann", "Bob")).reason.english, "rounded"));
  EXPECT_EQ(changes(problem, head + "room,A2,1,0,7,Ann\n"), "021");
}

TEST_F(SavedAgain, AnIdMayChangeItsNameButNotItsOwner) {
  const std::string plan = head + "room,A1,0,0,1,Ann\nroom,A3,2,0,2,Bob\n";
  EXPECT_EQ(changes(exam("A1,A2,A3\n", "id,name\n1,Anne\n2,Bob\n"), plan), "000");
  EXPECT_EQ(changes(exam("A1,A2,A3\n", "id,name\n1,Ann\n2,Ann\n"), plan), "000");
  EXPECT_EQ(changes(exam("A1,A2,A3\n", "name\nBOB\nann\n"), plan), "000");
  EXPECT_TRUE(has(refusal(exam("A1,A2,A3\n", "id,name\n1,Ann\n2,Bea\n3,Bob\n"), plan),
                  "plan.csv:3: id '2' is 'Bob' here but 'Bea' on the roster"));
}

TEST_F(SavedAgain, ACutPlanIsRefused) {
  const ExamProblem problem = exam("A1,A2,A3\n", two);
  const std::string start = head + "room,A1,0,0,001,Ann\n";
  for (const char* const end : {"ro", "room,A3", "room,A3,2,", "room,A3,2,0,00"}) {
    EXPECT_TRUE(has(refusal(problem, start + end), "plan.csv:3: the plan seems cut short")) << end;
  }
  EXPECT_TRUE(has(refusal(problem, "room,label,x"), "cut short"));
  EXPECT_TRUE(has(refusal(problem, "label,id\nA1,001\nA2,003\nA3,00"), "cut short"));
  for (const char* const end : {"room,A3,2,0,002,Bob", "room,A3,2,0,002,", "room,A3,2,0,002\n"}) {
    EXPECT_EQ(changes(problem, start + end), "000") << end;
  }
  EXPECT_EQ(changes(problem, "label,id,note\nA1,001\nA3,002"), "000");
}

TEST_F(SavedAgain, AClassIsOneHoweverItIsTyped) {
  for (const char* const rows :
       {"1,1班\n2,１班\n", "1,A\n2,a\n", "1,Б\n2,б\n", "1,1 班\n2,01班\n"}) {
    ExamProblem problem = exam("A1,A2\n", std::string("id,class\n") + rows);
    problem.roster = make_roster(problem.roster.value(), {.apart = {"class"}});
    EXPECT_EQ(plan_exam(problem).close_pairs.size(), 1U) << rows;
  }
}

}  // namespace
}  // namespace qipan::test
