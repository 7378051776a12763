// C++ values as Python's plain data, and back. Attributes and pickles are both made of it.
#pragma once

#include <pybind11/pybind11.h>

#include <array>
#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "qipan/position.hpp"
#include "qipan/tile.hpp"

namespace qipan::python {

namespace py = pybind11;

template <class Value>
py::object dump(const Value& value);
template <class Value>
void load(py::handle data, Value& value);

/// One named field of a struct.
struct Slot {
  template <class Value>
  Slot(const char* key, Value& value)
      : name(key),
        place(&value),
        read([](const void* at) { return dump(*static_cast<const Value*>(at)); }),
        write([](py::handle data, void* at) { load(data, *static_cast<Value*>(at)); }) {}

  const char* name;
  void* place;
  py::object (*read)(const void*);
  void (*write)(py::handle, void*);
};

using Slots = std::vector<Slot>;

/// Specialised for each struct. The names are stored in pickles, so they never change.
template <class Struct>
Slots slots(Struct& it);

py::dict dump_slots(const Slots& all);
/// A field that `data` lacks keeps its default, so that structs may grow.
void load_slots(py::handle data, const Slots& all);

// Bytes that are not UTF-8, as a file's name may have, survive the round trip.
py::str dump_as(const std::string& text);
void load_as(py::handle data, std::string& text);
py::object dump_as(const Number& number);
void load_as(py::handle data, Number& number);
py::object dump_as(const Message& message);
void load_as(py::handle data, Message& message);
py::object dump_as(const Cell& cell);
void load_as(py::handle data, Cell& cell);
py::object dump_as(const Method& method);
void load_as(py::handle data, Method& method);
py::object dump_as(const Board& board);
void load_as(py::handle data, Board& board);
/// Only a position at the start of a game, which has no splits.
py::object dump_as(const Position& position);
void load_as(py::handle data, Position& position);

/// Long tables of numbers are little-endian bytes.
template <std::unsigned_integral Word>
py::bytes dump_words(const std::vector<Word>& words) {
  std::string bytes(words.size() * sizeof(Word), '\0');
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    bytes[at] = static_cast<char>(words[at / sizeof(Word)] >> (8 * (at % sizeof(Word))));
  }
  return bytes;
}

template <std::unsigned_integral Word>
void load_words(py::handle data, std::vector<Word>& words) {
  const auto bytes = data.cast<std::string_view>();
  words.assign(bytes.size() / sizeof(Word), 0);
  for (std::size_t at = 0; at < words.size() * sizeof(Word); ++at) {
    const Word byte = static_cast<unsigned char>(bytes[at]);
    words[at / sizeof(Word)] |= static_cast<Word>(byte << (8 * (at % sizeof(Word))));
  }
}

template <class Value>
concept Custom = requires(py::handle data, Value& value) {
  load_as(data, value);
};
template <class Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;
template <class Value>
concept List = requires(Value list) {
  list.begin();
};

template <class Value>
py::object dump(const Value& value) {
  if constexpr (Custom<Value>) {
    return dump_as(value);
  } else if constexpr (std::is_enum_v<Value>) {
    return py::int_(static_cast<int>(value));
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return py::cast(value);
  } else if constexpr (Optional<Value>) {
    return value ? dump(*value) : py::none();
  } else if constexpr (std::same_as<Value, std::vector<std::uint16_t>>) {
    return dump_words(value);
  } else if constexpr (List<Value>) {
    py::list list;
    for (const auto& item : value) list.append(dump(item));
    return list;
  } else {
    return dump_slots(slots(const_cast<Value&>(value)));  // only read
  }
}

template <class Value>
void load(py::handle data, Value& value) {
  if constexpr (Custom<Value>) {
    load_as(data, value);
  } else if constexpr (std::is_enum_v<Value>) {
    value = static_cast<Value>(data.cast<int>());
  } else if constexpr (std::is_arithmetic_v<Value>) {
    value = data.cast<Value>();
  } else if constexpr (Optional<Value>) {
    value.reset();
    if (!data.is_none()) load(data, value.emplace());
  } else if constexpr (std::same_as<Value, std::vector<std::uint16_t>>) {
    load_words(data, value);
  } else if constexpr (List<Value>) {
    if constexpr (requires { value.resize(0); }) value.resize(py::len(data));
    std::size_t index = 0;
    for (const py::handle item : data) load(item, value.at(index++));
  } else {
    load_slots(data, slots(value));
  }
}

template <class Value>
Value loaded(py::handle data) {
  Value value{};
  load(data, value);
  return value;
}

}  // namespace qipan::python
