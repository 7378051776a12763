#include "game/octal/kernels.hpp"

#include <algorithm>

#include "core/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "game/octal/kernels.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace qipan::game::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128 || HWY_HAVE_SCALABLE

void gather(const SlabRing& ring, const RankedHeaps& heaps, std::size_t first, std::uint32_t slab,
            Slab* out) {
  for (std::size_t low = 0; low < heaps.size(); ++low) {
    std::array<Slab, kSlabBlock> sums{};
    for (const RankedHeap heap : heaps[low]) {
      const Slab* from = ring.slabs + (heap.rank / kSlabBits ^ slab) * ring.stride +
                         ((first - heap.heap) & ring.mask);
      const std::size_t swap = heap.rank / 8 % 16;
      for (std::size_t i = 0; i < kSlabBlock; ++i) {
        for (std::size_t byte = 0; byte < 16; ++byte) sums[i][byte] |= from[i][byte ^ swap];
      }
    }
    for (std::size_t i = 0; i < kSlabBlock; ++i) {
      for (std::size_t byte = 0; byte < 16; ++byte) {
        unsigned bits = sums[i][byte];
        if ((low & 1) != 0) bits = (bits & 0x55) << 1 | (bits >> 1 & 0x55);
        if ((low & 2) != 0) bits = (bits & 0x33) << 2 | (bits >> 2 & 0x33);
        if ((low & 4) != 0) bits = bits << 4 | bits >> 4;
        out[i][byte] |= static_cast<std::uint8_t>(bits);
      }
    }
  }
}

void overlay(const std::uint8_t* bits, std::size_t start, std::span<const std::uint32_t> offsets,
             Lanes& lanes) {
  for (const std::uint32_t offset : offsets) {
    const std::uint8_t* from = bits + (start + offset) / 8;
    const std::size_t shift = (start + offset) % 8;
    for (std::uint64_t& word : lanes) {
      std::uint64_t low = 0;
      for (std::size_t byte = 0; byte < 8; ++byte) low |= std::uint64_t{*from++} << 8 * byte;
      word |= low >> shift | (low >> 8 | std::uint64_t{*from} << 56) << (8 - shift);
    }
  }
}

#else

namespace hn = hwy::HWY_NAMESPACE;

// XORing a set's members permutes its bytes and the bits within each. Instead of each set, the sums
// are permuted: their bytes wherever the heaps' rank changes, and their bits through the eight
// cases in Gray code order.
void gather(const SlabRing& ring, const RankedHeaps& heaps, std::size_t first, std::uint32_t slab,
            Slab* out) {
  constexpr hn::ScalableTag<std::uint8_t> d8;
  constexpr hn::ScalableTag<std::uint16_t> d16;
  constexpr std::size_t kPerVector = hn::MaxLanes(d8) / sizeof(Slab);
  constexpr std::size_t kVectors = std::min<std::size_t>(8, kSlabBlock / kPerVector);
  constexpr std::array<std::size_t, 9> kGrayCode{4, 5, 7, 6, 2, 3, 1, 0, 0};
  constexpr std::array<std::uint16_t, 5> kLowerHalves{0, 0x5555, 0x3333, 0, 0x0F0F};
  static constexpr std::array<Slab, 16> kShuffles = [] {
    std::array<Slab, 16> shuffles{};
    for (std::size_t i = 0; i < 256; ++i) {
      shuffles[i / 16][i % 16] = static_cast<std::uint8_t>(i / 16 ^ i % 16);
    }
    return shuffles;
  }();
  const auto bytes = [](auto* slabs) { return reinterpret_cast<const std::uint8_t*>(slabs); };
  for (std::size_t done = 0; done < kSlabBlock; done += kVectors * kPerVector) {
    hn::Vec<decltype(d8)> sums[kVectors];  // NOLINT(modernize-avoid-c-arrays): kept in registers
    for (auto& sum : sums) sum = hn::Zero(d8);
    std::size_t swapped = 0;
    const auto swap_bytes = [&](std::size_t swap) HWY_ATTR {
      const auto shuffle = hn::LoadDup128(d8, kShuffles[swap ^ swapped].data());
      for (auto& sum : sums) sum = hn::TableLookupBytes(sum, shuffle);
      swapped = swap;
    };
    for (std::size_t step = 0; step < 8; ++step) {
      for (const RankedHeap heap : heaps[kGrayCode[step]]) {
        const Slab* from = ring.slabs + (heap.rank / kSlabBits ^ slab) * ring.stride +
                           ((first + done - heap.heap) & ring.mask);
        if (heap.rank / 8 % 16 != swapped) swap_bytes(heap.rank / 8 % 16);
        for (std::size_t i = 0; i < kVectors; ++i) {
          sums[i] = hn::Or(sums[i], hn::LoadU(d8, bytes(from + i * kPerVector)));
        }
      }
      const std::size_t distance = kGrayCode[step] ^ kGrayCode[step + 1];
      if (distance == 0) break;
      const auto lower = hn::Set(d16, kLowerHalves[distance]);
      for (auto& sum : sums) {
        const auto bits = hn::BitCast(d16, sum);
        const auto up = hn::ShiftLeftSame(hn::And(bits, lower), static_cast<int>(distance));
        const auto down = hn::And(hn::ShiftRightSame(bits, static_cast<int>(distance)), lower);
        sum = hn::BitCast(d8, hn::Or(up, down));
      }
    }
    swap_bytes(0);
    for (std::size_t i = 0; i < kVectors; ++i) {
      auto* to = reinterpret_cast<std::uint8_t*>(out + done + i * kPerVector);
      hn::StoreU(hn::Or(sums[i], hn::LoadU(d8, to)), d8, to);
    }
  }
}

