#include "json.hpp"

#include "messages/wording.hpp"

namespace qipan {

void to_json(nlohmann::json& json, const Message& message) {
  json = {{"en", message.english}, {"zh", message.chinese}};
  if (!message.wording) return;
  for (const Language language : {Language::English, Language::Chinese}) {
    for (const Wording::Part& part :
         message.wording->parts.at(static_cast<std::size_t>(language))) {
      json["parts"][std::string(io::word_of(language))].push_back({{"text", part.text},
                                                                   {"option", part.named.option},
                                                                   {"value", part.named.value},
                                                                   {"advice", part.advice}});
    }
  }
}

void to_json(nlohmann::json& json, const Data& data) {
  if (const auto* record = data.as<Data::Record>()) {
    json = nlohmann::json::object();
    for (const auto& [name, value] : *record) json[name] = value;
  } else if (const auto* list = data.as<Data::List>()) {
    json = *list;
  } else if (const auto* whole = data.as<Data::Integer>()) {
    json = static_cast<std::int64_t>(*whole);
  } else if (const auto* number = data.as<double>()) {
    json = *number;
  } else if (const auto* truth = data.as<bool>()) {
    json = *truth;
  } else if (const auto* cell = data.as<Cell>()) {
    json = *cell;
  } else if (const auto* said = data.as<Data::Said>()) {
    json = **said;
  } else if (!data.is_null()) {
    json = data.get<std::string>();
  }
}

void to_json(nlohmann::json& json, Cell cell) {
  json = nlohmann::json::array({cell.row, cell.col});
}

void to_json(nlohmann::json& json, const Window& window) { json = data_of(window); }

void from_json(const nlohmann::json& json, Cell& cell) { load(data_in(json), cell); }

Data data_in(const nlohmann::json& json) {
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number_unsigned()) return json.get<std::uint64_t>();
  if (json.is_number_integer()) return json.get<std::int64_t>();
  if (json.is_number()) return json.get<double>();
  if (json.is_string()) return json.get<std::string>();
  if (json.is_null()) return {};
  if (json.is_array()) {
    Data::List list;
    for (const nlohmann::json& item : json) list.push_back(data_in(item));
    return list;
  }
  Data::Record record;
  for (const auto& [name, value] : json.items()) record.emplace_back(name, data_in(value));
  return record;
}

}  // namespace qipan
