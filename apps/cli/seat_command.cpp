// `seat` and `check seat`.

#include <filesystem>

#include "context.hpp"
#include "environment.hpp"
#include "messages/cli_seat.hpp"
#include "messages/papers.hpp"
#include "parameters.hpp"
#include "request/seat_request.hpp"
#include "seat_parameters.hpp"

namespace qipan::cli {
namespace {

bool is_sheet(Format format) { return format == Format::Csv || format == Format::Xlsx; }

// The kept plan is the one input that the output may replace, and only with a whole plan.
bool replaces_kept_plan(const Context& context) {
  const WriteOptions& options = context.options();
  std::error_code absent;
  return context.arguments().has("--keep") && context.writes_to_file() && !options.summary &&
         (options.format == Format::Json || is_sheet(options.format)) &&
         std::filesystem::equivalent(context.arguments().text("--keep"), context.output_path(),
                                     absent);
}

std::optional<SavedPlan> kept_plan(Context& context) {
  if (!context.arguments().has("--keep")) return std::nullopt;
  const std::string path = context.arguments().text("--keep");
  return read_plan(*(replaces_kept_plan(context)
                         ? context.as_text(std::make_unique<FileInput>(path, stop_requested))
                         : context.open_text(path)));
}

// Whoever writes a file may never look there for who has to be told of a new seat.
void tell_moves(Context& context, const ExamPlan& plan) {
  if (!plan.problem.keep || plan.chosen.empty() || !context.writes_to_file()) return;
  context.note(msg::changes_counted(plan.moved.size(), plan.added.size(), plan.left.size()));
  for (const SeatChange& move : plan.moved) {
    if (!plan.problem.roster || !move.person || !move.from || !move.to) continue;
    const std::string room = move.from->room.empty() ? "" : move.from->room + ':';
    context.note(msg::plan_move(
        plan.problem.roster->people[*move.person].name, room + move.from->label,
        plan.problem.rooms[move.to->room].name + ':' + plan.seat_at(*move.to).label));
  }
}

Status run_seat(Context& context) {
  context.set_default_time_limit(request::kDefaultSeatSeconds);
  const ExamProblem asked = seat_request(context, kept_plan(context));
  // A wrong format or folder must not wait until the end of a long search to be refused.
  context.require_writable_output();
  ExamPlan nothing;
  nothing.status = Status::Impossible;
  StringOutput unused;
  write(nothing, unused, context.options());
  const ExamPlan plan = plan_exam(asked, context.limits());
  for (const Message& remark : plan.notes) context.note(remark);
  tell_moves(context, plan);
  return context.deliver_result(plan, plan.chosen.empty() ? Keep::IfAnswered : Keep::BestEffort);
}

Status run_check_seat(Context& context) {
  const ExamProblem asked = seat_request(context);
  const std::unique_ptr<Input> answer = context.open_text(context.arguments().text("--answer"));
  return context.deliver_verdict(check_seat(asked, *answer, context.limits()));
}

}  // namespace

Command seat_command() {
  return {"seat",
          msg::about_seat,
          seat_parameters({kSummary}),
          {"qipan seat 15x57", "qipan seat 6x10 -o room.svg", "qipan seat 10^9 --summary",
           "qipan seat 8x12 --pitch 0.6,0.9 --min-distance 1.5", "qipan seat 1x10 --people 4",
           "qipan seat 8x6 8x6 --labels snake --people 30 --fill even -o plan.csv"},
          run_seat};
}

Command check_seat_command() {
  return {"seat",
          msg::about_check_seat,
          seat_parameters({{"--answer", "FILE", msg::help_answer, true}}),
          {"echo A1 A3 C2 | qipan check seat 3x3 --answer -"},
          run_check_seat};
}

}  // namespace qipan::cli