void overlay(const std::uint8_t* bits, std::size_t start, std::span<const std::uint32_t> offsets,
             Lanes& lanes) {
  constexpr hn::ScalableTag<std::uint8_t> d8;
  constexpr hn::ScalableTag<std::uint64_t> d64;
  constexpr std::size_t kBytes = kWitnessBlock / 8;
  constexpr std::size_t kWidth = hn::MaxLanes(d8);
  // Whole bytes are summed for each of the eight shifts, which are made at the end.
  std::array<std::array<std::uint8_t, 2 * kBytes>, 8> by_shift;
  auto next = offsets.begin();
  for (std::uint32_t shift = 0; shift < 8; ++shift) {
    hn::Vec<decltype(d8)> sums[kBytes / kWidth];  // NOLINT(modernize-avoid-c-arrays): as above
    for (auto& sum : sums) sum = hn::Zero(d8);
    std::uint8_t last = 0;
    for (; next != offsets.end() && *next % 8 == shift; ++next) {
      const std::uint8_t* const from = bits + start / 8 + *next / 8;
      for (std::size_t i = 0; i < kBytes / kWidth; ++i) {
        sums[i] = hn::Or(sums[i], hn::LoadU(d8, from + i * kWidth));
      }
      last |= from[kBytes];
    }
    for (std::size_t i = 0; i < kBytes / kWidth; ++i) {
      hn::StoreU(sums[i], d8, &by_shift[shift][i * kWidth]);
    }
    by_shift[shift][kBytes] = last;
  }
  for (std::size_t byte = 0; byte < kBytes; byte += kWidth) {
    auto sum = hn::LoadU(d64, &lanes[byte / 8]);
    for (int shift = 0; shift < 8; ++shift) {
      const std::uint8_t* const from = &by_shift[static_cast<std::size_t>(shift)][byte];
      const auto low = hn::ShiftRightSame(hn::BitCast(d64, hn::LoadU(d8, from)), shift);
      const auto high = hn::ShiftLeftSame(hn::BitCast(d64, hn::LoadU(d8, from + 1)), 8 - shift);
      sum = hn::Or(sum, hn::Or(low, high));
    }
    hn::StoreU(sum, d64, &lanes[byte / 8]);
  }
}

#endif

std::size_t find_split(const std::uint16_t* values, std::size_t total, std::size_t first,
                       std::size_t end, std::uint16_t wanted) {
#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128 && !HWY_HAVE_SCALABLE
  constexpr hn::ScalableTag<std::uint16_t> d16;
  constexpr hn::ScalableTag<std::uint8_t> d8;
  constexpr std::size_t kLanes = hn::MaxLanes(d16);
  static constexpr Slab kBackwards{14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1};
  const auto backwards = hn::BitCast(d16, hn::LoadDup128(d8, kBackwards.data()));
  const auto target = hn::Set(d16, wanted);
  const auto matches = [&](std::size_t part) {
    const auto others = hn::LoadU(d16, values + (total - part - (kLanes - 1)));
    return hn::Eq(hn::Xor(hn::LoadU(d16, values + part), target),
                  hn::TableLookupBytes(hn::ReverseBlocks(d16, others), backwards));
  };
  for (; first + 4 * kLanes <= end; first += 4 * kLanes) {
    const auto any = hn::Or(hn::Or(matches(first), matches(first + kLanes)),
                            hn::Or(matches(first + 2 * kLanes), matches(first + 3 * kLanes)));
    if (!hn::AllFalse(d16, any)) break;
  }
  for (; first + kLanes <= end; first += kLanes) {
    const auto lane = hn::FindFirstTrue(d16, matches(first));
    if (lane >= 0) return first + static_cast<std::size_t>(lane);
  }
#endif
  while (first < end && (values[first] ^ values[total - first]) != wanted) ++first;
  return first;
}

Kernels kernels() { return {gather, overlay, find_split}; }

}  // namespace qipan::game::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace qipan::game {

Kernels best_kernels() { return QIPAN_BEST_KERNEL(kernels)(); }

}  // namespace qipan::game
#endif
