// A result lists its fields once. JSON, Python's attributes and stubs, pickles, and the page's
// replies and types are all made from that list.
#pragma once

#include <functional>

#include "core/budget.hpp"
#include "fields/convert.hpp"
#include "io/json_writer.hpp"

namespace qipan {

/// Where a field that may be too large to hold writes its value.
struct Stream {
  io::JsonWriter& json;
  Budget& budget;
  bool summary = false;
  bool one_line = false;
};

/// Names are stored in pickles and read by scripts, so they never change.
struct Field {
  /// How the members of one type are read and written.
  struct Access {
    Data (*read)(const void*, View);
    void (*write)(const Data&, void*);
  };

  /// A member that is stored, and shown as it is. With a `meaning` it is an attribute in Python.
  template <class Value>
  Field(std::string_view key, Value& value, std::string_view meaning = {})
      : name(key), about(meaning), type(type_of<Value>), member(&value), access(&kAccess<Value>) {}
  Field(std::string_view key, Data (*kind)(), std::string_view meaning)
      : name(key), about(meaning), type(kind) {}

  /// Otherwise it has no value: JSON leaves it out, and Python gives None.
  Field&& when(bool holds) &&;
  /// Otherwise JSON alone leaves it out.
  Field&& in_json(bool holds) &&;
  /// A summary leaves it out.
  Field&& detail() &&;
  /// JSON has null where there is no value.
  Field&& or_null() &&;
  /// JSON has it as a string, as it has all counts.
  Field&& quoted() &&;
  /// JSON has each item on a line of its own.
  Field&& by_lines() &&;

  Data value(View view) const;

  std::string_view name;
  std::string_view about;
  Data (*type)();
  void* member = nullptr;  ///< Null if it is not stored.
  const Access* access = nullptr;
  std::function<Data()> derive{};
  std::function<void(const Stream&)> stream{};
  std::optional<bool> is_present{};  ///< Empty if it always is.
  bool is_in_json = true;
  bool is_detail = false;
  bool has_null = false;
  bool is_quoted = false;
  bool is_by_lines = false;

 private:
  template <class Value>
  static constexpr Access kAccess{
      [](const void* at, View view) { return data_of(*static_cast<const Value*>(at), view); },
      [](const Data& data, void* at) { load(data, *static_cast<Value*>(at)); }};
};

/// A member that JSON leaves out.
template <class Value>
Field kept(std::string_view name, Value& value, std::string_view about = {}) {
  return Field(name, value, about).in_json(false);
}

/// What is shown and not stored. `derive` runs only if the value is wanted.
template <class Derive>
Field shown(std::string_view name, Derive derive, std::string_view about = {}) {
  Field field(name, type_of<decltype(derive())>, about);
  field.derive = [derive] { return data_of(derive(), View::Shown); };
  return field;
}

/// What is shown, and written as it is worked out. Python gets it as `json.loads` does.
Field streamed(std::string_view name, std::function<void(const Stream&)> write,
               std::string_view about = {});

/// The fields of `lists`, in order.
template <class... Lists>
Fields joined(Fields first, Lists... lists) {
  (first.insert(first.end(), std::make_move_iterator(lists.begin()),
                std::make_move_iterator(lists.end())),
   ...);
  return first;
}

/// Within an open object.
void write_fields(const Fields& fields, const Stream& to);
void write_data(const Data& data, io::JsonWriter& json);

}  // namespace qipan
