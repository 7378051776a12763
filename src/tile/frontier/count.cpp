// Counts by sweeps, and keeps their state in checkpoints.
//
// The number of classes of symmetric tilings is the mean, over the symmetries, of the number of
// tilings that each keeps (Burnside's lemma), so each symmetry gets a sweep.
#include <iterator>
#include <string>

#include "core/checkpoint.hpp"
#include "messages/frontier.hpp"
#include "tile/frontier/frontier.hpp"
#include "tile/frontier/sweep.hpp"

namespace qipan::tiling {
namespace frontier {
namespace {

// It changes whenever the order of the cells or the layout of a key does.
constexpr Word kFormat = 1;

struct State {
  std::size_t symmetry = 0;
  BigCount sum;  // over the symmetries before that
  std::size_t rank = 0;
  Layer layer;  // unused at rank 0
};

// A checkpoint is a list of little-endian words.
std::string encode(const State& state, const Account& account) {
  std::vector<Word> sum;
  export_bits(state.sum, std::back_inserter(sum), 64, false);
  const Layer& layer = state.layer;
  const std::size_t records = state.rank == 0 ? 0 : layer.size;
  const std::vector<Word> head{
      kFormat,    account.meter.spent(), account.states, state.symmetry, state.rank,
      sum.size(), layer.key_words,       layer.limbs,    records};
  std::string bytes = CheckpointKeeper::blank_state(
      (head.size() + sum.size() + records * layer.stride()) * sizeof(Word));
  char* out = bytes.data();
  const auto put = [&](const Word* words, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
      const Word word = words[index];
      for (int shift = 0; shift < 64; shift += 8) *out++ = static_cast<char>(word >> shift);
    }
  };
  put(head.data(), head.size());
  put(sum.data(), sum.size());
  put(layer.record(0), records * layer.stride());
  return bytes;
}

State decode(std::string_view bytes, Account& account) {
  const auto require = [](bool holds) {
    if (!holds) throw Error(msg::foreign_sweep());
  };
  const auto next = [&] {
    require(bytes.size() >= sizeof(Word));
    Word word = 0;
    for (std::size_t at = 0; at < sizeof(Word); ++at) {
      word |= Word{static_cast<unsigned char>(bytes[at])} << (8 * at);
    }
    bytes.remove_prefix(sizeof(Word));
    return word;
  };
  const auto next_size = [&] {
    const Word size = next();
    require(size < Word{1} << 40);
    return static_cast<std::size_t>(size);
  };
  require(next() == kFormat);
  require(next() < kAnyEffort / 2);  // the effort spent
  account.states = next();
  State state;
  state.symmetry = next_size();
  state.rank = next_size();
  const std::size_t sum_limbs = next_size();
  Layer& layer = state.layer;
  layer.key_words = next_size();
  layer.limbs = next_size();
  layer.size = next_size();
  for (std::size_t limb = 0; limb < sum_limbs; ++limb) state.sum |= BigCount(next()) << (64 * limb);
  require(layer.limbs > 0 && Number{layer.size} * layer.stride() * sizeof(Word) == bytes.size());
  layer.buffer.grow_to(layer.size * layer.stride());
  for (Word* out = layer.record(0); !bytes.empty(); ++out) *out = next();
  if (layer.size > 0) layer.survey();
  return state;
}

class Count {
 public:
  Count(const Puzzle& puzzle, bool distinct, const Checkpoints& checkpoints, const Budget& budget,
        Effort effort)
      : puzzle_(puzzle),
        course_(course_for(puzzle)),
        symmetries_(Symmetry::all_of(puzzle)),
        sweeps_(distinct && puzzle.cell_count() > 0 ? symmetries_.size() : 1),
        checkpoints_(checkpoints),
        budget_(budget),
        account_(budget, effort) {
    if (!checkpoints.resume.empty()) state_ = decode(checkpoints.resume, account_);
    if (state_.symmetry >= sweeps_) throw Error(msg::foreign_sweep());
  }

  std::optional<Counted> run() {
    try {
      for (; state_.symmetry < sweeps_; ++state_.symmetry) {
        const std::optional<BigCount> kept = count_kept();
        if (!kept) return {};
        state_.sum += *kept;
        state_.rank = 0;
        state_.layer = {};
      }
    } catch (const Stopped& stopped) {
      save();
      return Counted{stopped.outcome(), 0, account_.states};
    }
    return Counted{{}, state_.sum / sweeps_, account_.states};
  }

 private:
  // Where the layer and its bytes do not both fit, the last checkpoint stands.
  void save() const {
    if (!checkpoints_.save || !budget_.allows_memory(2 * state_.layer.used_bytes())) return;
    checkpoints_.save(encode(state_, account_));
  }

  std::optional<BigCount> count_kept() {
    if (state_.rank == 0 && !account_.afford(planning_effort(puzzle_))) return {};
    const bool is_identity = state_.symmetry == 0;
    const Plan plan(puzzle_, course_, is_identity ? nullptr : &symmetries_[state_.symmetry],
                    puzzle_.gaps, budget_);
    Sweep sweep(plan, {}, 0, account_);
    Layer& layer = state_.layer;
    if (state_.rank == 0) layer = sweep.first_layer();
    if (state_.rank > plan.length() || layer.key_words != plan.key_words()) {
      throw Error(msg::foreign_sweep());
    }
    const std::size_t middle =
        is_identity ? meeting_rank(plan, symmetries_).value_or(plan.length()) : plan.length();
    while (state_.rank < plan.length() && layer.size > 0) {
      if (state_.rank == middle) {
        std::optional<BigCount> whole = meet(plan, layer, middle, sweep, account_);
        account_.held = 0;
        if (whole) return whole;
      }
      if (!sweep.advance(layer, state_.rank)) return {};
      ++state_.rank;
      if (checkpoints_.is_due && checkpoints_.is_due()) {
        sweep.free_spare();  // the bytes take its place
        save();
      }
    }
    BigCount total;
    for (std::size_t index = 0; index < layer.size; ++index) {
      total += count_in(layer, layer.record(index) + layer.key_words);
    }
    return total;
  }

  const Puzzle& puzzle_;
  Course course_;
  std::vector<Symmetry> symmetries_;
  std::size_t sweeps_;
  const Checkpoints& checkpoints_;
  const Budget& budget_;
  Account account_;
  State state_;
};

}  // namespace
}  // namespace frontier

std::optional<Counted> count_by_frontier(const Puzzle& puzzle, bool distinct, Shard shard,
                                         const Checkpoints& checkpoints, const Budget& budget,
                                         Effort effort) {
  // Parts of a layer soon grow back to the whole, so a split would only repeat the work.
  if (shard.index != 1) return Counted{};
  return frontier::Count(puzzle, distinct, checkpoints, budget, effort).run();
}

}  // namespace qipan::tiling
