// The transfer-matrix method, cell by cell ("broken profile"), on sorted arrays.
//
// Partial tilings that cover the same cells ahead of the sweep have the same completions, so one
// record stands for them all. A move keeps keys in order, so a step is a merge and needs no hash
// table. Any range of the new keys comes from one range of the old for each move; such ranges are
// independent jobs that fit a core's cache. O(cells x frontiers x moves) time, and two layers.
#include "tile/frontier/sweep.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/parallel.hpp"

namespace qipan::tiling::frontier {
namespace {

// They bear on the speed alone. The first is derived from the size of a core's cache, and the next
// three are rough choices.
constexpr std::size_t kJobWords = 16384;         // 128 KiB, and a merge needs a few times that
constexpr std::size_t kSamplesPerJob = 8;        // for jobs of about equal size
constexpr std::size_t kSamplesAhead = 12;        // fetched early, to hide the wait for memory
constexpr std::size_t kFewestJobsPerThread = 6;  // to repay its start
constexpr std::size_t kWordsInCacheLine = 8;

}  // namespace

BigCount count_in(const Layer& layer, const Word* value) {
  if (layer.limbs == 1) return *value;
  BigCount count;
  import_bits(count, value, value + layer.limbs, 64, false);
  return count;
}

Sweep::Sweep(const Plan& plan, std::optional<Word> most_waste, Word waste_of_gap, Account& account)
    : plan_(plan),
      most_waste_(most_waste),
      waste_of_gap_(waste_of_gap),
      account_(account),
      budget_(*account.meter.budget()),
      scratches_(1) {}

Layer Sweep::first_layer() const {
  Layer layer{plan_.key_words(), 1, 1};
  layer.buffer.grow_to(layer.stride());
  std::fill_n(layer.record(0), layer.stride(), 0);
  layer.record(0)[layer.key_words] = most_waste_ ? 0 : 1;
  layer.survey();
  drop_cramped(layer, 0);
  return layer;
}

const Step& Sweep::step_at(std::size_t rank) {
  plan_.make_step(step_, rank, waste_of_gap_);
  return step_;
}

std::uint64_t Sweep::bytes_with(const Layer& layer) const {
  return account_.held + plan_.bytes() + scratch_bytes_ + next_.buffer.bytes() +
         layer.buffer.bytes();
}

bool Sweep::advance(Layer& layer, std::size_t rank) {
  if (!prepare(layer, step_at(rank))) return false;
  const bool gaps_are_free = plan_.has_gaps() && waste_of_gap_ == 0;
  // Working out the watches pays only on a layer that is large beside their number.
  if (!gaps_are_free && layer.size >= 4 * plan_.width() * step_.moves.size()) {
    add_watches(step_, plan_, rank, layer, budget_);
  }
  fill_next(layer, step_);
  drop_cramped(next_, rank + 1);
  account_.states += layer.size;
  std::swap(layer, next_);
  return true;
}

bool Sweep::take(Layer& layer, const Step& step) {
  if (!prepare(layer, step)) return false;
  fill_next(layer, step);
  account_.states += layer.size;
  std::swap(layer, next_);
  return true;
}

bool Sweep::prepare(Layer& layer, const Step& step) {
  const std::size_t moves = step.moves.size();
  // A rough guess at the microseconds that the step takes.
  if (!account_.afford(1 + moves / 8 + layer.size * layer.stride() * (moves + 6) / 2000)) {
    return false;
  }
  // A new value is a sum of at most one old value for each move.
  if (!most_waste_ && std::countl_zero(layer.seen.back()) < 64 - std::countl_zero(Word{moves})) {
    free_spare();
    budget_.require_memory(bytes_with(layer) + layer.size * sizeof(Word));
    layer.widen();
  }
  return true;
}

// The keys at which jobs meet, from an even sample of what the moves will make.
std::vector<Word> Sweep::cut_into_jobs(const Task& task) const {
  const Layer& from = task.from;
  const std::size_t words = from.key_words;
  const std::size_t stride = from.stride();
  if (from.size * stride * task.step.moves.size() <= 4 * kJobWords) return {};
  // A job searches the layer for each move, which must stay a small part of its work.
  const std::size_t job_records =
      std::clamp(64 * task.step.moves.size(), kJobWords / stride, 8 * kJobWords / stride);
  const std::size_t gap = std::max<std::size_t>(job_records / kSamplesPerJob, 8) | 1;
  std::vector<Word> keys;
  std::size_t index = 0;
  std::size_t tries = 0;
  for (const Move& move : task.step.moves) {
    for (; index < from.size; index += gap) {
      if (++tries % 65536 == 0) poll();
      __builtin_prefetch(from.record(std::min(index + kSamplesAhead * gap, from.size - 1)));
      if (!task.step.fits(move, from.record(index))) continue;
      for (std::size_t word = 0; word < words; ++word) {
        keys.push_back(from.record(index)[word] + task.step.addend_of(move)[word]);
      }
    }
    index -= from.size;
  }
  std::vector<const Word*> order;
  for (std::size_t at = 0; at < keys.size(); at += words) order.push_back(&keys[at]);
  std::stable_sort(order.begin(), order.end(), [&](const Word* a, const Word* b) {
    return std::lexicographical_compare(a, a + words, b, b + words);
  });
  std::vector<Word> cuts;
  for (std::size_t at = kSamplesPerJob; at < order.size(); at += kSamplesPerJob) {
    cuts.insert(cuts.end(), order[at], order[at] + words);
  }
  return cuts;
}

void Sweep::make_room(const Layer& layer, std::size_t records) {
  const std::size_t needed = records * next_.stride();
  if (needed <= next_.buffer.capacity()) return;
  const std::uint64_t others = bytes_with(layer) - next_.buffer.bytes();
  const std::size_t ample = needed + needed / 4;
  budget_.require_memory(others + needed * sizeof(Word));
  next_.buffer.grow_to(budget_.allows_memory(others + 2 * ample * sizeof(Word)) ? ample : needed);
}

void Sweep::fill_next(const Layer& layer, const Step& step) {
  const Task task{layer, step, plan_.cell_mask(), most_waste_};
  const Kernel kernel = Kernel::for_task(task);
  const std::vector<Word> cuts = cut_into_jobs(task);
  const std::size_t jobs = cuts.size() / layer.key_words + 1;
  const auto threads = static_cast<unsigned>(
      std::clamp<std::size_t>(jobs / kFewestJobsPerThread, 1, budget_.threads()));
  next_.clear_like(layer);
  scratches_.resize(std::max(scratches_.size(), threads * Relay::kSlotsPerThread));
  for (Scratch& scratch : scratches_) {
    scratch.seen.reserve(layer.stride() + kWordsInCacheLine);  // so that threads share none
    scratch.seen.assign(layer.stride(), 0);
  }
  const auto gather = [&](std::size_t job, std::size_t slot) {
    kernel.gather(task, job == 0 ? nullptr : &cuts[(job - 1) * layer.key_words],
                  job + 1 == jobs ? nullptr : &cuts[job * layer.key_words], scratches_[slot]);
    return scratches_[slot].result.size;
  };
  const auto room_for = [&](std::size_t records) {
    make_room(layer, records);
    return next_.buffer.capacity() / next_.stride();
  };
  const auto finish = [&](std::size_t slot, std::size_t offset) {
    kernel.finish(task, scratches_[slot], next_.record(offset));
  };
  // A long board has millions of small layers, which should pay for no locks or polls.
  if (jobs == 1) {
    next_.size = gather(0, 0);
    make_room(layer, next_.size);
    finish(0, 0);
  } else {
    next_.size = run_relay({jobs, threads, gather, room_for, finish}, budget_);
  }
  scratch_bytes_ = 0;
  for (const Scratch& scratch : scratches_) {
    for (std::size_t word = 0; word < layer.stride(); ++word)
      next_.seen[word] |= scratch.seen[word];
    scratch_bytes_ += scratch.buffer.bytes();
  }
}

// At the last cell this leaves just the tilings with enough copies of every kind.
void Sweep::drop_cramped(Layer& layer, std::size_t rank) const {
  if (!plan_.may_lack_room(rank)) return;
  std::size_t kept = 0;
  for (std::size_t index = 0; index < layer.size; ++index) {
    if (index % 65536 == 65535) poll();
    if (plan_.short_of_room(layer.record(index), rank)) continue;
    if (kept != index) std::copy_n(layer.record(index), layer.stride(), layer.record(kept));
    ++kept;
  }
  layer.size = kept;
  layer.survey();
}

}  // namespace qipan::tiling::frontier
