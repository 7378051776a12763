// Each move turns the sorted keys that it fits into a sorted run, and the runs are merged. Whether
// a key fits is a coin toss, so the loops do not branch on it.
#include "tile/frontier/kernel.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "tile/frontier/merger.hpp"
#include "tile/frontier/sift_kernel.hpp"

namespace qipan::tiling::frontier {
namespace {

// A size of 0 is read from the layer at run time.
template <std::size_t kKeyWords, std::size_t kLimbs, bool kMinimizes>
class Loops {
 public:
  static Kernel kernel() {
    return {[](const Task& task, const Word* low, const Word* high, Scratch& scratch) {
              Loops(task).gather(task, low, high, scratch);
            },
            [](const Task& task, Scratch& scratch, Word* out) {
              Loops(task).finish(task, scratch, out);
            }};
  }

 private:
  explicit Loops(const Task& task)
      : key_words_(task.from.key_words),
        limbs_(task.from.limbs),
        most_waste_(task.most_waste.value_or(0)) {}

  std::size_t words() const { return kKeyWords != 0 ? kKeyWords : key_words_; }
  std::size_t limbs() const { return kLimbs != 0 ? kLimbs : limbs_; }
  std::size_t stride() const { return words() + limbs(); }
  std::size_t stride_if(bool taken) const { return stride() * static_cast<std::size_t>(taken); }

  Word overlap(const Word* key, const Word* mask) const {
    Word common = 0;
    for (std::size_t word = 0; word < words(); ++word) common |= key[word] & mask[word];
    return common;
  }

  // A copy of a short key, which the compiler knows that no store can change.
  static auto in_registers(const Word* key) {
    if constexpr (kKeyWords == 0) {
      return key;
    } else {
      std::array<Word, kKeyWords> copy;
      std::copy_n(key, kKeyWords, copy.begin());
      return copy;
    }
  }

  template <bool kHasQuota>
  Word* apply(const Step& step, const Move move, const Word* in, const Word* end,
              Word* __restrict out) const {
    const auto cells = in_registers(step.cells_of(move));
    const auto addend = in_registers(step.addend_of(move));
    for (; in != end; in += stride()) {
      Word clash = overlap(in, &cells[0]);
      if constexpr (kHasQuota) clash |= static_cast<Word>(!move.quota.admits(in));
      if constexpr (kMinimizes) clash |= static_cast<Word>(in[words()] + move.waste > most_waste_);
      if constexpr (kKeyWords == 0 || kLimbs == 0) {
        if (clash != 0) continue;
      }
      for (std::size_t word = 0; word < words(); ++word) out[word] = in[word] + addend[word];
      for (std::size_t word = words(); word < stride(); ++word) out[word] = in[word];
      if constexpr (kMinimizes) out[words()] += move.waste;
      out += stride_if(clash == 0);
    }
    return out;
  }

  Word* drop_dead(const Step& step, const Watch watch, Word* out, const Word* end) const {
    const Word* const ways = step.words.data() + watch.ways;
    for (const Word* in = out; in != end; in += stride()) {
      Word alive = in[kKeyWords == 1 ? 0 : watch.cell / 64] & cell_bit(watch.cell);
      if constexpr (kMinimizes) alive |= most_waste_ - in[words()];
      for (std::size_t way = 0; way < watch.way_count; ++way) {
        alive |= static_cast<Word>(overlap(in, ways + way * words()) == 0);
      }
      for (std::size_t word = 0; word < stride(); ++word) out[word] = in[word];
      out += stride_if(alive != 0);
    }
    return out;
  }

  Word* make_move(const Step& step, const Move& move, const Word* in, std::size_t count,
                  Word* out) const {
    constexpr std::size_t kLeastToSift = 16;  // the four vectors that a sift takes at once
    const bool has_quota = move.quota.mask != 0;
    if (sift_ != nullptr && !has_quota && count >= kLeastToSift) {
      return sift_(step, move, in, count, out);
    }
    Word* end = has_quota ? apply<true>(step, move, in, in + count * stride(), out)
                          : apply<false>(step, move, in, in + count * stride(), out);
    for (std::size_t watch = 0; watch < move.watch_count; ++watch) {
      end = drop_dead(step, step.watches[move.first_watch + watch], out, end);
    }
    return end;
  }

  // The first record from `begin` that the addend takes to `bound` or beyond.
  std::size_t source_of(const Layer& from, const Word* bound, const Word* addend, std::size_t begin,
                        std::size_t end, Word* key) const {
    bool borrows = false;
    for (std::size_t word = words(); word-- > 0;) {
      key[word] = bound[word] - addend[word] - static_cast<Word>(borrows);
      borrows = bound[word] < addend[word] || (borrows && bound[word] == addend[word]);
    }
    return borrows ? begin : from.lower_bound(key, begin, end);
  }

