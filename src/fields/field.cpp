#include "fields/field.hpp"

namespace qipan {

Field&& Field::when(bool holds) && {
  is_present = holds;
  return std::move(*this);
}

Field&& Field::in_json(bool holds) && {
  is_in_json = holds;
  return std::move(*this);
}

Field&& Field::detail() && {
  is_detail = true;
  return std::move(*this);
}

Field&& Field::or_null() && {
  has_null = true;
  return std::move(*this);
}

Field&& Field::quoted() && {
  is_quoted = true;
  return std::move(*this);
}

Field&& Field::by_lines() && {
  is_by_lines = true;
  return std::move(*this);
}

Data Field::value(View view) const {
  if (view == View::Shown && is_present == false) return {};
  return member != nullptr ? access->read(member, view) : derive();
}

Field streamed(std::string_view name, std::function<void(const Stream&)> write,
               std::string_view about) {
  Field field(name, type_of<Data>, about);
  field.stream = std::move(write);
  return field;
}

Data record_of(const Fields& fields, View view) {
  Data::Record record;
  record.reserve(fields.size());
  for (const Field& field : fields) {
    if (view == View::Stored ? field.member != nullptr : field.is_in_json) {
      record.emplace_back(field.name, field.value(view));
    }
  }
  return record;
}

void load_record(const Data& record, const Fields& fields) {
  for (const auto& [name, value] : record.get<Data::Record>()) {
    for (const Field& field : fields) {
      if (field.member != nullptr && field.name == name) field.access->write(value, field.member);
    }
  }
}

Data record_type(const Fields& fields) {
  Data::Record types;
  for (const Field& field : fields) {
    if (field.member != nullptr) types.emplace_back(field.name, field.type());
  }
  return Data::Record{{"record", std::move(types)}};
}

void write_data(const Data& data, io::JsonWriter& json) {
  if (const auto* list = data.as<Data::List>()) {
    json.open('[');
    for (const Data& item : *list) write_data(item, json);
    json.close();
  } else if (const auto* record = data.as<Data::Record>()) {
    json.open('{');
    for (const auto& [name, value] : *record) write_data(value, json.key(name));
    json.close();
  } else if (const auto* whole = data.as<Data::Integer>()) {
    *whole < 0 ? json.value(static_cast<std::int64_t>(*whole))
               : json.value(static_cast<Number>(*whole));
  } else if (const auto* number = data.as<double>()) {
    json.value(*number);
  } else if (const auto* text = data.as<std::string>()) {
    json.value(*text);
  } else if (const auto* message = data.as<Data::Said>()) {
    json.value(**message);
  } else if (const auto* cell = data.as<Cell>()) {
    json.value(*cell);
  } else {
    json.literal(data.is_null() ? "null" : data.spelled());
  }
}

void write_fields(const Fields& fields, const Stream& to) {
  for (const Field& field : fields) {
    if (!field.is_in_json || field.is_present == false || (field.is_detail && to.summary)) continue;
    if (field.stream) {
      to.json.key(field.name);
      field.stream(to);
      continue;
    }
    const Data value = field.value(View::Shown);
    if (value.is_null() && !field.has_null) continue;
    to.json.key(field.name);
    if (field.is_by_lines) {
      to.json.open('[');
      for (const Data& item : value.get<Data::List>()) write_data(item, to.json.on_new_line());
      to.json.close();
    } else {
      write_data(field.is_quoted ? Data(value.spelled()) : value, to.json);
    }
  }
}

}  // namespace qipan
