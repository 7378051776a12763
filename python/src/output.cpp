// Results as bytes and files.

#include "answer.hpp"
#include "core/machine.hpp"
#include "messages/cli.hpp"
#include "messages/common.hpp"
#include "messages/python.hpp"

namespace qipan::python {
namespace {

constexpr Number kBytesPerEntry = 12;  // of text or JSON, roughly

[[noreturn]] void refuse(const Outcome& outcome) {
  if (outcome.status == Status::Stopped) throw Unfinished(msg::stopped(outcome.reason));
  throw Error(msg::impossible(outcome.reason));
}

bool is_final(const Answer& answer, Format format) {
  const Status status = answer.outcome().status;
  return status == Status::Solved ||
         (status == Status::Impossible &&
          request::worth_of(answer.held, format) == request::Keep::Verdict);
}

bool has_content(const Answer& answer, Format format) {
  return is_final(answer, format) || format == Format::Json ||
         request::worth_of(answer.held, format) == request::Keep::BestEffort;
}

void write_whole(const Answer& answer, Output& output, WriteOptions options, Call& call) {
  const Outcome& found = answer.outcome();
  // Writing would play the games again.
  if (std::holds_alternative<Simulated>(answer.held) && found.status == Status::Stopped)
    refuse(found);
  // A tiling's one note is a packing's title, which the attributes tell.
  if (std::holds_alternative<TileResult>(answer.held)) options.on_note = {};
  const Outcome outcome = request::write_result(answer.held, output, options, call.limits());
  call.require_uninterrupted();
  // A writer that ran to its end hands back the result's own reason.
  if (outcome.status == Status::Stopped && outcome.reason.id != found.reason.id) refuse(outcome);
}

}  // namespace

void require_no_input(const Call& call, const std::vector<std::string>& inputs) {
  const std::string path = call[opt::output];
  for (const std::string& input : inputs) {
    if (request::would_overwrite(path, input)) throw Error(msg::output_is_input(path));
  }
}

void require_room(Number bytes, const Call& call) {
  constexpr Number kAlwaysThere = Number{1} << 25;  // spares small results the asking
  const std::optional<std::uint64_t> limit = call.get(opt::memory_limit);
  if (limit ? bytes > *limit : bytes > kAlwaysThere && bytes > usable_memory() / 2) {
    throw NoRoom(msg::too_large_to_hold(bytes));
  }
}

py::bytes streamed_from(Answer& answer, std::string_view name, Call& call) {
  StringOutput output;
  call.run([&] {
    Fields fields = request::fields_in(answer.held);
    std::erase_if(fields, [&](const Field& field) { return field.name != name || !field.stream; });
    for (Field& field : fields) {
      if (field.is_detail) require_room(answer.size() * kBytesPerEntry, call);
      field.is_in_json = true;
    }
    io::Printer printer(output);
    io::JsonWriter json(printer, answer.language);
    Budget budget(call.limits());
    json.finish(within([&] { write_fields(fields, {json, budget}); }));
    printer.flush();
  });
  return output.text();
}

py::bytes bytes_of(const Answer& answer, Call& call) {
  StringOutput output;
  call.run([&] {
    const WriteOptions options = call.write_options();
    if (options.format != Format::Text && !has_content(answer, options.format)) {
      refuse(answer.outcome());
    }
    if (!options.summary) require_room(answer.size() * kBytesPerEntry, call);
    write_whole(answer, output, options, call);
  });
  return output.text();
}

void save(const Answer& answer, Call& call, const py::list& inputs, const py::list& kept) {
  call.run([&, read = taken<std::vector<std::string>>(inputs),
            plans = taken<std::vector<std::string>>(kept)] {
    const WriteOptions options = call.write_options();
    const std::string path = call[opt::output];
    const bool is_whole = is_final(answer, options.format);
    require_no_input(call, read);
    if (answer.outcome().status != Status::Solved || !request::may_replace_kept_plan(options)) {
      require_no_input(call, plans);
    }
    if (!has_content(answer, options.format) || (!is_whole && request::holds_data(path))) {
      refuse(answer.outcome());
    }
    FileOutput file(path, call.give_up());
    write_whole(answer, file, options, call);
    file.commit();
  });
}

}  // namespace qipan::python
