// The public calls for nim-values and periods, and their checkpoints.
//
// A checkpoint's state is the values so far, each as two bytes with the low one first. In the stage
// for wide values, their upper halves follow in the same form.

#include <algorithm>

#include "core/checkpoint.hpp"
#include "core/digest.hpp"
#include "game/octal/nim_table.hpp"
#include "messages/common.hpp"
#include "messages/octal.hpp"
#include "qipan/octal.hpp"

namespace qipan {
namespace {

constexpr std::string_view kNarrowStage = "values16";
constexpr std::string_view kWideStage = "values32";

void save(const game::ValueStore& values, CheckpointKeeper& keeper) {
  if (!keeper.is_wanted()) return;
  std::string state = CheckpointKeeper::blank_state(2 * (values.low.size() + values.high.size()));
  char* next = state.data();
  for (const auto* halves : {&values.low, &values.high}) {
    for (const std::uint16_t half : *halves) {
      *next++ = static_cast<char>(half & 0xFF);
      *next++ = static_cast<char>(half >> 8);
    }
  }
  keeper.save(values.high.empty() ? kNarrowStage : kWideStage, std::move(state));
}

game::ValueStore load(const CheckpointKeeper& keeper) {
  constexpr std::uint16_t kLargestUpperHalf = 0xFF;  // the tables for larger ones fit no memory
  const bool is_wide = keeper.stage() == kWideStage;
  const std::size_t width = is_wide ? 4 : 2;
  const std::string_view state = keeper.state();
  if ((!is_wide && keeper.stage() != kNarrowStage) || state.empty() || state.size() % width != 0) {
    keeper.refuse_as_damaged();
  }
  game::ValueStore values;
  values.low.resize(state.size() / width);
  values.high.resize(is_wide ? values.size() : 0);
  const auto* next = reinterpret_cast<const unsigned char*>(state.data());
  for (auto* halves : {&values.low, &values.high}) {
    for (std::uint16_t& half : *halves) {
      half = static_cast<std::uint16_t>(next[0] | next[1] << 8);
      next += 2;
      if (halves == &values.high && half > kLargestUpperHalf) keeper.refuse_as_damaged();
    }
  }
  if (values[0] != 0) keeper.refuse_as_damaged();
  return values;
}

// Grows the table until it covers the row, from the checkpoint and into it.
Outcome fill(game::NimTable& table, std::uint64_t upto, const Budget& budget,
             const Checkpoint& checkpoint) {
  constexpr std::uint64_t kHeapsBetweenSaves = 1024;  // or rather, between looks at the clock
  if (upto > kMaxValuesRow) throw Error(msg::number_too_large(upto, kMaxValuesRow));
  game::Sequence& sequence = table.sequence();
  const OctalGame game = sequence.game();
  const std::uint64_t last = upto + game.padding;
  CheckpointKeeper keeper(checkpoint, Digest().add("octal").add(to_string(game)).hex());
  if (!keeper.stage().empty()) sequence = game::Sequence(game, load(keeper));
  sequence.expect(upto == kMaxValuesRow ? 0 : last + 1);
  Outcome outcome = within([&] {
    budget.poll(sequence.progress());
    while (!table.covers(last)) {
      table.reach(std::min(last, table.size() + kHeapsBetweenSaves), budget);
      if (keeper.is_wanted() && keeper.is_due()) save(sequence.values(), keeper);
    }
    if (!table.period()) table.seek_period(budget);
  });
  save(sequence.values(), keeper);
  return outcome;
}

}  // namespace

ValuesResult values(const OctalGame& game, std::uint64_t upto, const Limits& limits,
                    const Checkpoint& checkpoint) {
  game::NimTable table(game);
  ValuesResult result{fill(table, upto, Budget(limits), checkpoint), game};
  if (table.period()) {
    result.period = game::without_padding(*table.period(), game.padding);
    // Dropping the padding must leave a whole period.
    table.sequence().grow_to(result.period->preperiod + result.period->period + game.padding,
                             Budget({}));
  }
  game::ValueStore store = std::move(table.sequence()).take_values();
  for (auto* halves : {&store.low, &store.high}) {
    const std::uint64_t dropped = std::min<std::uint64_t>(game.padding, halves->size());
    halves->erase(halves->begin(), halves->begin() + static_cast<std::ptrdiff_t>(dropped));
  }
  result.count = result.period ? upto + 1 : std::min<std::uint64_t>(upto + 1, store.size());
  result.low_bits = std::move(store.low);
  result.high_bits = std::move(store.high);
  if (result.status == Status::Stopped) {
    result.reason = msg::values_reached(result.reason, result.count);
  }
  return result;
}

PeriodResult period(const OctalGame& game, std::uint64_t upto, const Limits& limits,
                    const Checkpoint& checkpoint) {
  game::NimTable table(game);
  PeriodResult result{fill(table, upto, Budget(limits), checkpoint), game};
  if (table.period()) {
    result.period = game::without_padding(*table.period(), game.padding);
    return result;
  }
  const bool is_whole = result.status == Status::Solved;
  const std::uint64_t looked = table.sought_in();
  result.period.checked_to = looked - std::min(looked, game.padding + 1);
  result.status = Status::Stopped;
  if (is_whole) result.cause = StopCause::Effort;
  const Message finding = msg::no_period_yet(result.period.checked_to);
  result.reason = is_whole ? finding : msg::with_advice(result.reason, finding);
  return result;
}

}  // namespace qipan