  // Appends what the move makes of `source` to the `used` words of the buffer; gives the new end.
  std::size_t collect(const Step& step, const Move& move, Run source, Buffer& buffer,
                      std::size_t used) const {
    for (std::size_t done = 0; done < source.size; done += kMostToSift) {
      const std::size_t count = std::min(kMostToSift, source.size - done);
      const std::size_t most = used + count * stride();
      if (most > buffer.capacity()) buffer.grow_to(2 * most);
      Word* const out = buffer.data() + used;
      const Word* const end = make_move(step, move, source.records + done * stride(), count, out);
      used += static_cast<std::size_t>(end - out);
    }
    return used;
  }

  void gather(const Task& task, const Word* low, const Word* high, Scratch& scratch) const {
    const Layer& from = task.from;
    const std::size_t open = task.step.moves_on ? from.open_count() : 0;
    std::vector<Run>& runs = scratch.runs;
    runs.clear();
    scratch.key.resize(words());
    Run unchanged;
    std::size_t used = 0;
    for (const Move& move : task.step.moves) {
      const bool idles = move.does == Move::Does::Nothing;
      const Word* const addend = task.step.addend_of(move);
      const std::size_t first = idles ? open : 0;
      const std::size_t last = idles || !task.step.moves_on ? from.size : open;
      // Searches of the same range share their early probes, which so stay in the cache.
      const auto source_at = [&](const Word* bound) {
        return source_of(from, bound, addend, first, last, scratch.key.data());
      };
      const std::size_t begin = low != nullptr ? source_at(low) : first;
      const std::size_t end = high != nullptr ? source_at(high) : last;
      const Run source{from.record(begin), end - begin};
      if (idles) {
        unchanged = source;
        continue;
      }
      const std::size_t before = used;
      used = collect(task.step, move, source, scratch.buffer, used);
      if (used > before) runs.push_back({nullptr, (used - before) / stride()});
    }
    // Merging the shortest first copies no more than a balanced tree would.
    const auto depth = static_cast<std::size_t>(64 - std::countl_zero(Word{runs.size()}));
    scratch.buffer.grow_to(used + depth * (used + unchanged.size * stride()));
    Word* free = scratch.buffer.data();
    for (Run& run : runs) {
      run.records = free;
      free += run.size * stride();
    }
    if (unchanged.size > 0 || runs.empty()) runs.push_back(unchanged);
    scratch.result = Merger<kKeyWords, kLimbs, kMinimizes>(from).merge_all(runs, free);
  }

  void finish(const Task& task, Scratch& scratch, Word* out) const {
    scratch.key = task.cell_mask;
    if (!task.step.moves_on) std::fill(scratch.key.begin(), scratch.key.end(), 0);
    shift(scratch.result, scratch.key.data(), out, scratch.seen.data());
  }

  void shift(Run run, const Word* moving, Word* __restrict out, Word* __restrict seen) const {
    const Word* const end = run.records + run.size * stride();
    for (const Word* in = run.records; in != end; in += stride(), out += stride()) {
      for (std::size_t word = 0; word < words(); ++word) {
        const Word carry = word + 1 < words() ? (in[word + 1] & moving[word + 1]) >> 63 : 0;
        out[word] = (in[word] & moving[word]) << 1 | carry | (in[word] & ~moving[word]);
      }
      for (std::size_t word = words(); word < stride(); ++word) out[word] = in[word];
      for (std::size_t word = 0; word < stride(); ++word) seen[word] |= out[word];
    }
  }

  std::size_t key_words_;
  std::size_t limbs_;
  Word most_waste_;
  Sift sift_ = kKeyWords == 1 && kLimbs == 1 && !kMinimizes ? best_sift() : nullptr;
};

}  // namespace

Kernel Kernel::for_task(const Task& task) {
  const std::size_t words = task.from.key_words;
  const std::size_t limbs = task.from.limbs;
  if (task.most_waste) {
    return words == 1 ? Loops<1, 1, true>::kernel() : Loops<0, 1, true>::kernel();
  }
  if (words == 1 && limbs == 1) return Loops<1, 1, false>::kernel();
  if (words == 1 && limbs == 2) return Loops<1, 2, false>::kernel();
  if (words == 1) return Loops<1, 0, false>::kernel();
  if (words == 2 && limbs == 1) return Loops<2, 1, false>::kernel();
  return Loops<0, 0, false>::kernel();
}

}  // namespace qipan::tiling::frontier
