// What was given for each of a command's parameters.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "messages/common.hpp"
#include "qipan/basics.hpp"

namespace qipan::request {

class Arguments {
 public:
  /// `name` is `--flag` or `WORD`, and must outlive this. A switch has no values.
  void set(std::string_view name, std::vector<std::string> values) {
    values_[name] = std::move(values);
  }

  bool has(std::string_view name) const { return values_.contains(name); }

  /// Each value through `parse`, whose errors gain the flag's name.
  template <class Parse>
  auto all(std::string_view name, Parse parse) const {
    std::vector<decltype(parse(std::string()))> parsed;
    if (!has(name)) return parsed;
    try {
      for (const std::string& value : values_.at(name)) parsed.push_back(parse(value));
    } catch (const Error& error) {
      if (!name.starts_with('-')) throw;
      throw Error(msg::about(name, error.message()));
    }
    return parsed;
  }

  /// The last one given counts.
  template <class Parse>
  auto get(std::string_view name, Parse parse) const {
    auto parsed = all(name, parse);
    return parsed.empty() ? std::nullopt : std::optional(std::move(parsed.back()));
  }

  std::string text(std::string_view name, const std::string& otherwise = {}) const {
    return has(name) ? values_.at(name).back() : otherwise;
  }

  std::optional<std::uint64_t> number(std::string_view name, std::uint64_t least,
                                      std::uint64_t most) const;

  /// These throw `Error` for flags that make no sense together, or alone.
  void require_at_most_one(std::initializer_list<std::string_view> flags) const;
  void require_with(std::string_view flag, std::initializer_list<std::string_view> partners) const;

 private:
  std::map<std::string_view, std::vector<std::string>> values_;
};

}  // namespace qipan::request
