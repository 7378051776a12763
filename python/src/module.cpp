// `qipan._native`: the little that Python cannot do itself. `_native.pyi` gives the types.

#include "answer.hpp"
#include "call.hpp"
#include "listing.hpp"
#include "match.hpp"
#include "messages/checkpoint.hpp"
#include "messages/common.hpp"
#include "messages/python.hpp"
#include "request/config.hpp"
#include "request/describe.hpp"
#include "request/tile_request.hpp"

namespace qipan::python {
namespace {

py::tuple ask(std::string_view verb, const py::dict& options, const py::dict& files,
              const py::object& progress, const py::object& log) {
  Call call(verb, options, files, progress, log);
  Answer answer{CountResult{}, call.language()};
  call.run([&] { answer.held = request::answer(request::verb_called(verb).verb, call); });
  const bool is_stopped = answer.outcome().status == Status::Stopped;
  return py::make_tuple(std::move(answer), call.notes(), is_stopped);
}

py::tuple fetch(std::string_view verb, const py::dict& options, const py::dict& files,
                const py::object& log) {
  Call call(verb, options, files, py::none(), log);
  Data value;
  call.run([&] { value = value_of(request::verb_called(verb).verb, call); });
  return py::make_tuple(object_of(value, call.language()), call.notes());
}

Answer count_plan(Call& call) {
  Answer answer{CountResult{}, call.language()};
  call.run([&] { answer.held = plan_count(tile_problem(call), call.limits()); });
  return answer;
}

py::object keywords_of(std::string_view verb) {
  const request::Verbs asked = request::verb_called(verb).verb;
  Data::List rows;
  for (const request::Option* option : request::options_of(asked)) {
    if (is_keyword(*option, asked)) rows.push_back(describe_option(*option, Language::English));
  }
  return object_of(rows);
}

// What the file has for the verb's command, less what only a terminal takes.
py::object configured(std::string_view verb, Call& call) {
  const request::VerbName& asked = request::verb_called(verb);
  Data::Record options;
  call.run([&] {
    options = request::read_config(call[opt::config], asked.command, call[opt::encoding]);
  });
  std::erase_if(options, [&](const auto& entry) {
    return !is_keyword(request::option_called(entry.first, asked.verb), asked.verb);
  });
  return object_of(options);
}

// One spelling for all the ways to give a value, as a list; empty if the option is off.
py::object spellings(std::string_view name, const py::object& given) {
  const request::AnyType& type = request::option_called(name, 0).type;
  const Data data = data_in(given);
  Data::List spelled;
  for (const Data& value : values_in(data, type)) {
    if (value.as<bool>() != nullptr && !value.get<bool>()) continue;
    const bool has_text = value.as<Data::Record>() == nullptr && value.as<bool>() == nullptr;
    spelled.push_back(has_text ? Data(value.spelled(type.separator)) : value);
  }
  return object_of(spelled);
}

template <class Read>
py::object read_tiling(const Answer& answer, Read read) {
  py::object data;
  speaking(answer.language, [&] { data = read(std::get<TileResult>(answer.held)); });
  return data;
}

py::object number_at(const Answer& answer, const py::object& cell) {
  return read_tiling(answer, [&](const TileResult& result) {
    return dump(result.at(parse_cell(data_in(cell).spelled())));
  });
}

py::object piece_name(const Answer& answer, const py::int_& number) {
  return read_tiling(answer, [&](const TileResult& result) {
    return dump(result.name_of(taken<Number>(number)));
  });
}

py::object cropped(const Answer& answer, const py::object& window) {
  return read_tiling(answer, [&](TileResult result) {
    result.area = parse_window(data_in(window).spelled());
    result.problem.window = result.area;
    result.problem.board.require_inside(result.area);
    return py::cast(Answer{std::move(result), answer.language});
  });
}

Nimber value_at(const Answer& answer, std::uint64_t row) {
  const auto& result = std::get<ValuesResult>(answer.held);
  if (row >= result.count) throw py::index_error();
  return result[row];
}

// Of one that is not solved.
py::object sentence_of(const Answer& answer) {
  const Outcome& outcome = answer.outcome();
  const auto& frame = outcome.status == Status::Stopped ? msg::stopped : msg::impossible;
  return object_of(frame(outcome.reason), answer.language);
}

// The sentences that the Python code says itself.
Message phrase(std::string_view name, const py::args& given) {
  const auto text = [&](std::size_t index) { return data_in(given[index]).spelled(); };
  if (name == "out_of_time") return msg::out_of_time();
  if (name == "corner_shown") return msg::corner_shown(text(0), text(1));
  if (name == "newer_pickle") return msg::newer_pickle(text(0), text(1));
  if (name == "not_a_checkpoint") return msg::about(text(0), msg::not_a_checkpoint());
  if (name == "foreign_checkpoint") return msg::about(text(0), msg::foreign_checkpoint());
  throw py::key_error(std::string(name));
}

void define_answer(py::module_& module) {
  py::class_<Answer>(module, "Answer")
      .def("language", [](const Answer& answer) { return dump(answer.language); })
      .def("size", [](const Answer& answer) { return dump(answer.size()); })
      .def("kind",
           [](const Answer& answer) { return request::kResultKinds.at(answer.held.index()); })
      .def("sentence", sentence_of)
      .def("attribute", attribute_of)
      .def("stored", stored_in)
      .def("streamed", streamed_from)
      .def("state", state_of)
      .def("array", array_of)
      .def("to_bytes", bytes_of)
      .def("save", save)
      .def("number_at", number_at)
      .def("piece_name", piece_name)
      .def("cropped", cropped)
      .def("value_at", value_at);
}

void define(py::module_& module) {
  find_main_thread();
  module.attr("version") = version();
  py::class_<Call>(module, "Call")
      .def(py::init([](std::string_view verb, const py::dict& options, const py::dict& files) {
        return std::make_unique<Call>(verb, options, files, py::none(), py::none());
      }))
      .def("language", [](const Call& call) { return dump(call.language()); })
      .def("seconds", [](const Call& call) { return dump(call.get(opt::time_limit)); })
      .def("notes", &Call::notes);
  define_answer(module);
  py::class_<Listing>(module, "Listing")
      .def(py::init<Call&>())
      .def(py::init<const Answer&>())
      .def("take", &Listing::take)
      .def("close", &Listing::close);
  py::class_<AnyMatch>(module, "Match")
      .def(py::init<Call&>())
      .def("winner", &AnyMatch::winner)
      .def("play", &AnyMatch::play)
      .def("undo", &AnyMatch::undo)
      .def("advise", &AnyMatch::advise)
      .def("picture", &AnyMatch::picture)
      .def("record", &AnyMatch::record);
  module.def("ask", ask);
  module.def("fetch", fetch);
  module.def("count_plan", count_plan);
  module.def("restored", restored);
  module.def("keywords", keywords_of);
  module.def("configured", configured);
  module.def("spellings", spellings);
  module.def("attributes",
             [](std::string_view kind) { return object_of(request::describe_attributes(kind)); });
  module.def("say", [](const py::object& language, std::string_view name, const py::args& given) {
    return object_of(phrase(name, given), taken<std::optional<Language>>(language).value_or(
                                              request::language_of_locale()));
  });
  module.def("looks_like_size",
             [](const py::str& word) { return looks_like_size(taken<std::string>(word)); });
}

}  // namespace
}  // namespace qipan::python

PYBIND11_MODULE(_native, module) { qipan::python::define(module); }
