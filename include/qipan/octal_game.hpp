// The rules of an octal game: how many neighbouring stones a move takes, and what it may leave.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "qipan/basics.hpp"

namespace qipan {

/// The most stones that one move may take.
inline constexpr std::size_t kMaxOctalDigits = 255;

/// What a move may do to a row of stones.
struct OctalGame {
  /// `digits[k]` is for taking k stones: it adds 1 if they may be a whole row, 2 if they may come
  /// off the end of a longer one, and 4 if they may come from inside and so split it. `digits[0]`
  /// is 0 or 4. Kayles unless changed.
  std::vector<std::uint8_t> digits{0, 7, 7};
  /// A row of n is the code's heap of n + `padding`: 2 for Treblecross, and else 0.
  std::uint64_t padding = 0;

  /// Whether a move may take `taken` stones of a heap and leave `parts` (0, 1 or 2) heaps.
  bool allows(std::uint64_t taken, unsigned parts) const {
    return taken < digits.size() && (digits[static_cast<std::size_t>(taken)] >> parts & 1) != 0;
  }
  std::uint64_t most_taken() const { return digits.size() - 1; }

  bool operator==(const OctalGame&) const = default;
};

/// A code (`0.137`, `.6`, `4.7`) or a name: `kayles`, `dawsons-kayles`, `dawsons-chess`,
/// `officers` or `treblecross`. Zeros at the end are dropped.
OctalGame parse_octal(std::string_view text);

/// The game where a move takes so many neighbours from anywhere in a row: `1-3`, `2` or `1,3-4`.
OctalGame parse_take(std::string_view text);

/// Throws `Error` unless the digits are those of a code.
void require_valid(const OctalGame& game);

/// The code, such as `0.77`.
std::string to_string(const OctalGame& game);

/// `Kayles (0.77)`, or the code alone for a game without a name.
Message name_of(const OctalGame& game);

/// The name and what a move may do, in words. It does not say who wins.
Message describe(const OctalGame& game);

}  // namespace qipan
