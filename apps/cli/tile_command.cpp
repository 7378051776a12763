// `tile`, and its companions `pieces` and `merge`.

#include "checkpoint_file.hpp"
#include "context.hpp"
#include "messages/cli.hpp"
#include "messages/cli_tile.hpp"
#include "parameters.hpp"
#include "qipan/count.hpp"
#include "qipan/export.hpp"
#include "request/tile_request.hpp"

namespace qipan::cli {
namespace {

Status deliver_count(Context& context, const CountResult& result) {
  return context.deliver([&](Output& output) { return write(result, output, context.options()); },
                         result.status);
}

Status run_tile(Context& context) {
  const Arguments& arguments = context.arguments();
  require_one_tile_question(arguments);
  TileProblem problem = tile_problem(context);
  if (arguments.has("--random")) problem.seed = context.seed();
  context.require_writable_output();

  if (const std::optional<ExportFormat> format = arguments.get("--export", parse_export_format)) {
    return context.deliver(
        [&](Output& output) { return export_problem(problem, *format, output, context.limits()); });
  }
  if (arguments.has("--all")) {
    return context.deliver([&](Output& output) {
      return write_all(problem, output, context.options(), context.limits());
    });
  }
  if (arguments.has("--count")) {
    // A wrong format must not wait until the end of a long count to be refused.
    StringOutput unused;
    write(CountResult{}, unused, context.options());
    return deliver_count(context, count(problem, context.limits(), checkpoint_file(context)));
  }
  const TileResult result = (arguments.has("--random") ? sample : tile)(problem, context.limits());
  const bool has_figure = result.numbers || (is_picture(context.options().format) && result.proof &&
                                             result.proof->has_figure());
  return context.deliver_result(result, has_figure ? Keep::BestEffort : Keep::IfAnswered);
}

Status run_pieces(Context& context) {
  const bool lists_all = !context.arguments().has("PIECES");
  const std::vector<Piece> pieces =
      lists_all ? named_pieces() : pieces_from(context, context.arguments().text("PIECES"));
  const Status status = context.deliver([&](Output& output) {
    write(pieces, output, context.options());
    return Outcome{};
  });
  if (lists_all && context.options().format == Format::Text) context.note(msg::other_piece_names());
  return status;
}

Status run_merge(Context& context) {
  std::vector<CountResult> parts;
  context.arguments().all("PART...", [&](const std::string& path) {
    for (CountResult& part : read_counts(*context.open_text(path)))
      parts.push_back(std::move(part));
    return true;
  });
  return deliver_count(context, merge(parts));
}

}  // namespace

Command tile_command() {
  return {
      "tile",
      msg::about_tile,
      tile_parameters({{"--random", "", msg::help_random},
                       {"--method", "NAME", msg::help_method},
                       {"--shard", "I/N", msg::help_shard},
                       {"--checkpoint", "FILE", msg::help_checkpoint},
                       {"--export", "dlx|cnf", msg::help_export},
                       {"--steps", "", msg::help_steps},
                       kSummary}),
      {"qipan tile 8 --missing 3,3", "qipan tile 4 --missing 0,1 --steps",
       "qipan tile 2^40 --missing 5,7 --window 1000000,2000000,4,4",
       "qipan tile 61x40 --missing 20,9 -o cover.png",
       "qipan tile 3x20 --pieces pentominoes --count --distinct",
       "qipan tile 8 --pieces T4,domino:0-4 --random --seed 1", "qipan tile 7 --pieces T4 --pack"},
      run_tile};
}

Command pieces_command() {
  return {"pieces",
          msg::about_pieces,
          {{"PIECES", "", msg::help_pieces_to_draw}, kTurns},
          {"qipan pieces", "qipan pieces hexominoes", "qipan pieces tetrominoes --turns one-sided"},
          run_pieces};
}

Command merge_command() {
  return {
      "merge",
      msg::about_merge,
      {{"PART...", "", msg::help_parts, true}},
      {"for i in 1 2; do qipan tile 9 --count --shard $i/2 --format json; done | qipan merge -"},
      run_merge};
}

}  // namespace qipan::cli
