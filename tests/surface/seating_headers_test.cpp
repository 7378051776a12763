// The public C++ of seating and judging. Add to this record; never change or drop a line.

#include "qipan/exam.hpp"
#include "qipan/grade.hpp"
#include "qipan/judge.hpp"
#include "qipan/seat.hpp"
#include "surface/record.hpp"

namespace qipan::surface {
namespace {

TEST(PublicHeaders, Seat) {
  enumerators({Rule::King, Rule::Rook, Rule::None});
  FUNCTION(parse_rule, 1, Rule(std::string_view));
  fields<SeatProblem>(field<Board>(&SeatProblem::room), field<Rule>(&SeatProblem::rule),
                      field<std::optional<double>>(&SeatProblem::min_distance),
                      field<std::string>(&SeatProblem::name));
  fields<Seat>(field<std::string>(&Seat::room), field<std::string>(&Seat::label),
               field<double>(&Seat::x), field<double>(&Seat::y));
  fields<SeatResult, Outcome>(
      field<SeatProblem>(&SeatResult::problem), field<Number>(&SeatResult::seats),
      field<Number>(&SeatResult::used), field<Number>(&SeatResult::removed),
      field<Number>(&SeatResult::bound), field<std::optional<double>>(&SeatResult::min_distance),
      field<std::string>(&SeatResult::farthest_sum),
      field<std::shared_ptr<const NumberGrid>>(&SeatResult::layout));
  METHOD(SeatResult, is_used, 1, bool(Cell) const);
  FUNCTION(seat, 1, SeatResult(const SeatProblem&, const Limits&));
  FUNCTION(for_each_seat, 2,
           Outcome(const SeatResult&, const std::function<void(const Seat&)>&, const Limits&));
  FUNCTION(write, 2, Outcome(const SeatResult&, Output&, const WriteOptions&, const Limits&));
}

TEST(PublicHeaders, Exam) {
  static_assert(std::same_as<decltype(kMaxSeats), const std::size_t>);
  static_assert(std::same_as<decltype(kDistanceSlack), const double>);
  static_assert(std::same_as<decltype(kNeighbourReach), const double>);
  fields<Pitch>(field<double>(&Pitch::x), field<double>(&Pitch::y));
  enumerators({Labels::Letters, Labels::Snake});
  fields<RoomSeat>(field<std::string>(&RoomSeat::label), field<double>(&RoomSeat::x),
                   field<double>(&RoomSeat::y), field<Cell>(&RoomSeat::cell),
                   field<std::vector<std::string>>(&RoomSeat::attributes),
                   field<std::uint64_t>(&RoomSeat::line));
  fields<RoomGrid>(field<std::int64_t>(&RoomGrid::rows), field<std::int64_t>(&RoomGrid::cols),
                   field<Pitch>(&RoomGrid::pitch));
  fields<Room>(field<std::string>(&Room::name), field<std::vector<RoomSeat>>(&Room::seats),
               field<std::optional<RoomGrid>>(&Room::grid),
               field<std::vector<std::string>>(&Room::attributes),
               field<std::string>(&Room::source));
  FUNCTION(parse_pitch, 1, Pitch(std::string_view));
  FUNCTION(parse_labels, 1, Labels(std::string_view));
  FUNCTION(room_of, 2, Room(const Board&, std::string, Pitch, Labels));
  FUNCTION(require_valid, 1, void(const Room&));
  enumerators({RoomForm::Detect, RoomForm::Drawing, RoomForm::Table, RoomForm::Chart});
  fields<RoomOptions>(field<std::string>(&RoomOptions::name), field<RoomForm>(&RoomOptions::form),
                      field<Pitch>(&RoomOptions::pitch), field<Labels>(&RoomOptions::labels),
                      field<std::string>(&RoomOptions::cells),
                      field<std::string>(&RoomOptions::sheet),
                      field<std::function<void(const Message&)>>(&RoomOptions::on_note),
                      field<bool>(&RoomOptions::spaced));
  FUNCTION(read_rooms, 1, std::vector<Room>(Input&, const RoomOptions&));
  fields<Person>(field<std::vector<std::string>>(&Person::values),
                 field<std::uint64_t>(&Person::line), field<std::string>(&Person::sheet));
  fields<Roster>(field<std::vector<std::string>>(&Roster::columns),
                 field<std::vector<Person>>(&Roster::people), field<std::string>(&Roster::source));
  FUNCTION(make_roster, 1, Roster(Roster, const RosterOptions&));
  FUNCTION(require_valid, 1, void(const Roster&));
  FUNCTION(is_true_value, 1, bool(std::string_view));
  fields<RosterOptions>(field<std::string>(&RosterOptions::id_column),
                        field<std::string>(&RosterOptions::name_column),
                        field<std::string>(&RosterOptions::sheet),
                        field<std::function<void(const Message&)>>(&RosterOptions::on_note));
  FUNCTION(read_roster, 1, Roster(Input&, const RosterOptions&));
  fields<SavedSeat>(
      field<std::string>(&SavedSeat::room), field<std::string>(&SavedSeat::label),
      field<std::optional<double>>(&SavedSeat::x), field<std::optional<double>>(&SavedSeat::y),
      field<std::vector<std::string>>(&SavedSeat::columns),
      field<std::vector<std::string>>(&SavedSeat::values), field<std::uint64_t>(&SavedSeat::line));
  fields<SavedPlan>(field<std::vector<SavedSeat>>(&SavedPlan::chosen),
                    field<std::vector<SavedSeat>>(&SavedPlan::spare),
                    field<std::optional<double>>(&SavedPlan::min_distance),
                    field<std::string>(&SavedPlan::source));
  FUNCTION(read_plan, 1, SavedPlan(Input&));
  FUNCTION(problem_of, 1, ExamProblem(SavedPlan));
  enumerators({Fill::Widest, Fill::Order, Fill::Even});
  FUNCTION(parse_fill, 1, Fill(std::string_view));
  fields<ExamProblem>(
      field<std::vector<Room>>(&ExamProblem::rooms), field<std::optional<Rule>>(&ExamProblem::rule),
      field<std::optional<double>>(&ExamProblem::min_distance), field<bool>(&ExamProblem::walkways),
      field<std::optional<std::size_t>>(&ExamProblem::people),
      field<std::optional<Roster>>(&ExamProblem::roster), field<Fill>(&ExamProblem::fill),
      field<std::size_t>(&ExamProblem::spare), field<std::optional<SavedPlan>>(&ExamProblem::keep),
      field<std::uint64_t>(&ExamProblem::seed));
  METHOD(ExamProblem, rule_in_force, 0, Rule() const);
  FUNCTION(require_valid, 1, void(const ExamProblem&));
  fields<SeatIndex>(field<std::size_t>(&SeatIndex::room), field<std::size_t>(&SeatIndex::seat));
  static_assert(std::three_way_comparable<SeatIndex>);
  FUNCTION(find_seats, 2, std::vector<SeatIndex>(const std::vector<Room>&, const std::string&));
  fields<ChosenSeat>(field<SeatIndex>(&ChosenSeat::at),
                     field<std::optional<std::size_t>>(&ChosenSeat::person));
  fields<ClosePair>(field<std::size_t>(&ClosePair::first), field<std::size_t>(&ClosePair::second),
                    field<double>(&ClosePair::distance));
  fields<SeatChange>(field<std::optional<std::size_t>>(&SeatChange::person),
                     field<std::optional<SavedSeat>>(&SeatChange::from),
                     field<std::optional<SeatIndex>>(&SeatChange::to));
  fields<RoomFigures>(field<std::size_t>(&RoomFigures::seats),
                      field<std::size_t>(&RoomFigures::used),
                      field<std::size_t>(&RoomFigures::spare),
                      field<std::optional<double>>(&RoomFigures::min_distance));
  fields<ExamPlan, Outcome>(
      field<ExamProblem>(&ExamPlan::problem), field<std::size_t>(&ExamPlan::seats),
      field<std::size_t>(&ExamPlan::used), field<std::size_t>(&ExamPlan::removed),
      field<std::size_t>(&ExamPlan::bound), field<std::optional<double>>(&ExamPlan::min_distance),
      field<std::vector<ChosenSeat>>(&ExamPlan::chosen),
      field<std::vector<SeatIndex>>(&ExamPlan::spare),
      field<std::vector<RoomFigures>>(&ExamPlan::rooms),
      field<std::optional<std::size_t>>(&ExamPlan::every_other_seat),
      field<std::optional<double>>(&ExamPlan::distance_bound),
      field<std::size_t>(&ExamPlan::shortfall),
      field<std::optional<double>>(&ExamPlan::fitting_distance),
      field<std::vector<ClosePair>>(&ExamPlan::close_pairs),
      field<std::vector<SeatChange>>(&ExamPlan::moved),
      field<std::vector<SeatChange>>(&ExamPlan::added),
      field<std::vector<SeatChange>>(&ExamPlan::left), field<bool>(&ExamPlan::fewest_moves),
      field<std::vector<Message>>(&ExamPlan::notes), field<std::string>(&ExamPlan::farthest_sum));
  METHOD(ExamPlan, seat_at, 1, const RoomSeat&(SeatIndex) const);
  FUNCTION(plan_exam, 1, ExamPlan(const ExamProblem&, const Limits&));
  FUNCTION(write, 2, Outcome(const ExamPlan&, Output&, const WriteOptions&, const Limits&));
  FUNCTION(check_seat, 2, Verdict(const ExamProblem&, Input&, const Limits&));
}

TEST(PublicHeaders, Judge) {
  static_assert(std::same_as<decltype(kMaxJudgeBytes), const std::size_t>);
  fields<JudgePreset>(field<std::string>(&JudgePreset::name), field<Message>(&JudgePreset::title),
                      field<Message>(&JudgePreset::format),
                      field<Message>(&JudgePreset::unconfirmed),
                      field<std::string>(&JudgePreset::source));
  FUNCTION(judge_presets, 0, std::vector<JudgePreset>());
  FUNCTION(judge_preset, 1, JudgePreset(std::string_view));
  FUNCTION(write, 2, void(const std::vector<JudgePreset>&, Output&, const WriteOptions&));
  FUNCTION(judge_solve, 3,
           Outcome(std::string_view, Input&, Output&, const WriteOptions&, const Limits&));
  fields<JudgeVerdict, Verdict>(
      field<double>(&JudgeVerdict::score), field<bool>(&JudgeVerdict::is_unreadable),
      field<std::string>(&JudgeVerdict::mistake), field<Message>(&JudgeVerdict::explanation),
      field<std::shared_ptr<const JudgeFigure>>(&JudgeVerdict::figure));
  FUNCTION(judge_check, 3, JudgeVerdict(std::string_view, Input&, Input&, Input*, const Limits&));
  FUNCTION(write, 2, void(const JudgeVerdict&, Output&, const WriteOptions&));
  fields<CheckerReply>(
      field<int>(&CheckerReply::testlib_code), field<int>(&CheckerReply::kattis_code),
      field<std::string>(&CheckerReply::line), field<std::string>(&CheckerReply::report),
      field<std::string>(&CheckerReply::xml));
  FUNCTION(checker_reply, 2, CheckerReply(const JudgeVerdict&, Language));
  FUNCTION(checker_failure, 1, CheckerReply(const std::string&));
  fields<JudgeTest>(field<std::string>(&JudgeTest::name), field<std::string>(&JudgeTest::input),
                    field<std::string>(&JudgeTest::answer));
  FUNCTION(judge_tests, 1, std::vector<JudgeTest>(std::string_view, std::uint64_t));
  enumerators({JudgeSystem::Testlib, JudgeSystem::Kattis, JudgeSystem::Luogu});
  FUNCTION(parse_judge_system, 1, JudgeSystem(std::string_view));
  fields<PackageFile>(field<std::string>(&PackageFile::path),
                      field<std::string>(&PackageFile::text));
  FUNCTION(judge_package, 3,
           std::vector<PackageFile>(std::string_view, JudgeSystem, const std::vector<JudgeTest>&,
                                    Language));
}

TEST(PublicHeaders, Grade) {
  fields<GradeOptions>(field<bool>(&GradeOptions::sandbox),
                       field<unsigned int>(&GradeOptions::seconds),
                       field<std::uint64_t>(&GradeOptions::memory_bytes),
                       field<std::vector<std::string>>(&GradeOptions::hidden));
  enumerators({RunStatus::Accepted, RunStatus::Partial, RunStatus::Wrong, RunStatus::TimeLimit,
               RunStatus::MemoryLimit, RunStatus::OutputLimit, RunStatus::Crashed,
               RunStatus::CompileError, RunStatus::Missing, RunStatus::NotRun,
               RunStatus::Unusable});
  fields<TestMark>(field<RunStatus>(&TestMark::status), field<double>(&TestMark::score),
                   field<Message>(&TestMark::remark));
  fields<StudentMark>(
      field<std::string>(&StudentMark::name), field<std::string>(&StudentMark::feedback_file),
      field<double>(&StudentMark::mark), field<std::vector<TestMark>>(&StudentMark::tests),
      field<std::size_t>(&StudentMark::first_fault), field<JudgeVerdict>(&StudentMark::verdict),
      field<std::string>(&StudentMark::log));
  fields<Marks, Outcome>(field<JudgePreset>(&Marks::preset),
                         field<std::vector<JudgeTest>>(&Marks::tests),
                         field<std::vector<StudentMark>>(&Marks::students));
  FUNCTION(read_judge_tests, 1, std::vector<JudgeTest>(const std::string&));
  FUNCTION(grade, 3,
           Marks(std::string_view, const std::string&, std::vector<JudgeTest>, const GradeOptions&,
                 const Limits&));
  FUNCTION(write, 2, Outcome(const Marks&, Output&, const WriteOptions&));
  FUNCTION(write_feedback, 4, void(const Marks&, const StudentMark&, Output&, Language));
}

}  // namespace
}  // namespace qipan::surface
