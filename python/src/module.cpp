// `qipan._native`: the little that Python cannot do itself. `_native.pyi` gives the types.

#include "answer.hpp"
#include "call.hpp"
#include "listing.hpp"
#include "match.hpp"
#include "messages/checkpoint.hpp"
#include "messages/common.hpp"
#include "messages/python.hpp"
#include "request/common_flags.hpp"

namespace qipan::python {
namespace {

py::tuple ask(std::string_view verb, const py::dict& words, const py::dict& files,
              const py::object& progress, const py::object& log) {
  Call call(words, files, progress, log);
  Answer answer{{}, call.language()};
  call.run([&] { answer.held = answer_to(verb, call); });
  const bool is_stopped = answer.outcome().status == Status::Stopped;
  return py::make_tuple(std::move(answer), call.notes(), is_stopped);
}

template <class Read>
py::object read_tiling(const Answer& answer, Read read) {
  py::object data;
  speaking(answer.language, [&] { data = read(std::get<TileResult>(answer.held)); });
  return data;
}

py::object number_at(const Answer& answer, const py::str& cell) {
  return read_tiling(answer, [&](const TileResult& result) {
    return dump(result.at(parse_cell(loaded<std::string>(cell))));
  });
}

py::object piece_name(const Answer& answer, const py::int_& number) {
  return read_tiling(answer, [&](const TileResult& result) {
    return dump(result.name_of(loaded<Number>(number)));
  });
}

py::object bare_cells(const Answer& answer) {
  return read_tiling(answer, [](const TileResult& result) {
    return result.numbers ? dump(result.bare()) : py::none();
  });
}

py::object cropped(const Answer& answer, const py::str& window) {
  return read_tiling(answer, [&](TileResult result) {
    result.area = parse_window(loaded<std::string>(window));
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

py::object seconds_of(Call& call) {
  py::object seconds;
  speaking(call.language(), [&] { seconds = dump(call.limits().seconds); });
  return seconds;
}

// The sentences that the Python code says itself, in both languages.
py::object phrase(std::string_view name, const py::args& given) {
  const auto text = [&](std::size_t index) { return loaded<std::string>(py::str(given[index])); };
  if (name == "stopped") return dump(msg::stopped(loaded<Message>(given[0])));
  if (name == "impossible") return dump(msg::impossible(loaded<Message>(given[0])));
  if (name == "out_of_time") return dump(msg::out_of_time());
  if (name == "corner_shown") return dump(msg::corner_shown(text(0), text(1)));
  if (name == "newer_pickle") return dump(msg::newer_pickle(text(0), text(1)));
  if (name == "not_a_checkpoint") return dump(msg::about(text(0), msg::not_a_checkpoint()));
  if (name == "foreign_checkpoint") return dump(msg::about(text(0), msg::foreign_checkpoint()));
  throw py::key_error(std::string(name));
}

void define_answer(py::module_& module) {
  py::class_<Answer>(module, "Answer")
      .def("language", [](const Answer& answer) { return dump(answer.language); })
      .def("size", [](const Answer& answer) { return dump(answer.size()); })
      .def("field", field_of)
      .def("state", state_of)
      .def("array", array_of)
      .def("to_bytes", bytes_of)
      .def("save", save)
      .def("number_at", number_at)
      .def("piece_name", piece_name)
      .def("bare", bare_cells)
      .def("cropped", cropped)
      .def("value_at", value_at);
}

void define(py::module_& module) {
  find_main_thread();
  module.attr("version") = version();
  py::class_<Call>(module, "Call")
      .def(py::init([](const py::dict& words, const py::dict& files) {
        return std::make_unique<Call>(words, files, py::none(), py::none());
      }))
      .def("language", [](const Call& call) { return dump(call.language()); })
      .def("seconds", seconds_of)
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
  module.def("restored", restored);
  module.def("phrase", phrase);
  module.def("language_of_locale", [] { return dump(request::language_of_locale()); });
  module.def("looks_like_size",
             [](const py::str& word) { return looks_like_size(loaded<std::string>(word)); });
}

}  // namespace
}  // namespace qipan::python

PYBIND11_MODULE(_native, module) { qipan::python::define(module); }
