// What the words in and around a room's seats mean.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace qipan::io {

/// A text with a digit is a caption if it has one of the meanings from `Front` to `Detail`.
enum class Meaning : std::uint8_t {
  Unknown,
  Front,        ///< `Stage`
  Line,         ///< `Row 3`
  Place,        ///< `Door`
  Room,         ///< `Room 101`
  Count,        ///< `25 seats`
  Detail,       ///< `Floor`, `Page 2`
  RoomHeading,  ///< `Room number`
  Side,         ///< `Left`
  Broken,
  Summary,  ///< As the name of a sheet.
};

bool has_digit(std::string_view text);

/// The key of a text less its numbers and lone letters: `row` for `Row 3` and `Row C`.
std::string word_of(std::string_view text);
Meaning meaning_of(std::string_view text);

/// `A101` for `Room A101`; `第2考场` as it is.
std::optional<std::string> room_named(std::string_view text);

/// `B2 (broken)` or `B2 坏` is the label `B2` with a remark.
struct Remarked {
  std::string_view label;
  std::string_view remark;  ///< Empty if there is none.
  bool is_bracketed = false;
};

Remarked split_remark(std::string_view text);

}  // namespace qipan::io
