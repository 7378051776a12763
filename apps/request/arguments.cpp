#include "request/arguments.hpp"

#include <algorithm>

#include "messages/cli.hpp"

namespace qipan::request {

std::span<const Data> values_in(const Data& data, const AnyType& type) {
  const auto* list = data.as<Data::List>();
  if (list == nullptr || !type.repeats) return {&data, 1};
  // So [3, 3] is one cell.
  const bool is_one =
      type.has_parts && !list->empty() && list->front().as<Data::Integer>() != nullptr;
  return is_one ? std::span(&data, 1) : std::span(*list);
}

void Arguments::set(std::string_view name, const Data& data) {
  const Option& option = option_called(name, verbs_);
  values_.erase(option.name);
  files_.erase(option.name);
  const bool is_off =
      option.type.read == reading::truth && data.as<bool>() != nullptr && !data.get<bool>();
  if (data.is_null() || is_off) return;
  about({option.name}, [&] {
    for (const Data& value : values_in(data, option.type)) {
      values_[option.name].push_back(option.type.read(value, option.type));
    }
  });
}

void Arguments::set(const Data::Record& options, const std::string& file) {
  for (const auto& [name, data] : options) {
    set(name, data);
    if (!file.empty()) files_[option_called(name, verbs_).name] = file;
  }
}

Message Arguments::title(AnyKey key) const {
  const Message plain = option_called(key.name, verbs_).title();
  return files_.contains(key.name) ? msg::option_from(plain, files_.at(key.name)) : plain;
}

bool Arguments::has_any(std::initializer_list<AnyKey> keys) const {
  return std::any_of(keys.begin(), keys.end(), [this](AnyKey key) { return has(key); });
}

std::span<const std::any> Arguments::held(AnyKey key) const {
  return has(key) ? std::span(values_.at(key.name)) : std::span<const std::any>();
}

std::any Arguments::given_or_default(AnyKey key) const {
  if (has(key)) return held(key).back();
  const AnyType& type = option_called(key.name, verbs_).type;
  return type.otherwise.empty() ? std::any() : type.read(type.otherwise, type);
}

void Arguments::about(AnyKey key, const std::function<void()>& work) const {
  try {
    work();
  } catch (const Error& error) {
    if (!option_called(key.name, verbs_).is_flag()) throw;
    throw Error(msg::about_option(title(key), error.message()));
  }
}

void Arguments::require_at_most_one(std::initializer_list<AnyKey> keys) const {
  const AnyKey* earlier = nullptr;
  for (const AnyKey& key : keys) {
    if (!has(key)) continue;
    if (earlier != nullptr) throw Error(msg::flags_conflict(title(*earlier), title(key)));
    earlier = &key;
  }
}

void Arguments::require_with(std::initializer_list<AnyKey> keys,
                             std::initializer_list<AnyKey> partners) const {
  const AnyKey* const given =
      std::find_if(keys.begin(), keys.end(), [this](AnyKey key) { return has(key); });
  if (given == keys.end() || has_any(partners)) return;
  Message names;
  for (const AnyKey partner : partners) {
    names = names.empty() ? title(partner) : msg::listed_options(names, title(partner));
  }
  throw Error(msg::flag_needs(title(*given), names));
}

}  // namespace qipan::request
