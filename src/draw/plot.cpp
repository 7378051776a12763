#include "draw/plot.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "draw/raster.hpp"

namespace qipan::draw {
namespace {

constexpr int kWidth = 1120;
constexpr int kHeight = 580;
constexpr int kLeft = 70;  // Of the vertical axis.
constexpr int kRight = 1050;
constexpr int kTop = 40;
constexpr int kBottom = 540;  // Of the horizontal axis.
constexpr int kTickLength = 5;
constexpr int kDigitHeight = 11;
constexpr Rgb kGrid = 0xE6E9ED;
constexpr std::array<Rgb, 5> kShades{0xA9CBEE, 0x7AAEE0, 0x4C8FD1, 0x2A68AB, 0x143F73};
constexpr int kInset = 10;  // keeps marks off the axes

struct Mark {
  int x;
  int y;
  int width;
  int height;
  std::size_t shade;
};
struct Tick {
  int place;
  std::uint64_t number;
};

struct Plot {
  std::vector<Tick> row_ticks;
  std::vector<Tick> value_ticks;
  std::vector<Mark> marks{};
};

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
  std::vector<Tick> ticks(std::uint64_t most, int origin, int direction) const {
    std::uint64_t step = 1;
    for (int i = 0; (count - 1) / step > most; ++i) step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    std::vector<Tick> ticks;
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
  std::size_t shade = kShades.size() - 1;
  for (part *= 16; shade > 0 && part < whole; part *= 4) --shade;
  return shade;
}

Plot plot_of(const ValuesResult& values, const Budget& budget) {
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
  const Scale across(values.count, kRight - kLeft - 2 * kInset, 2);
  const Scale up(std::uint64_t{largest} + 1, kBottom - kTop - 2 * kInset, 1);
  Plot plot{across.ticks(values.count > 1'000'000'000 ? 5 : 10, kLeft + kInset, 1),
            up.ticks(10, kBottom - kInset, -1)};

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
      plot.marks.push_back({kLeft + kInset + across.middle(column) - width / 2,
                            kBottom - kInset - up.middle(bin) - height / 2, width, height,
                            shade_of(hits[bin], end - first)});
    }
  }
  std::ranges::stable_sort(plot.marks, {}, &Mark::shade);
  return plot;
}

// The grid, over it the axes with their ticks, and the marks.
template <class Fill>
void draw_shapes(const Plot& plot, Fill fill) {
  for (const Tick& tick : plot.row_ticks) {
    fill(tick.place, kTop, 1, kBottom - kTop, kGrid);
    fill(tick.place, kBottom, 1, kTickLength, kOutline);
  }
  for (const Tick& tick : plot.value_ticks) {
    fill(kLeft, tick.place, kRight - kLeft, 1, kGrid);
    fill(kLeft - kTickLength, tick.place, kTickLength, 1, kOutline);
  }
  fill(kLeft, kTop, 1, kBottom - kTop, kOutline);
  fill(kLeft, kBottom, kRight - kLeft, 1, kOutline);
  for (const Mark& mark : plot.marks) {
    fill(mark.x, mark.y, mark.width, mark.height, kShades.at(mark.shade));
  }
}

template <class Write>
void draw_labels(const Plot& plot, std::string_view title, Write write) {
  constexpr int kLabelGap = 4;
  constexpr int kTitleBaseline = kTop - 14;
  write(title, (kLeft + kRight) / 2, 1, kTitleBaseline);
  write("G(n)", kLeft, 1, kTitleBaseline + kLabelGap);
  write("n", kRight + 2 * kLabelGap, 0, kBottom + kLabelGap);
  for (const Tick& tick : plot.row_ticks) {
    write(std::to_string(tick.number), tick.place, 1,
          kBottom + kTickLength + kLabelGap + kDigitHeight);
  }
  for (const Tick& tick : plot.value_ticks) {
    write(std::to_string(tick.number), kLeft - kTickLength - kLabelGap, 2,
          tick.place + kDigitHeight / 2 + 1);
  }
}

void write_svg(const Plot& plot, const std::string& title, Output& output) {
  constexpr std::array<std::string_view, 3> kAnchors{"start", "middle", "end"};
  // A title is made of our own words and digits, and so needs no escapes.
  std::string text = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} "
      "{1}\" role=\"img\" font-family=\"sans-serif\" font-size=\"14\" fill=\"#{2:06x}\">\n"
      "<title>{3}</title>\n<path fill=\"#fff\" d=\"M0 0h{0}v{1}H0z",
      kWidth, kHeight, kOutline, title);
  Rgb current = 0xFFFFFF;
  const auto fill = [&](int x, int y, int width, int height, Rgb color) {
    if (std::exchange(current, color) != color) {
      text += fmt::format("\"/>\n<path fill=\"#{:06x}\" d=\"", color);
    }
    text += fmt::format("M{} {}h{}v{}h-{}z", x, y, width, height, width);
  };
  draw_shapes(plot, fill);
  text += "\"/>\n";
  draw_labels(plot, title, [&](std::string_view label, int x, int halves, int baseline) {
    text += fmt::format("<text x=\"{}\" y=\"{}\" text-anchor=\"{}\">{}</text>\n", x, baseline,
                        kAnchors.at(static_cast<std::size_t>(halves)), label);
  });
  output.write(text + "</svg>\n");
}

void write_png(const Plot& plot, const std::string& code, const std::string& title,
               Output& output) {
  std::vector<Paint> paints{paint_of(Ink::Paper), {kOutline}, {kGrid}};
  for (const Rgb shade : kShades) paints.push_back({shade});
  Raster raster(output, kWidth, kHeight, paints, title);
  raster.start_band(kHeight, 0);
  draw_shapes(plot, [&](int x, int y, int width, int height, Rgb color) {
    const auto paint = std::ranges::find(paints, color, &Paint::fill);
    raster.fill(x, y, width, height, Raster::pixel_of(paint - paints.begin()));
  });
  Font font(kDigitHeight);
  draw_labels(plot, code, [&](std::string_view label, int x, int halves, int baseline) {
    raster.write(label, font, x, halves, baseline - kDigitHeight, 0);
  });
  raster.finish();
}

}  // namespace

void paint_plot(const ValuesResult& values, Format format, const std::string& title, Output& output,
                const Budget& budget) {
  const Plot plot = plot_of(values, budget);
  if (format == Format::Svg) return write_svg(plot, title, output);
  write_png(plot, to_string(values.game), title, output);
}

}  // namespace qipan::draw
