// One tiling, or a stream of them.

#include "qipan/count.hpp"
#include "tile/list.hpp"
#include "write/cover_writer.hpp"

namespace qipan {
namespace {

class Appender final : public Output {
 public:
  explicit Appender(std::string& text) : text_(text) {}
  void write(std::string_view bytes) override { text_ += bytes; }

 private:
  std::string& text_;
};

}  // namespace

Outcome write(const TileResult& result, Output& output, const WriteOptions& options,
              const Limits& limits) {
  return writing::CoverWriter(result, options, limits).write(output);
}

Outcome write_all(const TileProblem& problem, Output& output, const WriteOptions& options,
                  const Limits& limits) {
  writing::require_format(options, "--all", {Format::Text, Format::Classic, Format::Json});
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
  const auto separate = [&] {
    if (!std::exchange(is_first, false) && !is_json) printer.line();
  };
  const auto write_one = [&](const TileResult& result) {
    separate();
    writing::CoverWriter(result, each, {.threads = 1}).write(printer, true);
  };
  const auto append = [&](const TileResult& result, std::string& text) {
    if (!text.empty() && !is_json) text += '\n';
    Appender appender(text);
    writing::CoverWriter(result, each, {.threads = 1}).write(appender, true);
  };
  const auto take = [&](std::string_view text) {
    separate();
    printer.write(text);
  };
  const TileResult ending = tiling::list_tilings(problem, write_one, flushing, {append, take});
  if (ending.status != Status::Solved) writing::CoverWriter(ending, each, {}).write(printer, true);
  printer.flush();
  return {ending.status, ending.reason, ending.hint};
}

}  // namespace qipan
