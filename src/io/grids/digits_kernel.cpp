// Each number gets a 64-bit lane, and is halved three times by multiplying with reciprocals: into
// two groups of four digits, four pairs, and eight digits. A byte shuffle then lays out its record.

#include <cstring>

#include "core/simd.hpp"
#include "io/grids/number_formatter.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/grids/digits_kernel.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace qipan::io::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128 || HWY_HAVE_SCALABLE

bool shape_records(std::span<const std::uint32_t> /*numbers*/, const RecordShape& /*shape*/,
                   char* /*out*/) {
  return false;
}

#else

namespace hn = hwy::HWY_NAMESPACE;

using Lanes64 = hn::ScalableTag<std::uint64_t>;
using Lanes32 = hn::Repartition<std::uint32_t, Lanes64>;
using Lanes16 = hn::Repartition<std::uint16_t, Lanes64>;
using Lanes8 = hn::Repartition<std::uint8_t, Lanes64>;

// GCC would turn each multiplication by a known constant into five shifts and adds.
HWY_INLINE std::uint16_t hidden(std::uint16_t constant) {
  __asm__("" : "+r"(constant));
  return constant;
}

// `numbers` holds one below 10^8 in the low half of each 64 bits.
HWY_INLINE hn::Vec<Lanes8> eight_digits(hn::Vec<Lanes32> numbers) {
  const Lanes64 d64;
  const Lanes32 d32;
  const Lanes16 d16;
  const auto high = hn::ShiftRight<40>(hn::MulEven(numbers, hn::Set(d32, 109'951'163)));
  const auto low =
      hn::Sub(hn::BitCast(d64, numbers), hn::MulEven(hn::BitCast(d32, high), hn::Set(d32, 10'000)));
  const auto fours = hn::BitCast(d16, hn::Or(high, hn::ShiftLeft<32>(low)));

  const auto hundreds = hn::ShiftRight<3>(hn::MulHigh(fours, hn::Set(d16, 5243)));
  const auto rest = hn::BitCast(d32, hn::Sub(fours, hn::Mul(hundreds, hn::Set(d16, hidden(100)))));
  const auto pairs = hn::Or(hundreds, hn::BitCast(d16, hn::ShiftLeft<16>(rest)));

  // 256 * (pair - 10 * tens) + tens
  const auto tens = hn::MulHigh(pairs, hn::Set(d16, 6554));
  return hn::BitCast(Lanes8(),
                     hn::Sub(hn::ShiftLeft<8>(pairs), hn::Mul(tens, hn::Set(d16, hidden(2559)))));
}

HWY_INLINE bool all_within(std::span<const std::uint32_t> numbers, const RecordShape& shape) {
  const Lanes32 d32;
  const auto least = hn::Set(d32, shape.least);
  auto farthest = hn::Zero(d32);
  for (std::size_t i = 0; i < numbers.size(); i += hn::Lanes(d32)) {
    farthest = hn::Max(farthest, hn::Sub(hn::LoadU(d32, &numbers[i]), least));
  }
  return hn::GetLane(hn::MaxOfLanes(d32, farthest)) <= shape.most - shape.least;
}

bool shape_records(std::span<const std::uint32_t> numbers, const RecordShape& shape,
                   char* HWY_RESTRICT out) {
  if (!all_within(numbers, shape)) return false;
  const Lanes64 d64;
  const Lanes32 d32;
  const Lanes8 d8;
  const hn::Rebind<std::uint32_t, Lanes64> narrow;
  const auto base = hn::Set(narrow, shape.base);
  const auto fixed = hn::LoadDup128(d8, shape.fixed.data());
  const auto first_of_pair = hn::LoadDup128(d8, shape.digit.data());
  const auto second_of_pair = hn::Or(first_of_pair, hn::Set(d8, 8));

  // A shuffle stays within 16 bytes, which hold two numbers, so records come out as evens and odds.
  HWY_ALIGN std::array<std::uint8_t, kMostRecords / 2 * kRecordBytes> evens;
  HWY_ALIGN std::array<std::uint8_t, kMostRecords / 2 * kRecordBytes> odds;
  for (std::size_t i = 0; i < numbers.size(); i += hn::Lanes(d64)) {
    const auto wide = hn::PromoteTo(d64, hn::Sub(hn::LoadU(narrow, &numbers[i]), base));
    const auto digits = eight_digits(hn::BitCast(d32, wide));
    const std::size_t at = i / 2 * kRecordBytes;
    hn::Store(hn::Or(hn::TableLookupBytesOr0(digits, first_of_pair), fixed), d8, &evens[at]);
    hn::Store(hn::Or(hn::TableLookupBytesOr0(digits, second_of_pair), fixed), d8, &odds[at]);
  }
  const std::size_t length = shape.length;
  for (std::size_t at = 0; at < numbers.size() / 2 * kRecordBytes; at += 2 * kRecordBytes) {
    std::memcpy(out, &evens[at], kRecordBytes);
    std::memcpy(out + length, &odds[at], kRecordBytes);
    std::memcpy(out + 2 * length, &evens[at + kRecordBytes], kRecordBytes);
    std::memcpy(out + 3 * length, &odds[at + kRecordBytes], kRecordBytes);
    out += 4 * length;
  }
  return true;
}

#endif

}  // namespace qipan::io::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace qipan::io {

bool write_records(std::span<const std::uint32_t> numbers, const RecordShape& shape, char* out) {
  return QIPAN_BEST_KERNEL(shape_records)(numbers, shape, out);
}

}  // namespace qipan::io
#endif
