// `Data` as Python's plain values, and back.
#pragma once

#include <pybind11/pybind11.h>

#include "fields/results.hpp"

namespace qipan::python {

namespace py = pybind11;

/// With a `language` a message is its text, and otherwise a pair of texts.
py::object object_of(const Data& data, std::optional<Language> language = {});
Data data_in(py::handle object);

template <class Value>
py::object dump(const Value& value) {
  return object_of(data_of(value));
}

template <class Value>
Value taken(py::handle object) {
  return loaded<Value>(data_in(object));
}

}  // namespace qipan::python
