// Finds a name as it is written or, failing that, as a person or a terminal might respell it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace qipan {

/// Without capitals, full-width forms, blanks, curly apostrophes or accents.
std::string loose_spelling(std::string_view name);

class LooseIndex {
 public:
  void add(const std::string& name, std::size_t index) {
    exact_.emplace(name, index);
    const auto [entry, is_new] = loose_.emplace(loose_spelling(name), index);
    if (!is_new) entry->second.reset();
  }

  /// Nothing if a respelling could be either of two.
  std::optional<std::size_t> find(const std::string& name) const {
    if (const auto found = exact_.find(name); found != exact_.end()) return found->second;
    const auto found = loose_.find(loose_spelling(name));
    return found == loose_.end() ? std::nullopt : found->second;
  }

 private:
  std::unordered_map<std::string, std::size_t> exact_;
  std::unordered_map<std::string, std::optional<std::size_t>> loose_;
};

}  // namespace qipan
