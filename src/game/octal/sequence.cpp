#include "game/octal/sequence.hpp"

#include <algorithm>
#include <bit>

#include "core/parallel.hpp"
#include "messages/octal.hpp"

namespace qipan::game {
namespace {

// Work is in rough cycles: a poll comes each millisecond, and a thread gets more than its start
// costs.
constexpr std::size_t kWorkBetweenPolls = std::size_t{1} << 21;
constexpr std::size_t kWorkPerThread = std::size_t{1} << 19;
// The sample that says which values are frequent: a rough choice, many times the usual values.
constexpr std::size_t kRecentHeaps = std::size_t{1} << 14;
// Two blocks, for two threads. Rare heaps below a batch cannot be done ahead, so it stays short.
constexpr std::size_t kLongBatch = 2 * kWitnessBlock;

std::uint64_t word_of(const Slab& slab, std::size_t half) {
  std::uint64_t word = 0;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < 8; ++i) word |= std::uint64_t{slab[8 * half + i]} << 8 * i;
  return word;
}

// As many slabs as hold the values of four heaps in five, a rough balance: every heap pays for each
// slab, and the other heaps mark their options one by one.
std::uint32_t slabs_to_gather(const SparseSpace& space, const std::vector<std::uint32_t>& recent,
                              std::size_t sampled) {
  Nimber value = 0;
  for (std::size_t below = recent[0]; below < sampled - sampled / 5;) below += recent[++value];
  return space.rank(value) / kSlabBits + 1;
}

}  // namespace

Sequence::Sequence(OctalGame game, ValueStore known)
    : game_(std::move(game)), values_(std::move(known)), counts_(2) {
  require_valid(game_);
  for (std::size_t taken = 0; taken <= game_.most_taken(); ++taken) {
    if (game_.allows(taken, 2)) splits_.push_back(taken);
    if (game_.allows(taken, 1)) shortens_.push_back(taken);
  }
  if (values_.size() == 0) values_.push_back(0);
  for (std::size_t heap = 1; heap < values_.size(); ++heap) {
    if (values_[heap] >= span()) counts_.resize(std::bit_ceil(std::size_t{values_[heap]} + 1));
    ++counts_[values_[heap]][heap % 2];
  }
}

void Sequence::grow_to(std::uint64_t count, const Budget& budget) {
  while (values_.size() < count) {
    if (work_ >= kWorkBetweenPolls) {
      work_ = 0;
      budget.poll(progress());
    }
    if (values_.size() == values_.low.capacity()) make_room(budget);
    if (values_.size() >= schedule_.end) plan(budget);
    if (witnesses_) {
      const std::size_t total = values_.size() - splits_.front();
      while (next_batch_ <= total) work_ahead(budget);
      if (common_) common_->complete(total);
    }
    append(next_value());
  }
}

// Room that is not yet written costs nothing, but moving does: so steps are as large as allowed.
void Sequence::make_room(const Budget& budget) {
  const std::uint64_t size = values_.size();
  const std::uint64_t width = values_.high.empty() ? 2 : 4;
  std::uint64_t more = 15 * size + 240;
  if (expected_ > size && expected_ - size < 16 * more && size > kRecentHeaps) {
    more = expected_ - size;
  }
  while (more > size / 4 + 240 && !budget.allows_memory(width * (2 * size + more))) more /= 2;
  budget.require_memory(width * (2 * size + more));
  values_.low.reserve(static_cast<std::size_t>(size + more));
}

void Sequence::plan(const Budget& budget) {
  constexpr std::size_t kLongestPlan = std::size_t{1} << 30;  // so that `mark_` never wraps
  constexpr std::size_t kPlannedFrom = 2 * kWitnessBlock;     // a witness has at least a batch
  const std::size_t size = values_.size();
  const SparseSpace old_space = std::exchange(space_, {});
  common_.reset();
  witnesses_.reset();
  marks_.assign(std::size_t{span()} + 1, mark_ = 0);
  // A plan costs O(size), so it serves until the values have grown by a quarter.
  const std::size_t end = size + std::clamp(size / 4, kWitnessBlock, kLongestPlan);
  if (splits_.empty() || size < kPlannedFrom) {
    schedule_.end = end;
    return;
  }
  const Schedule schedule{size - splits_.back(), end,
                          size < 16 * kLongBatch ? kWitnessBlock : kLongBatch};
  const std::size_t sampled = std::min(size / 2, kRecentHeaps);
  std::vector<std::uint32_t> recent(span());
  for (std::size_t heap = size - sampled; heap < size; ++heap) ++recent[values_[heap]];

  // A search of all splits takes a cycle for about ten, and a rare heap half a cycle for each slab.
  const RatedSpace best = best_space(counts_, splits_);
  const std::uint32_t slabs = slabs_to_gather(best.space, recent, sampled);
  const bool is_sparse =
      best.rare_heaps < size / 4 && best.rare_heaps * slabs < size / 8 * splits_.size();
  // Upper estimates of the witnesses' bitmaps, the two batches' results, and the ring.
  constexpr std::uint64_t kWitnessBytes = 1 << 20;
  const std::uint64_t tables =
      kWitnessBytes + std::uint64_t{span()} * (schedule.batch / 2 + 1024) +
      (is_sparse ? 64 * best.rare_heaps + std::min<std::size_t>(4096 * best.rare_heaps, 1 << 23)
                 : 0);
  budget.require_memory(2 * (values_.low.size() + values_.high.size()) + tables);
  if (is_sparse) {
    space_ = best.space;
    common_.emplace(values_, space_, schedule, span(), slabs);
    // A loose heap costs more than a gathered one; when to plan anew is a rough choice.
    most_loose_ = common_->loose().size() + best.rare_heaps / 16 + size / 4096 + 16;
    if (space_.mask != old_space.mask) {
      budget.log(msg::sparse_space_found(size, space_.mask, best.rare_heaps));
    }
  }
  witnesses_.emplace(values_, space_, schedule, recent, splits_.size());
  schedule_ = schedule;
  next_batch_ = schedule.first;
  work_ += size;
}

