// Changing an earlier plan.

#include <map>

#include "seat/exam_cases.hpp"

namespace qipan::test {
namespace {

// Someone comes, someone leaves, a seat breaks, a need appears, or the rule tightens.
void change_at_random(ExamProblem& problem, Roster& roster, Random& random) {
  if (random.coin())
    roster.people.push_back({{"late", "0", random.below(3) == 0 ? "yes" : "", "", ""}});
  if (random.below(4) == 0 && roster.people.size() > 1) roster.people.erase(roster.people.begin());
  if (random.below(4) == 0) roster.people.front().values[kAisle] = "yes";
  Room& room = problem.rooms.front();
  if (random.coin() && room.seats.size() > 1) {
    const auto seat = room.seats.begin() + pick(random, std::ssize(room.seats));
    for (Person& person : roster.people) {
      if (person.values[kPin] == room.name + ':' + seat->label) person.values[kPin].clear();
    }
    room.seats.erase(seat);
  }
  if (random.below(3) == 0 && !problem.min_distance)
    problem.rule = random.coin() ? Rule::King : Rule::Rook;
}

TEST(Keep, MovesAsFewAsPlainSearch) {
  Random random(3);
  int with_moves = 0;
  for (int round = 0; round < 600; ++round) {
    SCOPED_TRACE(round);
    ExamProblem problem = random_exam(random);
    Roster& roster = problem.roster.value();
    if (roster.people.size() > 4) roster.people.pop_back();
    const ExamPlan first = plan_edited(problem);
    if (first.status != Status::Solved) continue;
    std::map<std::string, std::string> was;
    for (const SavedSeat& seat : problem.keep.emplace(saved(first)).chosen) {
      was[seat.values[0]] = seat.room + ':' + seat.label;
    }
    change_at_random(problem, roster, random);

    PlainExam plain(problem);
    const auto moves = [&](std::size_t person, SeatIndex seat) {
      const auto old = was.find(roster.people[person].id);
      return old != was.end() && old->second != plain.name_of(seat) ? 1U : 0U;
    };
    std::optional<std::size_t> fewest;
    plain.each_plan(roster.people.size(), [&](const std::vector<SeatIndex>& seats) {
      std::size_t count = 0;
      for (std::size_t person = 0; person < seats.size(); ++person)
        count += moves(person, seats[person]);
      fewest = std::min(count, fewest.value_or(count));
    });
    const ExamPlan plan = plan_edited(problem);
    ASSERT_EQ(plan.status, fewest ? Status::Solved : Status::Impossible) << plan.reason.english;
    if (!fewest) continue;
    ASSERT_TRUE(plain.accepts(plan, roster.people.size()));
    std::size_t moved = 0;
    for (const ChosenSeat& chosen : plan.chosen)
      moved += moves(chosen.person.value_or(0), chosen.at);
    EXPECT_EQ(moved, fewest);
    EXPECT_EQ(plan.moved.size(), fewest);
    EXPECT_TRUE(plan.fewest_moves);
    EXPECT_EQ(first.used + plan.added.size() - plan.left.size(), plan.used);
    with_moves += moved > 0 ? 1 : 0;
  }
  EXPECT_GT(with_moves, 40);
}

TEST(Keep, ALatecomerTakesASpareSeat) {
  ExamProblem problem{
      .rooms = {grid_room("1x7")}, .rule = Rule::King, .roster = roster_of(3), .spare = 1};
  const ExamPlan first = plan_edited(problem);
  problem.keep = saved(first);
  problem.roster = roster_of(4);
  const ExamPlan plan = plan_edited(problem);
  ASSERT_EQ(plan.added.size(), 1U);
  EXPECT_EQ(plan.added[0].to, first.spare.at(0));
  EXPECT_TRUE(plan.moved.empty());
  EXPECT_TRUE(has(plan.notes.at(0).english, "0 of the 1 spare"));
}

TEST(Keep, ALatecomerSitsFarFromOthersInARoomThatIsInUse) {
  ExamProblem problem{.rooms = {grid_room("1x9")}, .roster = roster_of(2)};
  problem.keep = saved(plan_edited(problem));
  problem.rooms.push_back(grid_room("3x3", "empty"));
  problem.roster = roster_of(3);
  EXPECT_EQ(plan_edited(problem).added.at(0).to, (SeatIndex{0, 4}));
}

TEST(Keep, WorksWithoutNames) {
  ExamProblem problem{{grid_room("1x8")}};
  problem.keep = SavedPlan{{{"room", "A1"}, {"room", "A3"}, {"room", "A5"}, {"room", "A7"}}};
  problem.rooms[0].seats.erase(problem.rooms[0].seats.begin() + 4);
  const ExamPlan plan = plan_edited(problem);
  EXPECT_EQ(plan.status, Status::Solved);
  EXPECT_EQ(plan.used, 4U);
  EXPECT_EQ(plan.moved.size(), 2U);
  problem.people = 3;
  EXPECT_EQ(plan_edited(problem).moved.size(), 0U);
}

TEST(Keep, KnowsARenamedRoomAndRefusesUnknownPeople) {
  ExamProblem problem{.rooms = {grid_room("3x3")}, .roster = roster_of(4)};
  problem.keep = saved(plan_edited(problem));
  problem.rooms[0].name = "again";
  EXPECT_TRUE(plan_edited(problem).moved.empty());
  problem.roster.value().columns[0] = "login";
  EXPECT_TRUE(has(error_of([&] { plan_edited(problem); }), "no 'login'"));
  problem.roster.reset();
  EXPECT_TRUE(has(error_of([&] { plan_edited(problem); }), "--roster"));
}

}  // namespace
}  // namespace qipan::test
