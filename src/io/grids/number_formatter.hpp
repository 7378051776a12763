// Prints runs of numbers.
//
// Numbers that lie close on a board nearly always have as many digits, and the same ones before the
// last eight. Such runs go to the vector kernel, and the rest are printed one by one.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "qipan/basics.hpp"

namespace qipan::io {

inline constexpr std::size_t kRecordBytes = 16;
inline constexpr std::size_t kRecordsPerStep = 16;
inline constexpr std::size_t kMostRecords = 256;

/// How to print the numbers that differ only in their last eight digits.
struct RecordShape {
  static constexpr std::uint8_t kNoDigit = 0x80;

  std::uint32_t base = 0;  ///< Taken from each number, which leaves those digits.
  std::uint32_t least = 1;
  std::uint32_t most = 0;
  std::size_t length = 0;
  /// For each byte of a record, which of the eight digits goes there.
  std::array<std::uint8_t, kRecordBytes> digit{};
  /// The leading digits, padding and separator; '0' where a digit goes.
  std::array<std::uint8_t, kRecordBytes> fixed{};
};

/// The vector kernel. Writes `shape.length` bytes for each number, and may spill `kRecordBytes`
/// more. False if a number is outside the shape's range, or the processor has no byte shuffle. The
/// count is a multiple of `kRecordsPerStep`, and at most `kMostRecords`.
bool write_records(std::span<const std::uint32_t> numbers, const RecordShape& shape, char* out);

struct NumberStyle {
  std::size_t width = 0;  ///< The least; padded with spaces.
  bool left_aligned = false;
  char separator = ' ';  ///< Follows every number.
  bool json = false;     ///< Quotes the numbers that JSON readers would round.
};

std::size_t digit_count(Number number);

class NumberFormatter {
 public:
  /// Bytes past the end of the text that `print` may overwrite.
  static constexpr std::size_t kSpill = kRecordBytes;

  explicit NumberFormatter(const NumberStyle& style) : style_(style) {}

  /// The most bytes that one number takes.
  std::size_t longest(Number largest) const;

  /// Returns the end of the text. For 32, 64 and 128 bits.
  template <class Value>
  char* print(std::span<const Value> numbers, char* out);

  /// Whether `print_short` serves. On small boards one digit and two alternate at random, which
  /// suits neither the kernel nor a branch.
  bool is_short(Number largest) const {
    return largest < 100 && style_.width <= 2 && !style_.left_aligned;
  }
  template <class Value>
  char* print_short(std::span<const Value> numbers, char* out) const {
    const unsigned least_wide = style_.width == 2 ? 0 : 10;
    const char separator = style_.separator;
    for (const Value value : numbers) {
      const auto number = static_cast<std::uint8_t>(value);
      *out = " 123456789"[number / 10];
      out += number >= least_wide ? 1 : 0;
      *out++ = static_cast<char>('0' + number % 10);
      *out++ = separator;
    }
    return out;
  }

 private:
  template <class Value>
  char* print_one(Value number, char* out) const;
  template <class Value>
  bool print_alike(std::span<const Value> numbers, char* out);
  void shape_like(std::uint64_t number);

  NumberStyle style_;
  RecordShape shape_;
  std::uint64_t origin_ = 0;  // the shape's numbers are counted from this
};

}  // namespace qipan::io
