// `game values`, `game period` and `game quotient`.

#include "octal_commands.hpp"

#include "checkpoint_file.hpp"
#include "context.hpp"
#include "messages/cli.hpp"
#include "messages/cli_tile.hpp"
#include "messages/octal.hpp"
#include "parameters.hpp"
#include "qipan/octal.hpp"
#include "request/game_request.hpp"

namespace qipan::cli {
namespace {

constexpr Parameter kOctal{"--octal", "CODE", msg::help_octal_code};
constexpr Parameter kTake{"--take", "1-K", msg::help_octal_take};
constexpr Parameter kCheckpoint{"--checkpoint", "FILE", msg::help_checkpoint};

// A wrong format must not wait until the end of a long run to be refused: so `blank`, which stands
// for the result, is written first.
template <class Result>
OctalGame game_to_study(Context& context, const Result& blank) {
  OctalGame game = octal_game(context.arguments());
  StringOutput unused;
  write(blank, unused, context.options());
  context.require_writable_output();
  return game;
}

std::optional<std::uint64_t> upto_or_time_limit(Context& context) {
  const Arguments& arguments = context.arguments();
  if (request::is_open_ended(arguments))
    context.set_default_time_limit(request::kDefaultGameSeconds);
  return arguments.number("--upto", 0, kMaxValuesRow);
}

Status run_values(Context& context) {
  const OctalGame game = game_to_study(context, ValuesResult{});
  const std::uint64_t upto = request::last_value_row(context.arguments());
  const ValuesResult result = values(game, upto, context.limits(), checkpoint_file(context));
  return context.deliver_result(result, Keep::BestEffort);
}

template <class Result>
Status deliver_finding(Context& context, const Result& result) {
  return context.deliver([&](Output& output) { return write(result, output, context.options()); },
                         result, Keep::BestEffort);
}

Status run_period(Context& context) {
  const OctalGame game = game_to_study(context, PeriodResult{});
  const std::uint64_t upto = upto_or_time_limit(context).value_or(kMaxValuesRow);
  return deliver_finding(context, period(game, upto, context.limits(), checkpoint_file(context)));
}

Status run_quotient(Context& context) {
  const OctalGame game = game_to_study(context, QuotientResult{});
  const std::optional<std::uint64_t> upto = upto_or_time_limit(context);
  return deliver_finding(context, quotient(game, upto, context.limits()));
}

}  // namespace

Command values_command() {
  return {"values",
          msg::about_values,
          {kOctal, kTake, {"--upto", "N", msg::help_values_upto}, kCheckpoint, kSummary},
          {"qipan game values --octal 0.137 --upto 20",
           "qipan game values --octal officers --upto 20000 -o values.png"},
          run_values};
}

Command period_command() {
  return {"period",
          msg::about_period,
          {kOctal, kTake, {"--upto", "N", msg::help_period_upto}, kCheckpoint},
          {"qipan game period --octal 0.156", "qipan game period --octal dawsons-chess"},
          run_period};
}

Command quotient_command() {
  return {"quotient",
          msg::about_quotient,
          {kOctal, kTake, {"--upto", "N", msg::help_quotient_upto}, kSummary},
          {"qipan game quotient --octal 0.123", "qipan game quotient --octal 0.07 --upto 14"},
          run_quotient};
}

}  // namespace qipan::cli
