// The library's values as `Data`, and back. A struct goes by its `fields_of`.
#pragma once

#include <optional>
#include <span>
#include <type_traits>

#include "fields/data.hpp"
#include "io/words.hpp"

namespace qipan {

struct Field;
using Fields = std::vector<Field>;

/// What restores a result, or what its JSON tells.
enum class View { Stored, Shown };

Data record_of(const Fields& fields, View view);
/// A field that `record` lacks keeps its value, so that structs may grow.
void load_record(const Data& record, const Fields& fields);
/// For each stored field, its `type_of`.
Data record_type(const Fields& fields);

// Types that have a form of their own.
Data stored_form(const Board& board);
/// Only a position at the start of a game, which has no splits.
Data stored_form(const Position& position);
/// Long tables of numbers are little-endian bytes.
Data stored_form(const std::vector<std::uint16_t>& words);
Data stored_form(const std::vector<std::uint32_t>& words, std::size_t bytes_each);
std::vector<std::uint32_t> words_in(const Data& data, std::size_t bytes_each);
void load_form(const Data& data, Board& board);
void load_form(const Data& data, Position& position);
void load_form(const Data& data, std::vector<std::uint16_t>& words);
void load_form(const Data& data, Message& message);
void load_form(const Data& data, Cell& cell);
void load_form(const Data& data, std::string& text);
void load_form(const Data& data, bool& truth);
void load_form(const Data& data, double& number);

template <class Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;
template <class Value>
concept Sequence = requires(Value list) {
  list.begin();
};
template <class Value>
concept HasForm = std::same_as<Value, Board> || std::same_as<Value, Position> ||
    std::same_as<Value, std::vector<std::uint16_t>>;
template <class Value>
concept Struct = requires(Value& value) {
  fields_of(value);
};

/// A value to load into.
template <class Value>
Value blank() {
  if constexpr (std::is_default_constructible_v<Value>) {
    return {};
  } else if constexpr (std::same_as<Value, Board>) {
    return Board(1, 1);
  } else if constexpr (std::is_base_of_v<Outcome, Value>) {
    if constexpr (requires { Value::problem; }) {
      return {{}, blank<decltype(Value::problem)>()};
    } else {
      return {{}, blank<decltype(Value::game)>()};
    }
  } else if constexpr (requires { Value::position; }) {
    return {Position({1})};
  } else {
    return {Board(1, 1)};
  }
}

template <class Value>
Data data_of(const Value& value, View view = View::Stored) {
  if constexpr (HasForm<Value>) {
    return stored_form(value);
  } else if constexpr (std::is_enum_v<Value>) {
    if constexpr (io::kWords<Value>.empty()) {
      return static_cast<int>(value);
    } else {
      return io::word_of(value);
    }
  } else if constexpr (Optional<Value>) {
    return value ? data_of(*value, view) : Data();
  } else if constexpr (Struct<Value>) {
    return record_of(fields_of(const_cast<Value&>(value)), view);  // only read
  } else if constexpr (std::is_convertible_v<Value, Data>) {
    return value;
  } else if constexpr (Sequence<Value>) {
    Data::List list;
    list.reserve(value.size());
    for (const auto& item : value) list.push_back(data_of(item, view));
    return list;
  } else {
    return static_cast<Number>(value);
  }
}

template <class Value>
void load(const Data& data, Value& value) {
  if constexpr (requires { load_form(data, value); }) {
    load_form(data, value);
  } else if constexpr (std::is_enum_v<Value>) {
    const auto* word = data.as<std::string>();
    value = word ? io::parse_choice<Value>(*word) : static_cast<Value>(data.get<Data::Integer>());
  } else if constexpr (Optional<Value>) {
    value.reset();
    if (!data.is_null()) load(data, value.emplace(blank<typename Value::value_type>()));
  } else if constexpr (Struct<Value>) {
    load_record(data, fields_of(value));
  } else if constexpr (Sequence<Value>) {
    const auto& list = data.get<Data::List>();
    if constexpr (requires { value.resize(0); }) value.resize(list.size());
    for (std::size_t index = 0; index < list.size(); ++index) load(list[index], value.at(index));
  } else {
    value = static_cast<Value>(static_cast<Number>(data.get<Data::Integer>()));
  }
}

template <class Value>
Value loaded(const Data& data) {
  auto value = blank<Value>();
  load(data, value);
  return value;
}

/// For Python's stubs and the page's types: a word such as `int`, or a record with one of the keys
/// `choice`, `optional`, `list` and `record`.
template <class Value>
Data type_of() {
  if constexpr (HasForm<Value> || std::same_as<Value, Data>) {
    return "any";
  } else if constexpr (std::is_enum_v<Value>) {
    if (io::kWords<Value>.empty()) return "int";
    return Data::Record{{"choice", Data::List(io::kWords<Value>.begin(), io::kWords<Value>.end())}};
  } else if constexpr (Optional<Value>) {
    return Data::Record{{"optional", type_of<typename Value::value_type>()}};
  } else if constexpr (Struct<Value>) {
    auto sample = blank<Value>();
    return record_type(fields_of(sample));
  } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
    return "str";
  } else if constexpr (Sequence<Value>) {
    return Data::Record{{"list", type_of<typename Value::value_type>()}};
  } else {
    return std::same_as<Value, Message>  ? "message"
           : std::same_as<Value, Cell>   ? "cell"
           : std::same_as<Value, bool>   ? "bool"
           : std::same_as<Value, double> ? "float"
                                         : "int";
  }
}

}  // namespace qipan
