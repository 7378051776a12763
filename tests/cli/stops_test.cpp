// What a run that is impossible or stopped leaves of `-o`, and writers under limits.

#include "support/exam_files.hpp"
#include "support/shell.hpp"

namespace qipan::test {
namespace {

class Stops : public Shell {
 protected:
  void put_roster(int people) const {
    run("(echo id,name; seq " + std::to_string(people) + " | sed 's/.*/&,Name &/') > roster.csv");
  }

  Ran expect_spared(const std::string& command, const std::string& file, int code) const {
    const std::string path = folder.put(file, "old");
    Ran ran = run(command + " -q -o " + file);
    EXPECT_EQ(ran.code, code) << command << ' ' << file;
    EXPECT_TRUE(has(ran.err, code == 1 ? "Impossible" : "Stopped")) << command;
    EXPECT_TRUE(has(ran.err, "is as it was")) << command;
    EXPECT_EQ(read_file(path), "old") << command << ' ' << file;
    return ran;
  }
};

TEST_F(Stops, AnImpossibleRunReplacesNoFile) {
  put_roster(4);
  for (const std::string format : {"json", "txt", "csv", "xlsx", "pdf", "svg", "png"}) {
    expect_spared("qipan seat 3x3 --roster roster.csv --min-distance 5", "plan." + format, 1);
  }
  for (const char* const file : {"a.json", "a.txt", "a.svg", "a.png"}) {
    expect_spared("qipan tile 8 --missing 0,0 --missing 7,7 --pieces domino", file, 1);
  }
  expect_spared("qipan tile 3 --missing 0,0 --all", "all.json", 1);
}

TEST_F(Stops, AProofIsWrittenWhereNothingIsLost) {
  folder.put("empty.json", "");
  for (const std::string file : {"new.json", "empty.json"}) {
    EXPECT_EQ(run("qipan tile 6 --pieces T4 -o " + file).code, 1);
    EXPECT_TRUE(has(read_file(folder.path() / file), "\"impossible\""));
  }
}

TEST_F(Stops, ARejectionReplacesAnOlderVerdict) {
  const std::string verdict = folder.put("verdict.json", "{\"valid\": true}");
  EXPECT_EQ(run("echo A1 A2 | qipan check seat 3x3 --answer - -o verdict.json").code, 1);
  EXPECT_TRUE(has(read_file(verdict), "false"));
}

TEST_F(Stops, ABestSoFarGoesBesideAnOlderFile) {
  expect_spared("qipan game period --octal 0.6 --upto 3000", "period.json", 3);
  EXPECT_TRUE(has(read_file(folder.path() / "period.stopped.json"), "up to 3000"));
  expect_spared("qipan game values --octal 0.6 --upto 10^12 --time-limit 0.05", "b.txt", 3);
  EXPECT_TRUE(read_file(folder.path() / "b.stopped.txt").starts_with("0 0\n"));
}

TEST_F(Stops, ABestSoFarThatIsCutShortIsNotKept) {
  const Ran ran =
      run("qipan tile 61x61 --pieces X5,T5 --pack --memory-limit 500K --time-limit 5 -o a.pdf");
  EXPECT_EQ(ran.code, 3);
  EXPECT_TRUE(has(ran.err, "could not be written whole"));
  EXPECT_TRUE(folder.names().empty());
}

TEST_F(Stops, CtrlCThatLeavesTheOutputUnwrittenExitsThree) {
  // The program is held until the whole roster and the signal are both waiting for it.
  put_roster(4);
  const std::string old = folder.put("plan.csv", "old");
  const Ran ran =
      run("mkfifo pipe.csv; qipan seat 4x4 --roster pipe.csv -o plan.csv & exec 3> pipe.csv; "
          "kill -STOP $!; until grep -q stopped /proc/$!/status; do sleep 0.01; done; "
          "cat roster.csv >&3; exec 3>&-; kill -INT $!; kill -CONT $!; wait $!");
  EXPECT_EQ(ran.code, 3);
  EXPECT_TRUE(has(ran.err, "interrupted"));
  EXPECT_EQ(read_file(old), "old");
}

ExamPlan full_hall(std::int64_t side) {
  std::string roster = "id,name\n";
  std::vector<SeatIndex> seats;
  for (std::size_t seat = 0; seat < static_cast<std::size_t>(side * side); ++seat) {
    roster += std::to_string(seat) + ",Somebody\n";
    seats.push_back({0, seat});
  }
  return plan_with({.rooms = {room_of(Board(side, side), "hall")}, .roster = roster_from(roster)},
                   seats);
}

TEST(PlanWriters, StopWhenAskedOrOutOfTime) {
  const ExamPlan plan = full_hall(70);
  for (const Format format : {Format::Text, Format::Json, Format::Csv, Format::Xlsx, Format::Svg,
                              Format::Png, Format::Pdf}) {
    for (const Limits& limits : {stop_at_poll(0), Limits{.seconds = 0}}) {
      StringOutput output;
      EXPECT_EQ(write(plan, output, {.format = format}, limits).status, Status::Stopped);
    }
  }
}

TEST(PlanWriters, ThoseThatHoldThePlanKeepToTheMemoryLimit) {
  const ExamPlan plan = full_hall(70);
  for (const Format format : {Format::Csv, Format::Xlsx, Format::Svg, Format::Png, Format::Pdf}) {
    StringOutput output;
    const Outcome outcome = write(plan, output, {.format = format}, {.memory_bytes = 100'000});
    EXPECT_TRUE(has(outcome.reason.english, "over the memory limit"));
    EXPECT_EQ(output.text(), "");
  }
}

}  // namespace
}  // namespace qipan::test
