#include "game/octal/witnesses.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace qipan::game {
namespace {

// These limits trade witnesses against searches of all splits, and change no result. They are rough
// choices; the bitmaps come to 0.6 MB, so as to stay in a core's cache.
constexpr std::size_t kMostBitmaps = 64;
constexpr std::size_t kMostWitnesses = 1024;
/// How many witnesses should succeed for a heap, on average. If independent, all fail once in e^8.
constexpr std::size_t kSuccesses = 8;
/// A value takes no turn while another is this many times as frequent.
constexpr std::size_t kLeastShare = 8;
/// A prime above any list's length, to spread the witnesses over it.
constexpr std::size_t kStride = 1'000'003;

// The heaps from `first` to `end`, by value.
std::vector<std::vector<std::uint32_t>> sort_heaps(const ValueStore& values, std::size_t first,
                                                   std::size_t end, std::size_t span) {
  std::vector<std::vector<std::uint32_t>> heaps(span);
  for (std::size_t heap = first; heap < end; ++heap) {
    std::vector<std::uint32_t>& alike = heaps[values[heap]];
    if (alike.size() < kMostWitnesses) alike.push_back(static_cast<std::uint32_t>(heap));
  }
  return heaps;
}

void group_by_shift(std::span<std::uint32_t> offsets) {
  std::array<std::size_t, 9> starts{};
  for (const std::uint32_t offset : offsets) ++starts[offset % 8 + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  for (const std::uint32_t offset : std::vector(offsets.begin(), offsets.end())) {
    offsets[starts[offset % 8]++] = offset;
  }
}

}  // namespace

Witnesses::Witnesses(const ValueStore& values, const SparseSpace& space, const Schedule& schedule,
                     const std::vector<std::uint32_t>& recent, std::size_t splits)
    : schedule_(schedule),
      origin_(schedule.first - std::min(schedule.first, kLargestWitness)),
      words_((recent.size() + 63) / 64),
      untried_(2 * words_),
      doubts_(schedule.slots() * words_) {
  const std::vector<Nimber> frequent = draw_bitmaps(values, recent);
  const auto heaps = sort_heaps(values, schedule.batch, schedule.first - origin_, recent.size());
  const std::size_t sampled = std::accumulate(recent.begin(), recent.end(), std::size_t{0});
  const std::size_t enough = sampled * (kSuccesses / splits + 1) / (space.uses_parity ? 2 : 1);
  std::size_t above = sampled;
  for (Nimber value = 0; value < recent.size(); ++value) {
    above -= recent[value];
    Target target{value, 0, offsets_.size(), offsets_.size()};
    for (std::size_t lane = 0; lane < 2; ++lane) {
      if (space.is_common_option(value, schedule.first + lane)) {
        target.common_lanes |= 0x5555'5555'5555'5555U << lane;
      }
    }
    // Only heaps with a larger value ask for this one; if they are rarer than one a block, they
    // search.
    const bool is_asked = ~target.common_lanes != 0 && above > sampled / 1024;
    if (is_asked) choose(value, frequent, heaps, recent, enough);
    target.end = offsets_.size();
    if (target.end > target.begin) {
      group_by_shift(std::span(offsets_).subspan(target.begin));
      targets_.push_back(target);
      continue;
    }
    for (std::size_t lane = 0; lane < 2; ++lane) {
      untried_[lane * words_ + value / 64] |= (~target.common_lanes >> lane & 1) << value % 64;
    }
  }
}

// Frequent values take turns, since one value's heaps follow patterns and so fail together.
void Witnesses::choose(Nimber target, const std::vector<Nimber>& frequent,
                       const HeapsByValue& heaps, const std::vector<std::uint32_t>& recent,
                       std::size_t enough) {
  const std::size_t most = offsets_.size() + kMostWitnesses;
  std::size_t successes = 0;
  for (std::size_t turn = 0; turn < kMostWitnesses; ++turn) {
    std::size_t best = 0;
    for (const Nimber value : frequent) {
      const std::vector<std::uint32_t>& alike = heaps[target ^ value];
      if (turn >= alike.size()) continue;
      if (successes >= enough || offsets_.size() == most) return;
      if (recent[value] * kLeastShare < best) break;
      best = std::max<std::size_t>(best, recent[value]);
      successes += recent[value];
      const std::size_t heap = alike[turn * kStride % alike.size()];
      offsets_.push_back(
          static_cast<std::uint32_t>(bitmap_of_[value] + schedule_.first - origin_ - heap));
    }
    if (best == 0) return;
  }
}

std::vector<Nimber> Witnesses::draw_bitmaps(const ValueStore& values,
                                            const std::vector<std::uint32_t>& recent) {
  std::vector<Nimber> frequent;
  for (Nimber value = 0; value < recent.size(); ++value) {
    if (recent[value] > 0) frequent.push_back(value);
  }
  std::stable_sort(frequent.begin(), frequent.end(),
                   [&](Nimber a, Nimber b) { return recent[a] > recent[b]; });
  frequent.resize(std::min(frequent.size(), kMostBitmaps));
  bitmaps_.resize((frequent.size() + 1) * kBitmapBytes);
  bitmap_of_.resize(recent.size());
  for (std::size_t i = 0; i < frequent.size(); ++i) {
    bitmap_of_[frequent[i]] = static_cast<std::uint32_t>((i + 1) * kBitmapBytes * 8);
  }
  for (std::size_t heap = origin_; heap < values.size(); ++heap) add(heap, values[heap]);
  return frequent;
}

// Drops the heaps that no witness will reach again.
void Witnesses::slide() {
  for (std::size_t at = 0; at < bitmaps_.size(); at += kBitmapBytes) {
    std::uint8_t* const bitmap = &bitmaps_[at];
    std::fill_n(std::copy(bitmap + kSlide / 8, bitmap + kBitmapBytes, bitmap), kSlide / 8, 0);
  }
  origin_ += kSlide;
  slid_ += kSlide;
}

void Witnesses::work_ahead(std::size_t first) {
  std::uint64_t* const doubts = &doubts_[schedule_.slot(first) * words_];
  for (std::size_t lane = 0; lane < kWitnessBlock; lane += 2) {
    std::copy(untried_.begin(), untried_.end(), doubts + lane * words_);
  }
  for (const Target& target : targets_) {
    Lanes found;
    found.fill(target.common_lanes);
    kernels_.overlay(bitmaps_.data(), first - schedule_.first - slid_,
                     {&offsets_[target.begin], target.end - target.begin}, found);
    for (std::size_t word = 0; word < found.size(); ++word) {
      for (std::uint64_t left = ~found[word]; left != 0; left &= left - 1) {
        const std::size_t lane = 64 * word + static_cast<std::size_t>(std::countr_zero(left));
        doubts[lane * words_ + target.value / 64] |= std::uint64_t{1} << target.value % 64;
      }
    }
  }
}

}  // namespace qipan::game
