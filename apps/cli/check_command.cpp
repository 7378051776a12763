// `check`.

#include "context.hpp"
#include "messages/cli.hpp"
#include "parameters.hpp"
#include "qipan/check.hpp"
#include "request/tile_request.hpp"

namespace qipan::cli {
namespace {

Status run_check_tile(Context& context) {
  const TileProblem problem = tile_problem(context);
  const std::unique_ptr<Input> answer = context.open_text(context.arguments().text("--answer"));
  const auto check = context.arguments().has("--all") ? check_listing : check_tile;
  const Verdict verdict = check(problem, *answer, context.limits());
  return context.deliver_verdict(verdict);
}

}  // namespace

Command check_command() {
  constexpr Parameter kAnswer{"--answer", "FILE", msg::help_answer, true};
  return {
      .name = "check",
      .about = msg::about_check,
      .commands = {{"tile",
                    msg::about_check_tile,
                    tile_parameters({kAnswer}),
                    {"qipan tile 8 --missing 3,3 | qipan check tile 8 --missing 3,3 --answer -"},
                    run_check_tile},
                   check_seat_command(),
                   check_game_command()}};
}

}  // namespace qipan::cli
