// The order in which people look for their names: by the alphabet, with Chinese names by pinyin
// among the rest.
#pragma once

#include <compare>
#include <span>
#include <string>
#include <vector>

namespace qipan::draw {

struct NameKey {
  char initial = kOther;  ///< A to Z, for an index.
  std::string bytes;

  static constexpr char kOther = '~';
  friend auto operator<=>(const NameKey&, const NameKey&) = default;
};

/// One for each name; those of different calls do not compare. Without ICU, names that start past
/// ASCII come last, in the order of their code points.
std::vector<NameKey> name_keys(std::span<const std::string> names);

// The adapter for ICU, which is loaded on first use

/// Pinyin, with runs of digits by their value.
inline constexpr const char* kCollation = "zh-u-co-pinyin-kn";

/// For each text, bytes that sort as it does among those of this call.
std::vector<std::string> sort_keys(std::span<const std::string> texts);

}  // namespace qipan::draw
