// Finds, samples and packs: a sweep to the end, and then a walk back through its layers.
//
// Walking back needs every layer, but only some are kept; those between are swept again when their
// turn comes (checkpointing, as in reverse-mode differentiation). A sample is the tiling with a
// random index, where tilings are ordered by their moves from the last, so no choice depends on
// threads or on which layers were kept.
#include <algorithm>
#include <stdexcept>

#include "core/random.hpp"
#include "tile/frontier/frontier.hpp"
#include "tile/frontier/sweep.hpp"

namespace qipan::tiling {
namespace frontier {
namespace {

// Layers are thinned out once they pass both of these, or press on the memory limit. Rough choices:
// fewer would mean more sweeps on the way back.
constexpr std::uint64_t kKeptBytes = std::uint64_t{64} << 20;
constexpr std::size_t kKeptLayers = 12;

BigCount random_below(const BigCount& bound, Random& random) {
  const std::size_t bits = msb(bound) + 1;
  std::vector<Word> limbs((bits + 63) / 64);
  BigCount drawn;
  do {
    for (Word& limb : limbs) limb = random.next();
    limbs.back() >>= 64 * limbs.size() - bits;
    import_bits(drawn, limbs.begin(), limbs.end(), 64, false);
  } while (drawn >= bound);
  return drawn;
}

struct Goal {
  bool gaps = false;
  std::optional<Word> most_waste{};  // unset for a sample
  Word waste_of_gap = 0;
  std::uint64_t seed = 0;
};

class Trace {
 public:
  Trace(const Puzzle& puzzle, const Goal& goal, Effort effort, const Budget& budget)
      : goal_(goal),
        budget_(budget),
        account_(budget, effort - planning_effort(puzzle)),
        plan_(puzzle, course_for(puzzle), nullptr, goal.gaps, budget),
        sweep_(plan_, goal.most_waste, goal.waste_of_gap, account_) {}

  Finding run() {
    Layer last = sweep_.first_layer();
    Stretch whole;
    if (!sweep_over(last, 0, plan_.length(), whole)) return {};
    if (last.size == 0) return {Finding::Is::Refuted};
    account_.meter = Account(budget_, kAnyEffort).meter;  // the way back is always finished
    choose_end(last);
    last = {};
    walk_back(whole, 0, plan_.length());
    std::reverse(tiling_.begin(), tiling_.end());
    return {Finding::Is::Found, std::move(tiling_)};
  }

 private:
  // The layers of a run of cells, `gap` apart from its first.
  struct Stretch {
    std::vector<Layer> layers;
    std::size_t gap = 1;
    std::uint64_t bytes = 0;
  };

  static std::uint64_t cost_of(const Layer& layer) {
    return layer.used_bytes() + layer.stride() * sizeof(Word) + 2 * sizeof(Layer);
  }

  void thin_out(Stretch& stretch) {
    std::vector<Layer> kept;
    for (std::size_t index = 0; index < stretch.layers.size(); ++index) {
      if (index % 2 == 0) {
        kept.push_back(std::move(stretch.layers[index]));
      } else {
        stretch.bytes -= cost_of(stretch.layers[index]);
        account_.held -= cost_of(stretch.layers[index]);
      }
    }
    stretch.layers = std::move(kept);
    stretch.gap *= 2;
  }

  bool is_crowded(const Stretch& stretch, const Layer& layer) const {
    if (stretch.layers.size() > kKeptLayers && stretch.bytes > kKeptBytes) return true;
    return stretch.layers.size() > 2 &&
           !budget_.allows_memory(sweep_.bytes_with(layer) + 2 * (stretch.bytes + cost_of(layer)));
  }

  void keep(const Layer& layer, Stretch& stretch) {
    budget_.require_memory(sweep_.bytes_with(layer) + cost_of(layer));
    stretch.layers.push_back(layer.copy());
    stretch.bytes += cost_of(layer);
    account_.held += cost_of(layer);
  }

  bool sweep_over(Layer& layer, std::size_t begin, std::size_t end, Stretch& stretch) {
    for (std::size_t rank = begin; rank < end && layer.size > 0; ++rank) {
      if ((rank - begin) % stretch.gap == 0 && is_crowded(stretch, layer)) thin_out(stretch);
      if ((rank - begin) % stretch.gap == 0) keep(layer, stretch);
      if (!sweep_.advance(layer, rank)) return false;
    }
    return true;
  }