void Sequence::work_ahead(const Budget& budget) {
  const auto job = [&](std::uint64_t block) {
    const std::size_t first = next_batch_ + static_cast<std::size_t>(block) * kWitnessBlock;
    witnesses_->work_ahead(first);
    if (common_) common_->work_ahead(values_, first);
  };
  const std::size_t blocks = schedule_.batch / kWitnessBlock;
  const std::size_t work =
      schedule_.batch * (witnesses_->work_per_total() + (common_ ? common_->work_per_total() : 0));
  if (work < 2 * kWorkPerThread || budget.threads() == 1) {
    for (std::size_t block = 0; block < blocks; ++block) job(block);
  } else {
    // A batch is short, so it has no limits of its own.
    const std::size_t threads = std::min<std::size_t>(budget.threads(), work / kWorkPerThread);
    run_jobs(blocks, Budget({.threads = static_cast<unsigned>(threads)}), job);
  }
  next_batch_ += schedule_.batch;
  work_ += work;
}

void Sequence::append(Nimber value) {
  const std::size_t heap = values_.size();
  values_.push_back(value);
  if (value >= span()) {
    counts_.resize(2 * counts_.size());
    schedule_.end = 0;
  } else if (witnesses_) {
    witnesses_->add(heap, value);
    if (common_) common_->add(heap, value);
    if (common_ && common_->loose().size() > most_loose_) schedule_.end = 0;
  }
  ++counts_[value][heap % 2];
}

Nimber Sequence::next_value() {
  const std::size_t heap = values_.size();
  ++mark_;
  work_ += 128 + 8 * game_.digits.size();
  if (game_.allows(heap, 0)) marks_[0] = mark_;
  for (const std::size_t taken : shortens_) {
    if (taken < heap) marks_[values_[heap - taken]] = mark_;
  }
  totals_.clear();
  for (const std::size_t taken : splits_) {
    if (taken + 2 <= heap) totals_.push_back(heap - taken);
  }
  const Nimber bound = common_ ? least_missing_common() : span();
  for (Nimber base = 0; base < bound; base += 64) {
    std::uint64_t doubts = ~std::uint64_t{0};
    if (witnesses_) {
      for (const std::size_t total : totals_) doubts &= witnesses_->doubts(total)[base / 64];
    }
    for (; doubts != 0; doubts &= doubts - 1) {
      const Nimber value = base + static_cast<Nimber>(std::countr_zero(doubts));
      if (value >= bound) break;
      if (!is_marked(value) && !some_split_gives(value)) return value;
    }
  }
  return bound;
}

void Sequence::mark_splits(std::span<const RareHeap> rare) {
  std::uint32_t* const marks = marks_.data();
  const std::uint32_t mark = mark_;
  for (const std::size_t total : totals_) {
    std::span<const RareHeap> parts = rare;
    while (!parts.empty() && parts.back().heap >= total) parts = parts.first(parts.size() - 1);
    if (values_.high.empty()) {
      const std::uint16_t* const last = values_.low.data() + total;
      for (const RareHeap& part : parts) marks[part.value ^ *(last - part.heap)] = mark;
    } else {
      for (const RareHeap& part : parts) marks[part.value ^ values_[total - part.heap]] = mark;
    }
    work_ += parts.size();
  }
}

// At most `span()`, which no move leaves.
Nimber Sequence::least_missing_common() {
  mark_splits(common_->loose());
  work_ += common_->gathered().size() / 2;
  const auto option = [&](Nimber rank) {
    return std::min(space_.common_option(rank, totals_.front()), span());
  };
  Nimber rank = 0;
  for (; rank < common_->slabs() * kSlabBits; rank += 64) {
    std::uint64_t found = 0;
    for (const std::size_t total : totals_) {
      found |= word_of(common_->ranks(total, rank / kSlabBits), rank / 64 % 2);
    }
    for (std::uint64_t left = ~found; left != 0; left &= left - 1) {
      const Nimber value = option(rank + static_cast<Nimber>(std::countr_zero(left)));
      if (!is_marked(value)) return value;
    }
  }
  mark_splits(common_->gathered());
  while (is_marked(option(rank))) ++rank;
  return option(rank);
}

// The digits take turns, in growing stretches: a value that one never gives may be easy for
// another.
bool Sequence::some_split_gives(Nimber value) {
  if (totals_.empty()) return false;
  const std::uint16_t low = values_.low_part(value);
  for (std::size_t first = 1, stretch = 256; first <= totals_.front() / 2;
       first += stretch, stretch *= 2) {
    for (const std::size_t total : totals_) {
      const std::size_t end = std::min(first + stretch, total / 2 + 1);
      work_ += 32 + stretch / 8;
      for (std::size_t part = first; part < end; ++part) {
        part = kernels_.find_split(values_.low.data(), total, part, end, low);
        if (part < end && (values_[part] ^ values_[total - part]) == value) return true;
      }
    }
  }
  return false;
}

}  // namespace qipan::game
