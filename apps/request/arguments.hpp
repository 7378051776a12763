// What was given for each option, read once and kept in its type.
#pragma once

#include <functional>
#include <initializer_list>
#include <map>

#include "request/options.hpp"

namespace qipan::request {

/// Each value that `data` holds for the option: several for a list, if the option repeats.
std::span<const Data> values_in(const Data& data, const AnyType& type);

class Arguments {
 public:
  explicit Arguments(Verbs verbs) : verbs_(verbs) {}

  /// Replaces what the option had; null, false and an empty list take it away. Throws `Error`.
  void set(std::string_view name, const Data& data);
  /// Messages about options that do not go together name their `file`, if they have one.
  void set(const Data::Record& options, const std::string& file = {});

  bool has(AnyKey key) const { return values_.contains(key.name); }
  bool has_any(std::initializer_list<AnyKey> keys) const;

  template <class Value>
  std::vector<Value> all(Key<Value> key) const {
    std::vector<Value> values;
    for (const std::any& value : held(key)) values.push_back(std::any_cast<Value>(value));
    return values;
  }

  /// If it was given.
  template <class Value>
  std::optional<Value> get(Key<Value> key) const {
    return has(key) ? std::optional((*this)[key]) : std::nullopt;
  }

  /// What was given, or else the table's default, or else an empty value.
  template <class Value>
  Value operator[](Key<Value> key) const {
    const std::any value = given_or_default(key);
    return value.has_value() ? std::any_cast<Value>(value) : Value{};
  }

  Message title(AnyKey key) const;
  /// Runs `work`, whose errors gain the name of the flag.
  void about(AnyKey key, const std::function<void()>& work) const;

  /// These throw `Error` for options that make no sense together, or alone.
  void require_at_most_one(std::initializer_list<AnyKey> keys) const;
  void require_with(std::initializer_list<AnyKey> keys,
                    std::initializer_list<AnyKey> partners) const;

 private:
  std::span<const std::any> held(AnyKey key) const;
  std::any given_or_default(AnyKey key) const;

  Verbs verbs_;
  std::map<std::string_view, std::vector<std::any>> values_;
  std::map<std::string_view, std::string> files_;
};

}  // namespace qipan::request
