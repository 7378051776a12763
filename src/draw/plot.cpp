#include "draw/plot.hpp"

#include <algorithm>

namespace qipan::draw {
namespace {

constexpr int kInset = 10;  // keeps marks off the axes
constexpr int kAcross = Plot::kRight - Plot::kLeft - 2 * kInset;
constexpr int kUp = Plot::kBottom - Plot::kTop - 2 * kInset;

// The numbers below `count` lie in `bins` equal bins along `pixels`.
struct Scale {
  Scale(std::uint64_t numbers, int length, int finest)
      : count(std::max<std::uint64_t>(numbers, 1)),
        bins(std::min(count, static_cast<std::uint64_t>(length / finest))),
        pixels(static_cast<std::uint64_t>(length)) {}

  std::uint64_t bin_of(std::uint64_t number) const { return number * bins / count; }
  std::uint64_t first_of(std::uint64_t bin) const { return (bin * count + bins - 1) / bins; }
  int edge(std::uint64_t bin) const { return static_cast<int>(bin * pixels / bins); }
  int middle(std::uint64_t bin) const { return (edge(bin) + edge(bin + 1)) / 2; }

  // At most about `most` round numbers.
  std::vector<Plot::Tick> ticks(std::uint64_t most, int origin, int direction) const {
    std::uint64_t step = 1;
    for (int i = 0; (count - 1) / step > most; ++i) step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    std::vector<Plot::Tick> ticks;
    for (std::uint64_t number = 0; number < count; number += step) {
      ticks.push_back({origin + direction * middle(bin_of(number)), number});
    }
    return ticks;
  }

  std::uint64_t count;
  std::uint64_t bins;
  std::uint64_t pixels;
};

// Each shade is for a share four times as large as the one before.
std::size_t shade_of(std::uint64_t part, std::uint64_t whole) {
  std::size_t shade = Plot::kShades.size() - 1;
  for (part *= 16; shade > 0 && part < whole; part *= 4) --shade;
  return shade;
}

}  // namespace

Plot::Plot(const ValuesResult& values, const Budget& budget) {
  constexpr int kLargestMark = 7;
  constexpr std::uint64_t kRowsBetweenPolls = 1 << 20;
  const auto value_at = [&](std::uint64_t row) {
    if (row % kRowsBetweenPolls == 0) budget.poll();
    return values[row];
  };
  Nimber largest = 0;
  for (std::uint64_t row = 0; row < values.count && row < values.low_bits.size(); ++row) {
    largest = std::max(largest, value_at(row));
  }
  const Scale across(values.count, kAcross, 2);
  const Scale up(std::uint64_t{largest} + 1, kUp, 1);
  row_ticks = across.ticks(values.count > 1'000'000'000 ? 5 : 10, kLeft + kInset, 1);
  value_ticks = up.ticks(10, kBottom - kInset, -1);

  const int side = std::clamp(across.edge(1) - 1, 3, kLargestMark);
  const int width = across.bins < across.count ? 2 : side;
  for (std::uint64_t column = 0; column < across.bins; ++column) {
    budget.poll();
    const std::uint64_t first = across.first_of(column);
    std::uint64_t end = std::min(across.first_of(column + 1), values.count);
    if (values.period) {  // one period shows all that more would
      end = std::min(end, std::max(first, values.period->preperiod) + values.period->period);
    }
    std::vector<std::uint64_t> hits(static_cast<std::size_t>(up.bins));
    for (std::uint64_t row = first; row < end; ++row) {
      ++hits[static_cast<std::size_t>(up.bin_of(value_at(row)))];
    }
    for (std::size_t bin = 0; bin < hits.size(); ++bin) {
      if (hits[bin] == 0) continue;
      const int height = std::clamp(up.edge(bin + 1) - up.edge(bin), 2, side);
      marks.push_back({kLeft + kInset + across.middle(column) - width / 2,
                       kBottom - kInset - up.middle(bin) - height / 2, width, height,
                       shade_of(hits[bin], end - first)});
    }
  }
  std::stable_sort(marks.begin(), marks.end(),
                   [](const Mark& a, const Mark& b) { return a.shade < b.shade; });
}

}  // namespace qipan::draw
