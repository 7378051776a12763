// The inner loop of text output: many numbers with the same number of digits, a vector at a time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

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

/// Writes `shape.length` bytes for each number, and may spill `kRecordBytes` more. False if a
/// number is outside the shape's range, or the processor has no byte shuffle. The count is a
/// multiple of `kRecordsPerStep`, and at most `kMostRecords`.
bool write_records(std::span<const std::uint32_t> numbers, const RecordShape& shape, char* out);

}  // namespace qipan::io
