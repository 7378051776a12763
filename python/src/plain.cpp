#include "plain.hpp"

namespace qipan::python {
namespace {

// Bytes that are not UTF-8, as a file's name may have, survive the round trip.
constexpr const char* kKeepBadBytes = "surrogateescape";

py::object stolen(PyObject* made) {
  if (made == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(made);
}

py::object str_of(const std::string& text) {
  return stolen(
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), kKeepBadBytes));
}

py::object int_of(Data::Integer number) {
  const auto small = static_cast<std::int64_t>(number);
  if (small == number) return py::int_(small);
  return (py::int_(static_cast<std::int64_t>(number >> 64)) << py::int_(64)) |
         py::int_(static_cast<std::uint64_t>(number));
}

// One that is past every limit stays digits, for the option's type to refuse.
Data whole_in(py::handle number) {
  int overflow = 0;
  const std::int64_t small = PyLong_AsLongLongAndOverflow(number.ptr(), &overflow);
  if (overflow == 0) return small;
  const std::int64_t high = PyLong_AsLongLongAndOverflow((number >> py::int_(64)).ptr(), &overflow);
  if (overflow != 0) return std::string(py::str(number));
  return static_cast<Number>(high) << 64 | PyLong_AsUnsignedLongLongMask(number.ptr());
}

}  // namespace

py::object object_of(const Data& data, std::optional<Language> language) {
  if (const auto* whole = data.as<Data::Integer>()) return int_of(*whole);
  if (const auto* text = data.as<std::string>()) return str_of(*text);
  if (const auto* truth = data.as<bool>()) return py::bool_(*truth);
  if (const auto* number = data.as<double>()) return py::float_(*number);
  if (const auto* cell = data.as<Cell>()) return py::make_tuple(cell->row, cell->col);
  if (const auto* bytes = data.as<Data::Bytes>()) return py::bytes(bytes->bytes);
  if (const auto* said = data.as<Data::Said>()) {
    if (language) return str_of((*said)->in(*language));
    return py::make_tuple(str_of((*said)->english), str_of((*said)->chinese));
  }
  if (const auto* list = data.as<Data::List>()) {
    py::list items;
    for (const Data& item : *list) items.append(object_of(item, language));
    return items;
  }
  if (data.is_null()) return py::none();
  py::dict entries;
  for (const auto& [name, value] : data.get<Data::Record>()) {
    entries[name.c_str()] = object_of(value, language);
  }
  return entries;
}

Data data_in(py::handle object) {
  if (object.is_none()) return {};
  if (py::isinstance<py::bool_>(object)) return object.cast<bool>();
  if (py::isinstance<py::int_>(object)) return whole_in(object);
  if (py::isinstance<py::float_>(object)) return object.cast<double>();
  if (py::isinstance<py::bytes>(object)) return Data::Bytes{object.cast<std::string>()};
  if (py::isinstance<py::str>(object)) {
    return stolen(PyUnicode_AsEncodedString(object.ptr(), "utf-8", kKeepBadBytes))
        .cast<std::string>();
  }
  if (py::isinstance<py::dict>(object)) {
    Data::Record record;
    for (const auto& [name, value] : py::reinterpret_borrow<py::dict>(object)) {
      record.emplace_back(name.cast<std::string>(), data_in(value));
    }
    return record;
  }
  Data::List list;
  for (const py::handle item : object) list.push_back(data_in(item));
  return list;
}

}  // namespace qipan::python
