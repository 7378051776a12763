// The commands that do more than ask for one result and deliver it.

#include "context.hpp"
#include "messages/cli.hpp"
#include "messages/papers.hpp"
#include "request/game_request.hpp"
#include "request/tile_request.hpp"

namespace qipan::cli {
namespace {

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

}  // namespace

Status run_tile(Context& context) {
  require_one_tile_question(context);
  if (!context.has_any({opt::export_, opt::all})) {
    return context.deliver(
        answer(context.has(opt::count) ? request::verb::Count : request::verb::Tile, context));
  }
  const TileProblem problem = tile_problem(context);
  return context.deliver([&](Output& output) {
    if (context.has(opt::all))
      return write_all(problem, output, context.options(), context.limits());
    return export_problem(problem, context[opt::export_], output, context.limits());
  });
}

Status run_pieces(Context& context) {
  const bool lists_all = !context.has(opt::pieces);
  const std::vector<Piece> pieces = lists_all ? named_pieces() : all_pieces(context);
  const Status status = context.deliver([&](Output& output) {
    write(pieces, output, context.options());
    return Outcome{};
  });
  if (lists_all) context.note_reading(msg::other_piece_names());
  return status;
}

Status run_seat(Context& context) {
  const request::Result result = answer(request::verb::Seat, context);
  tell_moves(context, std::get<ExamPlan>(result));
  return context.deliver(result);
}

Status run_simulate(Context& context) {
  const Simulation simulation = simulation_from(context);
  WriteOptions options = context.options();
  options.summary = options.summary || context.has(opt::games);
  return context.deliver(
      [&](Output& output) { return write(simulation, output, options, context.limits()); });
}

}  // namespace qipan::cli
