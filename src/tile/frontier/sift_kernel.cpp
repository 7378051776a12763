#include "tile/frontier/sift_kernel.hpp"

#include <array>
#include <cstdint>
#include <span>

#include "core/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tile/frontier/sift_kernel.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace qipan::tiling::frontier::HWY_NAMESPACE {

#if HWY_TARGET != HWY_AVX2 && HWY_TARGET != HWY_AVX3

Sift sifter() { return nullptr; }

#else

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<Word> d64;
constexpr std::size_t kLanes = hn::MaxLanes(d64);
constexpr std::size_t kVectors = 4;

using Column = std::array<Word, kMostToSift + kVectors * kLanes>;

// Stores the chosen lanes of both at `at`, and returns how many they are. Highway's own `Compress`
// has GCC copy its table at every call.
HWY_INLINE std::size_t store_chosen(hn::Mask<decltype(d64)> chosen, hn::Vec<decltype(d64)> key,
                                    hn::Vec<decltype(d64)> value, Word* key_at, Word* value_at) {
  static constexpr auto kOrders = [] {
    std::array<std::array<std::uint8_t, 2 * kLanes>, std::size_t{1} << kLanes> orders{};
    for (std::size_t bits = 0; bits < orders.size(); ++bits) {
      for (std::size_t half = 0, to = 0; half < 2 * kLanes; ++half) {
        if ((bits >> half / 2 & 1) != 0) orders[bits][to++] = static_cast<std::uint8_t>(half);
      }
    }
    return orders;
  }();
  constexpr hn::ScalableTag<std::uint32_t> d32;
  constexpr hn::Rebind<std::uint8_t, decltype(d32)> d8;
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(d64, chosen, bits.data());
  const auto order =
      hn::IndicesFromVec(d32, hn::PromoteTo(d32, hn::LoadU(d8, kOrders[bits[0]].data())));
  hn::StoreU(hn::BitCast(d64, hn::TableLookupLanes(hn::BitCast(d32, key), order)), d64, key_at);
  hn::StoreU(hn::BitCast(d64, hn::TableLookupLanes(hn::BitCast(d32, value), order)), d64, value_at);
  return hwy::PopCount(bits[0]);
}

HWY_INLINE std::size_t keep_fitting(const Step& step, const Move& move, const Word* in,
                                    std::size_t count, Column& keys, Column& values) {
  const Word cells = *step.cells_of(move);
  const Word addend = *step.addend_of(move);
  std::size_t kept = 0;
  for (; count >= kLanes; count -= kLanes, in += 2 * kLanes) {
    const auto low = hn::LoadU(d64, in);
    const auto high = hn::LoadU(d64, in + kLanes);
    const auto key = hn::ConcatEven(d64, high, low);
    const auto fits = hn::Eq(hn::And(key, hn::Set(d64, cells)), hn::Zero(d64));
    kept += store_chosen(fits, hn::Add(key, hn::Set(d64, addend)), hn::ConcatOdd(d64, high, low),
                         &keys[kept], &values[kept]);
  }
  for (; count > 0; --count, in += 2) {
    keys[kept] = in[0] + addend;
    values[kept] = in[1];
    kept += (in[0] & cells) == 0 ? 1 : 0;
  }
  return kept;
}

// NOLINTBEGIN(modernize-avoid-c-arrays): they are kept in registers
HWY_INLINE std::size_t keep_alive(const Step& step, const Move& move, std::size_t count,
                                  Column& keys, Column& values) {
  const auto zero = hn::Zero(d64);
  for (std::size_t i = 0; i < kVectors; ++i) hn::StoreU(zero, d64, &keys[count + i * kLanes]);
  std::size_t kept = 0;
  for (std::size_t done = 0; done < count; done += kVectors * kLanes) {
    hn::Vec<decltype(d64)> key[kVectors];
    hn::Mask<decltype(d64)> alive[kVectors];
    for (std::size_t i = 0; i < kVectors; ++i) {
      key[i] = hn::LoadU(d64, &keys[done + i * kLanes]);
      alive[i] = hn::Ne(key[i], zero);  // the move has set a bit of every real key
    }
    for (const Watch& watch : std::span(&step.watches[move.first_watch], move.watch_count)) {
      hn::Mask<decltype(d64)> passes[kVectors];
      const auto cell = hn::Set(d64, cell_bit(watch.cell));
      for (std::size_t i = 0; i < kVectors; ++i) passes[i] = hn::TestBit(key[i], cell);
      for (const Word cells : std::span(step.words.data() + watch.ways, watch.way_count)) {
        const auto way = hn::Set(d64, cells);
        for (std::size_t i = 0; i < kVectors; ++i) {
          passes[i] = hn::Or(passes[i], hn::Eq(hn::And(key[i], way), zero));
        }
      }
      for (std::size_t i = 0; i < kVectors; ++i) alive[i] = hn::And(alive[i], passes[i]);
    }
    for (std::size_t i = 0; i < kVectors; ++i) {
      const auto value = hn::LoadU(d64, &values[done + i * kLanes]);
      kept += store_chosen(alive[i], key[i], value, &keys[kept], &values[kept]);
    }
  }
  return kept;
}
// NOLINTEND(modernize-avoid-c-arrays)

Word* sift(const Step& step, const Move& move, const Word* in, std::size_t count,
           Word* HWY_RESTRICT out) {
  HWY_ALIGN Column keys;
  HWY_ALIGN Column values;
  count = keep_fitting(step, move, in, count, keys, values);
  if (move.watch_count > 0) count = keep_alive(step, move, count, keys, values);
  for (std::size_t index = 0; index < count; ++index) {
    out[2 * index] = keys[index];
    out[2 * index + 1] = values[index];
  }
  return out + 2 * count;
}

Sift sifter() { return sift; }

#endif

}  // namespace qipan::tiling::frontier::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace qipan::tiling::frontier {

Sift best_sift() { return QIPAN_BEST_KERNEL(sifter)(); }

}  // namespace qipan::tiling::frontier
#endif
