#include "game/octal/period_proof.hpp"

#include <algorithm>

namespace qipan::game {

std::optional<Period> proved_period(const ValueStore& values, std::uint64_t most_taken,
                                    const Budget& budget) {
  constexpr std::uint64_t kBase = 0x9E37'79B9'7F4A'7C15;
  const auto poll = [&](std::size_t step) {
    if (step % (std::size_t{1} << 22) == 0) budget.poll();
  };
  const std::size_t size = values.size();
  const std::size_t half = size / 2;
  std::uint64_t wanted = 0;
  std::uint64_t leaving = 1;  // the weight of a value as it leaves the window
  for (std::size_t back = 1; back <= half; ++back) {
    poll(back);
    wanted = wanted * kBase + values.low[size - back];
    leaving *= kBase;
  }
  std::uint64_t hash = wanted;
  for (std::size_t period = 1; period <= half; ++period) {
    poll(period);
    hash = hash * kBase + (values.low[size - half - period] - leaving * values.low[size - period]);
    if (hash != wanted) continue;
    std::size_t start = size - period;
    for (; start > 0 && values[start - 1] == values[start - 1 + period]; --start) poll(start);
    const std::uint64_t needed = 2 * std::max<std::uint64_t>(start, 1) + 2 * period + most_taken;
    if (needed <= size) return Period{period, start, needed - 1};
    if (start + period + half <= size) break;  // the hash was right, so no other shift will do
  }
  return std::nullopt;
}

Period without_padding(const Period& period, std::uint64_t padding) {
  return {period.period, period.preperiod - std::min(period.preperiod, padding),
          period.checked_to - std::min(period.checked_to, padding)};
}

}  // namespace qipan::game