  // Whether the tiling sought is among those that a value stands for.
  bool accepts(const Layer& layer, const Word* value, Word waste) {
    if (goal_.most_waste) {
      if (*value + waste != waste_) return false;
      waste_ = *value;
      return true;
    }
    const BigCount ways = count_in(layer, value);
    if (index_ < ways) return true;
    index_ -= ways;
    return false;
  }

  void choose_end(const Layer& last) {
    BigCount total;
    waste_ = ~Word{0};
    for (std::size_t index = 0; index < last.size; ++index) {
      const Word* const value = last.record(index) + last.key_words;
      total += count_in(last, value);
      waste_ = std::min(waste_, *value);
    }
    Random random(goal_.seed);
    if (!goal_.most_waste) index_ = random_below(total, random);
    const Word* record = last.record(0);
    while (!accepts(last, record + last.key_words, 0)) record += last.stride();
    key_.assign(record, record + last.key_words);
  }

  void walk_back(Stretch& stretch, std::size_t begin, std::size_t end) {
    while (!stretch.layers.empty()) {
      Layer layer = std::move(stretch.layers.back());
      stretch.layers.pop_back();
      account_.held -= cost_of(layer);
      const std::size_t rank = begin + stretch.layers.size() * stretch.gap;
      if (rank + 1 == end) {
        step_back(layer, rank);
      } else {
        Stretch part;
        sweep_over(layer, rank, end - 1, part);
        step_back(layer, end - 1);
        layer = {};
        walk_back(part, rank, end - 1);
      }
      end = rank;
    }
  }

  // Takes the key from the layer after `rank` to this one.
  void step_back(const Layer& layer, std::size_t rank) {
    if (rank % 64 == 0) sweep_.poll();
    const std::vector<Word>& cells = plan_.cell_mask();
    std::vector<Word> after = key_;
    Word carry = 1;
    for (std::size_t word = 0; word < after.size(); ++word) {
      const Word moved = carry << 63 | (key_[word] & cells[word]) >> 1;
      after[word] = (moved & cells[word]) | (key_[word] & ~cells[word]);
      carry = key_[word] & 1;
    }
    const Step& step = sweep_.step_at(rank);
    for (const Move& move : step.moves) {
      for (std::size_t word = 0; word < after.size(); ++word) {
        key_[word] = after[word] - step.addend_of(move)[word];
      }
      const Word* const value =
          step.fits(move, key_.data()) ? layer.value_of(key_.data()) : nullptr;
      if (value == nullptr || !accepts(layer, value, move.waste)) continue;
      if (move.does == Move::Does::Lay) tiling_.push_back(move.placement);
      return;
    }
    throw std::logic_error("a frontier has no predecessor");
  }

  Goal goal_;
  const Budget& budget_;
  Account account_;
  Plan plan_;
  Sweep sweep_;
  std::vector<Word> key_;
  BigCount index_;  // of the sample, among the ways to reach the key
  Word waste_ = 0;
  Tiling tiling_;
};

Finding trace(const Puzzle& puzzle, const Goal& goal, Effort effort, const Budget& budget) {
  if (planning_effort(puzzle) > effort) return {};
  return Trace(puzzle, goal, effort, budget).run();
}

}  // namespace
}  // namespace frontier

Finding sample_by_frontier(const Puzzle& puzzle, std::uint64_t seed, const Budget& budget) {
  return frontier::trace(puzzle, {puzzle.gaps, {}, 0, seed}, kAnyEffort, budget);
}

Finding find_by_frontier(const Puzzle& puzzle, Effort effort, const Budget& budget) {
  return frontier::trace(puzzle, {puzzle.gaps, 0}, effort, budget);
}

std::optional<Packing> pack_by_frontier(const Puzzle& puzzle, std::uint64_t at_least, Effort effort,
                                        const Budget& budget) {
  const std::uint64_t cells = puzzle.cell_count();
  if (at_least > cells) return Packing{{Status::Impossible}, {}, 0, cells};
  Finding best = frontier::trace(puzzle, {true, cells - at_least, 1}, effort, budget);
  if (best.is == Finding::Is::Open) return {};
  if (best.is == Finding::Is::Refuted) {
    return Packing{{Status::Impossible}, {}, 0, at_least == 0 ? 0 : at_least - 1};
  }
  const std::uint64_t covered = puzzle.area_of(best.tiling);
  return Packing{{}, std::move(best.tiling), covered, covered};
}

}  // namespace qipan::tiling
