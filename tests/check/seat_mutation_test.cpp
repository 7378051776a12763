// Each kind of seating answer is accepted whole, and never with a false figure or cut short.

#include "check/mutation.hpp"
#include "support/exam_files.hpp"

namespace qipan::test {
namespace {

const std::vector<WriteOptions>& seating_forms() {
  static const std::vector<WriteOptions> kForms{{},
                                                {.language = Language::Chinese},
                                                {.summary = true},
                                                {.language = Language::Chinese, .summary = true},
                                                {.format = Format::Json},
                                                {.format = Format::Json, .summary = true}};
  return kForms;
}

// A text that is cut just where its summary ends is that summary.
template <class Problem, class Result>
void expect_all_forms_caught(const Problem& problem, const Result& result,
                             const IsStillTrue& is_still_true = {}) {
  for (WriteOptions options : seating_forms()) {
    const std::string answer = written(result, options);
    options.summary = true;
    const std::string summary = written(result, options);
    SCOPED_TRACE(answer);
    expect_mutants_caught([&](Input& input) { return check_seat(problem, input); }, answer,
                          [&](const Mutant& mutant) {
                            return mutant.text == summary || mutant.text + '\n' == summary ||
                                   mutant.key == "version" ||
                                   (is_still_true && is_still_true(mutant));
                          });
  }
}

// Whether the verdict on `mutant` names `claim`, which is not the key that was changed.
bool names(const ExamProblem& problem, const Mutant& mutant, const std::string& claim) {
  StringInput input(mutant.text);
  const std::vector<Unverified> doubts = check_seat(problem, input).unverified;
  return std::any_of(doubts.begin(), doubts.end(),
                     [&](const Unverified& doubt) { return doubt.claim == claim; });
}

ExamProblem two_classes() {
  return {.rooms = {room_from("...\n.#.\n", "a.txt"),
                    room_from("label,x,y,lefty\nL1,0.1,0,yes\nL2,1.1,0\nL3,0.1,1.25\n", "b.csv")},
          .roster = roster_from("id,name,class,lefty\n11,Ann,1,yes\n23,张三,1\n35,Cy,1\n47,Di,4\n"
                                "59,Ed,1\n",
                                {.apart = {"class"}})};
}

TEST(SeatMutants, WholeRectangles) {
  for (const Board& board : {Board(3, 5), Board(1, 1), Board(4, 2)}) {
    const ExamProblem problem{board};
    expect_all_forms_caught(problem, seat(problem), [&](const Mutant& mutant) {
      return board.rows() == 1 && mutant.place == "/chosen/0/room";
    });
  }
}

TEST(SeatMutants, TheSummaryOfAHugeRectangle) {
  const ExamProblem problem{Board(1'000'000'000'000, 6)};
  for (const Format format : {Format::Text, Format::Json}) {
    expect_mutants_caught([&](Input& input) { return check_seat(problem, input); },
                          written(seat(problem), {.format = format, .summary = true}),
                          [](const Mutant& mutant) { return mutant.key == "version"; });
  }
}

TEST(SeatMutants, TheMostSeatsOfGridsAndTables) {
  const Room table = room_from("label,x,y\nP,1,0\nQ,0,0\nT,2,0\nS,1,3.5\n");
  const Room grid = room_from("..#.\n....\n....\n", "g.txt", {.pitch = {0.6, 0.9}});
  for (const ExamProblem& problem :
       {ExamProblem{.rooms = {grid}}, ExamProblem{.rooms = {table}, .min_distance = 1.5},
        ExamProblem{.rooms = {grid, table}, .min_distance = 1.2, .walkways = true},
        ExamProblem{.rooms = {room_of(Board(3, 3), "s", {2, 1}, Labels::Snake)}}}) {
    const ExamPlan plan = plan_exam(problem);
    expect_all_forms_caught(problem, plan, [&](const Mutant& mutant) {
      // The closest two of a summary are named as unverified before the change, and after it.
      return (has(mutant.place, "Closest") || has(mutant.place, "最近")) &&
             mutant.text.ends_with('\n') && names(problem, mutant, "min_distance");
    });
  }
}

TEST(SeatMutants, PeopleAndSpares) {
  const Room row = room_of(Board(1, 10), "r");
  expect_all_forms_caught(ExamProblem{.rooms = {row}, .people = 4},
                          plan_exam({.rooms = {row}, .people = 4}));
  const ExamProblem spares{.rooms = {row, room_of(Board(2, 2), "s")}, .people = 3, .spare = 2};
  for (const Format format : {Format::Text, Format::Json}) {
    expect_mutants_caught([&](Input& input) { return check_seat(spares, input); },
                          written(plan_exam(spares), {format}),
                          [&](const Mutant& mutant) { return mutant.key == "version"; });
  }
}

TEST(SeatMutants, RostersWithNeighbours) {
  const ExamProblem problem = two_classes();
  const ExamPlan plan = plan_exam(problem);
  ASSERT_FALSE(plan.close_pairs.empty());
  const Referee referee = [&](Input& input) { return check_seat(problem, input); };
  for (const WriteOptions& options :
       {WriteOptions{}, {.language = Language::Chinese}, {Format::Json}, {Format::Csv}}) {
    WriteOptions brief = options;
    brief.summary = options.format == Format::Text;
    const std::string summary = written(plan, brief);
    // Any bound that is no less than the closest two is true of this roster.
    expect_mutants_caught(referee, written(plan, options), [&](const Mutant& mutant) {
      const bool keeps_closest =
          has(mutant.text, "two: 1.25 ") || has(mutant.text, "两人：相距 1.25（");
      const bool is_bound = has(mutant.place, "wider than") || has(mutant.place, "不可能超过");
      return mutant.key == "version" || mutant.text == summary ||
             (mutant.key == "distance_bound" && has(mutant.text, "\"distance_bound\":1.66")) ||
             (is_bound && keeps_closest && has(mutant.text, "Ann") && !has(mutant.text, " 0.41"));
    });
  }
}

TEST(SeatMutants, Workbooks) {
  const ExamProblem problem = two_classes();
  const Referee referee = [&](Input& input) { return check_seat(problem, input); };
  const ExamPlan plan = plan_exam(problem);
  const std::string whole = written(plan, {Format::Xlsx});
  EXPECT_TRUE(verdict_from(referee, whole).valid());
  for (std::size_t size = 0; size < whole.size(); size += 97) {
    EXPECT_FALSE(verdict_from(referee, whole.substr(0, size)).valid()) << size;
  }
  const SeatIndex at = plan.chosen.front().at;
  const std::size_t person = plan.chosen.front().person.value_or(0);
  std::vector<ExamPlan> changed(7, plan);
  changed[0].problem.rooms[at.room].name = "c";
  changed[1].problem.rooms[at.room].seats[at.seat].label = "A9";
  changed[2].problem.rooms[at.room].seats[at.seat].x += 1;
  for (std::size_t column = 0; column < 4; ++column) {
    changed[3 + column].problem.roster->people[person].values[column] = "6";
  }
  for (const ExamPlan& mutant : changed) {
    EXPECT_FALSE(verdict_from(referee, written(mutant, {Format::Xlsx})).valid());
  }
}

TEST(SeatMutants, LateChanges) {
  ExamProblem problem{.rooms = {room_of(Board(2, 3), "r")},
                      .roster = roster_from("id,name\n11,Ann\n23,Bo\n35,Cy\n")};
  StringInput earlier("label,id,name\nA1,11,Ann\nA9,23,Bo\nB2,77,Zed\n");
  problem.keep = read_plan(earlier);
  const ExamPlan plan = plan_exam(problem);
  ASSERT_EQ(plan.moved.size() + plan.added.size() + plan.left.size(), 3U);
  problem.keep.reset();
  const Referee referee = [&](Input& input) { return check_seat(problem, input); };
  const std::string json = written(plan, {Format::Json});
  for (const Mutant& mutant : field_changes_of(json)) {
    const bool is_of_the_past = has(mutant.place, "/from/") || mutant.key == "left" ||
                                mutant.key == "fewest_moves" || mutant.key == "problem";
    if (is_of_the_past || mutant.key == "version" || mutant.key == "rooms") continue;
    EXPECT_FALSE(verdict_from(referee, mutant.text).valid()) << mutant.place;
  }
  for (const std::string& answer : {json, written(plan)}) {
    EXPECT_TRUE(verdict_from(referee, answer).valid());
    for (const char* const claim : {"moved", "added", "left"}) {
      EXPECT_TRUE(names(problem, {answer}, claim)) << claim;
    }
    // Where somebody was before is named as unverified, and the rest of their line is judged. A
    // text that is cut before its changes is the summary of a plan with fewer of them.
    expect_mutants_caught(referee, answer, [](const Mutant& mutant) {
      return mutant.key == "version" || mutant.key == "fewest_moves" ||
             trim(mutant.text).ends_with("two: 1.414213562 apart") ||
             trim(mutant.text).ends_with("fewer)") || has(mutant.text, "from A8") ||
             has(mutant.text, "from A0") ||
             (has(mutant.place, "Zed") && has(mutant.text, "Room  Seat"));
    });
  }
}

TEST(SeatMutants, LateChangesBesideTheEarlierPlan) {
  ExamProblem problem{.rooms = {room_of(Board(2, 2), "r")},
                      .roster = roster_from("id,name\n11,Ann\n23,Bo\n77,Zed\n")};
  const ExamPlan first = plan_exam(problem);
  StringInput earlier(written(first, {Format::Json}));
  problem.keep = read_plan(earlier);
  problem.roster = roster_from("id,name\n11,Ann\n23,Bo\n35,Cy\n");
  for (const ChosenSeat& chosen : first.chosen) {
    if (chosen.person == 0) break_seats(problem.rooms, {first.seat_at(chosen.at).label});
  }
  const ExamPlan plan = plan_exam(problem);
  ASSERT_EQ(plan.moved.size() + plan.added.size() + plan.left.size(), 3U);
  const Referee referee = [&](Input& input) { return check_seat(problem, input); };
  for (const WriteOptions& options :
       {WriteOptions{}, {.language = Language::Chinese}, {Format::Json}}) {
    const std::string answer = written(plan, options);
    EXPECT_TRUE(verdict_from(referee, answer).unverified.empty()) << answer;
    expect_mutants_caught(referee, answer, [](const Mutant& mutant) {
      return mutant.key == "version" || mutant.key == "fewest_moves";
    });
  }
}

TEST(SeatMutants, Impossible) {
  const ExamProblem problem{
      .rooms = {room_of(Board(2, 3), "2x3")}, .rule = Rule::King, .people = 4};
  // Everyone fits at any smaller distance too.
  expect_all_forms_caught(problem, plan_exam(problem), [](const Mutant& mutant) {
    return has(mutant.text, "\"fitting_distance\":0.") || has(mutant.text, "--min-distance 0");
  });
}

}  // namespace
}  // namespace qipan::test
