// Results as bytes and files.

#include <filesystem>

#include "answer.hpp"
#include "call.hpp"
#include "core/machine.hpp"
#include "messages/cli.hpp"
#include "messages/python.hpp"
#include "request/common_flags.hpp"

namespace qipan::python {
namespace {

bool is_sheet(Format format) { return format == Format::Csv || format == Format::Xlsx; }

// Bytes and files are no terminal.
bool wants_color(std::string_view when) {
  if (when == "auto" || when == "always" || when == "never") return when == "always";
  throw Error(msg::about("--color", msg::not_a_choice(when, "auto, always, never")));
}

struct Writer {
  Output& output;
  const WriteOptions& options;
  const Limits& limits;

  template <class Result>
  Outcome operator()(const Result& result) const {
    if constexpr (requires { write(result, output, options, limits); }) {
      return write(result, output, options, limits);
    } else {
      write(result, output, options);
      return {result.status, result.reason};
    }
  }

  Outcome operator()(const Goods& goods) const { return {goods.status, goods.reason}; }

  // Its one note is a packing's title, which the attributes tell.
  Outcome operator()(const TileResult& result) const {
    WriteOptions quiet = options;
    quiet.on_note = {};
    return write(result, output, quiet, limits);
  }

  // Only a plan has a list of seats.
  Outcome operator()(const SeatResult& result) const {
    if (!is_sheet(options.format)) return write(result, output, options, limits);
    const ExamProblem exam{{room_of(result.problem.room, result.problem.name)}};
    return write(plan_exam(exam, limits), output, options, limits);
  }

  Outcome operator()(const Simulated& played) const {
    if (played.status == Status::Stopped) throw Unfinished(msg::stopped(played.reason));
    return write(played.simulation, output, options, limits);
  }
};

// Whether a result that is not solved is still worth a file, in a format that does not say so.
bool has_content(const TileResult& result, Format format) {
  return result.numbers || (is_picture(format) && result.proof && result.proof->has_figure());
}
bool has_content(const ExamPlan& plan, Format /*any*/) { return !plan.chosen.empty(); }
bool has_content(const PlacementAnalysis& analysis, Format /*any*/) {
  return analysis.winner.has_value();
}
bool has_content(const Verdict& verdict, Format /*any*/) {
  return verdict.status == Status::Impossible;
}
bool has_content(const ValuesResult& /*so far*/, Format /*any*/) { return true; }
bool has_content(const PeriodResult& /*so far*/, Format /*any*/) { return true; }
bool has_content(const QuotientResult& /*so far*/, Format /*any*/) { return true; }
bool has_content(const Outcome& /*any other*/, Format /*any*/) { return false; }

bool is_worth_keeping(const Answer& answer, Format format) {
  return answer.outcome().status == Status::Solved || format == Format::Json ||
         std::visit([&](const auto& result) { return has_content(result, format); }, answer.held);
}

[[noreturn]] void refuse(const Outcome& outcome) {
  if (outcome.status == Status::Stopped) throw Unfinished(msg::stopped(outcome.reason));
  throw Error(msg::impossible(outcome.reason));
}

void write_whole(const Answer& answer, Output& output, const WriteOptions& options, Call& call) {
  const Limits limits = call.limits();
  const Outcome outcome = std::visit(Writer{output, options, limits}, answer.held);
  call.require_uninterrupted();
  // A writer that ran to its end hands back the result's own reason.
  if (outcome.status == Status::Stopped && outcome.reason.id != answer.outcome().reason.id) {
    refuse(outcome);
  }
}

}  // namespace

WriteOptions options_of(Call& call) {
  const request::Arguments& arguments = call.arguments();
  const std::optional<Format> format = arguments.get("--format", parse_format);
  return {.format = format ? *format : format_for_path(arguments.text("--output")),
          .language = call.language(),
          .summary = arguments.has("--summary"),
          .steps = arguments.has("--steps"),
          .color = wants_color(arguments.text("--color", "auto")),
          .on_note = call.on_note()};
}

void require_no_input(const Call& call, std::string_view word) {
  const std::string path = call.arguments().text("--output");
  call.arguments().all(word, [&](const std::string& input) {
    std::error_code absent;
    if (std::filesystem::is_regular_file(path, absent) &&
        std::filesystem::equivalent(input, path, absent)) {
      throw Error(msg::output_is_input(path));
    }
    return true;
  });
}

void require_room(Number bytes, const Call& call) {
  constexpr Number kAlwaysThere = Number{1} << 25;  // spares small results the asking
  const std::optional<std::uint64_t> limit = request::limits_from(call.arguments()).memory_bytes;
  if (limit ? bytes > *limit : bytes > kAlwaysThere && bytes > usable_memory() / 2) {
    throw NoRoom(msg::too_large_to_hold(bytes));
  }
}

py::bytes bytes_of(const Answer& answer, Call& call) {
  constexpr Number kBytesPerEntry = 12;
  StringOutput output;
  call.run([&] {
    const WriteOptions options = options_of(call);
    if (options.format != Format::Text && !is_worth_keeping(answer, options.format)) {
      refuse(answer.outcome());
    }
    if (!options.summary) require_room(answer.size() * kBytesPerEntry, call);
    write_whole(answer, output, options, call);
  });
  return output.text();
}

void save(const Answer& answer, Call& call) {
  call.run([&] {
    const WriteOptions options = options_of(call);
    require_no_input(call, "INPUTS...");
    // The kept plan is the one input that may be replaced, and only by a whole plan.
    if (answer.outcome().status != Status::Solved || options.summary ||
        (options.format != Format::Json && !is_sheet(options.format))) {
      require_no_input(call, "KEPT");
    }
    if (!is_worth_keeping(answer, options.format)) refuse(answer.outcome());
    const std::string path = call.arguments().text("--output");
    const bool is_verdict = std::holds_alternative<Verdict>(answer.held) ||
                            std::holds_alternative<JudgeVerdict>(answer.held);
    const Status status = answer.outcome().status;
    std::error_code absent;
    if (status != Status::Solved && !(is_verdict && status == Status::Impossible) &&
        std::filesystem::is_regular_file(path, absent) &&
        !std::filesystem::is_empty(path, absent)) {
      refuse(answer.outcome());  // only a solved result replaces a file
    }
    FileOutput file(path, call.give_up());
    write_whole(answer, file, options, call);
    file.commit();
  });
}

}  // namespace qipan::python
