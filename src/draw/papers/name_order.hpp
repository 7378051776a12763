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

}  // namespace qipan::draw
