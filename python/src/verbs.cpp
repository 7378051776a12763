// Each question that Python can ask, as the command line would ask it of the library.

#include "verbs.hpp"

#include "answer.hpp"
#include "messages/checkpoint.hpp"
#include "messages/cli.hpp"
#include "request/common_flags.hpp"
#include "request/game_request.hpp"
#include "request/seat_check.hpp"
#include "request/seat_request.hpp"
#include "request/tile_request.hpp"

namespace qipan::python {
namespace {

std::vector<Piece> with_drawn(std::vector<Piece> pieces, const Call& call) {
  pieces.insert(pieces.end(), call.drawn_pieces().begin(), call.drawn_pieces().end());
  return pieces;
}

std::unique_ptr<Input> streamed(Call& call, std::string_view word) {
  return call.as_text(call.stream_input(call.arguments().text(word)));
}

Checkpoint checkpoint_of(const Call& call) {
  if (!call.arguments().has("--checkpoint")) return {};
  return request::checkpoint_at(call.arguments().text("--checkpoint"));
}

request::SeatRequest any_seating(Call& call) {
  return request::seat_request(call, [](const SeatProblem& /*any*/) { return true; });
}

Limits game_limits(Call& call, bool may_never_end) {
  return call.limits(may_never_end ? std::optional(request::kDefaultGameSeconds) : std::nullopt);
}

Held ask_tile(Call& call) {
  return (call.arguments().has("--random") ? sample : tile)(tile_problem_of(call), call.limits());
}

Held ask_count(Call& call) {
  const TileProblem problem = tile_problem_of(call);
  return count(problem, call.limits(), checkpoint_of(call));
}

Held ask_plan_count(Call& call) { return plan_count(tile_problem_of(call), call.limits()); }

Held ask_merge(Call& call) {
  std::vector<CountResult> parts;
  call.arguments().all("PART...", [&](const std::string& name) {
    for (CountResult& part : read_counts(*call.as_text(call.stream_input(name))))
      parts.push_back(std::move(part));
    return true;
  });
  return merge(parts);
}

Held ask_export(Call& call) {
  const TileProblem problem = tile_problem_of(call);
  const ExportFormat format =
      call.arguments().get("--export", parse_export_format).value_or(ExportFormat::Dlx);
  StringOutput output;
  const Outcome outcome = export_problem(problem, format, output, call.limits());
  return Goods{outcome, output.text()};
}

Held ask_pieces(Call& call) {
  if (!call.arguments().has("--pieces")) return Goods{{}, {}, named_pieces()};
  return Goods{{}, {}, with_drawn(request::all_pieces(call), call)};
}

Held ask_seat(Call& call) {
  const request::SeatRequest problem = request::seat_request(call, request::is_classic_room);
  const Limits limits = call.limits(request::kDefaultSeatSeconds);
  if (const SeatProblem* const classic = std::get_if<SeatProblem>(&problem)) {
    return seat(*classic, limits);
  }
  ExamPlan plan = plan_exam(std::get<ExamProblem>(problem), limits);
  for (const Message& remark : plan.notes) call.note(remark);
  return plan;
}

Held ask_analyze(Call& call) {
  if (request::is_placement_game(call)) {
    return analyze_placement(placement_game_of(call), call.limits());
  }
  const GameProblem problem = request::game_problem(call);
  return analyze(problem, game_limits(call, request::may_hunt_for_a_period(problem)));
}

Held ask_simulate(Call& call) {
  const Simulation simulation = request::simulation_from(call.arguments());
  return Simulated{simulate(simulation, {}, call.limits()), simulation};
}

Held ask_values(Call& call) {
  const OctalGame game = request::octal_game(call.arguments());
  return values(game, request::last_value_row(call.arguments()), call.limits(),
                checkpoint_of(call));
}

Held ask_period(Call& call) {
  const request::Arguments& arguments = call.arguments();
  return period(request::octal_game(arguments),
                arguments.number("--upto", 0, kMaxValuesRow).value_or(kMaxValuesRow),
                game_limits(call, request::is_open_ended(arguments)), checkpoint_of(call));
}

Held ask_quotient(Call& call) {
  const request::Arguments& arguments = call.arguments();
  return quotient(request::octal_game(arguments), arguments.number("--upto", 0, kMaxValuesRow),
                  game_limits(call, request::is_open_ended(arguments)));
}

Held ask_check_tile(Call& call) {
  const TileProblem problem = tile_problem_of(call);
  const auto check = call.arguments().has("--all") ? check_listing : check_tile;
  return check(problem, *streamed(call, "--answer"), call.limits());
}

Held ask_check_seat(Call& call) {
  const request::SeatRequest problem = any_seating(call);
  return request::check_seating(problem, *streamed(call, "--answer"), call.limits());
}

Held ask_check_game(Call& call) {
  if (request::is_placement_game(call)) {
    const PlacementGame game = placement_game_of(call);
    return check_placement(game, *streamed(call, "--answer"), call.limits());
  }
  const GameProblem problem = request::game_problem(call);
  return check_game(problem, *streamed(call, "--answer"), call.limits());
}

Held ask_judge_list(Call& /*call*/) { return Goods{{}, {}, {}, judge_presets()}; }

Held ask_judge_solve(Call& call) {
  StringOutput output;
  const Outcome outcome = judge_solve(call.arguments().text("PRESET"), *streamed(call, "INPUT"),
                                      output, {.language = call.language()}, call.limits());
  return Goods{outcome, output.text()};
}

Held ask_judge_check(Call& call) {
  const std::unique_ptr<Input> input = streamed(call, "INPUT");
  const std::unique_ptr<Input> output = streamed(call, "OUTPUT");
  const std::unique_ptr<Input> jury =
      call.arguments().has("JURY") ? streamed(call, "JURY") : nullptr;
  return judge_check(call.arguments().text("PRESET"), *input, *output, jury.get(), call.limits());
}

Held ask_judge_gen(Call& call) {
  const std::uint64_t seed = request::given_seed(call.arguments()).value_or(0);
  return Goods{{}, {}, {}, {}, judge_tests(call.arguments().text("PRESET"), seed)};
}

// These only read a problem, so that it is refused now and its files are held.
Held read_tile(Call& call) {
  request::tile_problem(call);
  return Goods{};
}

// Its checkpoint is Python's to read, but is refused as any other.
Held read_spread(Call& call) {
  request::tile_problem(call);
  const std::string path = call.arguments().text("--checkpoint");
  if (call.arguments().has("--checkpoint") && !FileOutput(path).is_replacing()) {
    throw Error(msg::about(path, msg::not_a_checkpoint()));
  }
  return Goods{};
}

Held read_seat(Call& call) {
  any_seating(call);
  return Goods{};
}

Held read_game(Call& call) {
  if (request::is_placement_game(call)) {
    placement_game_of(call);
  } else {
    request::game_problem(call);
  }
  return Goods{};
}

}  // namespace

TileProblem tile_problem_of(Call& call) {
  TileProblem problem = request::tile_problem(call);
  problem.pieces = with_drawn(std::move(problem.pieces), call);
  return problem;
}

PlacementGame placement_game_of(Call& call) {
  PlacementGame game = request::placement_game(call);
  game.pieces = with_drawn(std::move(game.pieces), call);
  return game;
}

Held answer_to(std::string_view verb, Call& call) {
  struct Verb {
    std::string_view name;
    Held (*ask)(Call&);
  };
  static constexpr std::array kVerbs{
      Verb{"tile", ask_tile},
      Verb{"count", ask_count},
      Verb{"plan count", ask_plan_count},
      Verb{"merge", ask_merge},
      Verb{"export", ask_export},
      Verb{"pieces", ask_pieces},
      Verb{"seat", ask_seat},
      Verb{"analyze", ask_analyze},
      Verb{"simulate", ask_simulate},
      Verb{"values", ask_values},
      Verb{"period", ask_period},
      Verb{"quotient", ask_quotient},
      Verb{"check tile", ask_check_tile},
      Verb{"check seat", ask_check_seat},
      Verb{"check game", ask_check_game},
      Verb{"judge list", ask_judge_list},
      Verb{"judge solve", ask_judge_solve},
      Verb{"judge check", ask_judge_check},
      Verb{"judge gen", ask_judge_gen},
      Verb{"read tile", read_tile},
      Verb{"read spread", read_spread},
      Verb{"read seat", read_seat},
      Verb{"read game", read_game},
  };
  if (verb == "tile") request::require_one_tile_question(call.arguments());
  for (const Verb& known : kVerbs) {
    if (known.name == verb) return known.ask(call);
  }
  throw Error(msg::unknown_command(verb));
}

}  // namespace qipan::python
