// One tiling, or a stream of them.

#include "api/cover_writer.hpp"
#include "qipan/count.hpp"
#include "tile/list.hpp"

namespace qipan {

Outcome write(const TileResult& result, Output& output, const WriteOptions& options,
              const Limits& limits) {
  // What a limit has cut short is still owed to the caller, though that limit has now passed.
  const bool is_best_so_far = result.status != Status::Solved;
  return api::CoverWriter(result, options, is_best_so_far ? Limits{limits.threads} : limits)
      .write(output);
}

Outcome write_all(const TileProblem& problem, Output& output, const WriteOptions& options,
                  const Limits& limits) {
  api::require_format(options, "--all", {Format::Text, Format::Classic, Format::Json});
  const bool is_json = options.format == Format::Json;
  WriteOptions each = options;
  each.on_note = {};
  io::Printer printer(output);
  // Tilings may come far apart, and none should wait in the buffer for the next.
  Limits flushing = limits;
  flushing.on_progress = [&](const Progress& progress) {
    printer.flush();
    if (limits.on_progress) limits.on_progress(progress);
  };
  bool is_first = true;
  const auto write_one = [&](const TileResult& result) {
    if (!std::exchange(is_first, false) && !is_json) printer.line();
    api::CoverWriter(result, each, {.threads = 1}).write(printer, true);
  };
  const TileResult ending = tiling::list_tilings(problem, write_one, flushing);
  if (ending.status != Status::Solved) api::CoverWriter(ending, each, {}).write(printer, true);
  printer.flush();
  return {ending.status, ending.reason, ending.hint};
}

}  // namespace qipan
