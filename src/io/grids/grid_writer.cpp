#include "io/grids/grid_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "board/strips.hpp"
#include "core/parallel.hpp"

namespace qipan::io {
namespace {

// A thread's two slots should fit in its second-level cache.
constexpr std::size_t kSlotBytes = std::size_t{384} << 10;
// More could not feed one output any faster, and would only add memory.
constexpr unsigned kMostThreads = 16;

template <class Value>
struct Slot {
  std::vector<Value> numbers;
  std::string text;
  std::string_view bytes;
};

// The most text that a strip can need.
struct TextSize {
  std::size_t per_place = 0;
  std::size_t per_row = 0;

  std::size_t of(std::size_t places, std::size_t rows) const {
    return places * per_place + rows * per_row + NumberFormatter::kSpill;
  }
};

// A listing writes millions of small grids, each in less time than a pipeline takes to set up.
template <class Value, class Encode>
bool write_if_small(const NumberGrid& grid, const Window& area, TextSize size, Output& output,
                    const Budget& budget, Encode encode) {
  constexpr std::size_t kMostPlaces = 512;
  constexpr std::size_t kMostBytes = 4096;
  if (area.area() > kMostPlaces) return false;
  const auto places = static_cast<std::size_t>(area.area());
  if (size.of(places, static_cast<std::size_t>(area.height)) > kMostBytes) return false;
  budget.poll({0, 1});
  std::array<Value, kMostPlaces> numbers;
  std::array<char, kMostBytes> text;
  grid.read(area, std::span(numbers.data(), places));
  output.write(encode(area, std::span<const Value>(numbers.data(), places), text.data()));
  return true;
}

// `encode(strip, numbers, text)` returns the strip's bytes, and `written(strip)` follows them out.
template <class Value, class Encode, class Written>
void stream(const NumberGrid& grid, const Window& area, TextSize size, Output& output,
            const Budget& budget, Encode encode, Written written) {
  const std::size_t place_bytes =
      sizeof(Value) + size.per_place + size.per_row / static_cast<std::size_t>(area.width);
  const Strips strips(area, static_cast<std::int64_t>(kSlotBytes / place_bytes / 64 * 64));
  const std::size_t text_bytes = size.of(strips.most_places(), strips.most_rows());
  const std::size_t thread_bytes =
      Pipeline::kSlotsPerThread * (strips.most_places() * sizeof(Value) + text_bytes);

  Pipeline pipeline;
  pipeline.jobs = strips.count();
  pipeline.threads = static_cast<unsigned>(
      std::min<std::uint64_t>(std::min(budget.threads(), kMostThreads), pipeline.jobs));
  while (pipeline.threads > 1 && !budget.allows_memory(pipeline.threads * thread_bytes)) {
    --pipeline.threads;
  }
  budget.require_memory(thread_bytes);

  std::vector<Slot<Value>> slots(pipeline.threads * Pipeline::kSlotsPerThread);
  pipeline.produce = [&](std::uint64_t job, std::size_t index) {
    Slot<Value>& slot = slots[index];
    slot.numbers.resize(strips.most_places());
    slot.text.resize(text_bytes);
    const Window strip = strips[job];
    const std::span<Value> numbers(slot.numbers.data(), static_cast<std::size_t>(strip.area()));
    grid.read(strip, numbers);
    slot.bytes = encode(strip, std::span<const Value>(numbers), slot.text.data());
  };
  pipeline.consume = [&](std::uint64_t job, std::size_t index) {
    output.write(slots[index].bytes);
    written(strips[job]);
  };
  run_pipeline(pipeline, budget);
}

char* append(char* out, std::string_view text) { return std::copy(text.begin(), text.end(), out); }

template <class Value>
void write_rows_of(const NumberGrid& grid, const Window& area, Number largest,
                   const RowStyle& style, Output& output, const Budget& budget) {
  const bool is_short = NumberFormatter(style.numbers).is_short(largest);
  const auto encode = [&](const Window& strip, std::span<const Value> numbers, char* text) {
    NumberFormatter formatter(style.numbers);
    const auto width = static_cast<std::size_t>(strip.width);
    char* out = text;
    for (std::int64_t row = strip.top; row < strip.bottom(); ++row) {
      if (strip.left == area.left) {
        out = append(out, row == area.top ? style.first_open : style.open);
      } else {
        *out++ = style.numbers.separator;
      }
      const std::span<const Value> line = numbers.first(width);
      out = is_short ? formatter.print_short(line, out) : formatter.print(line, out);
      --out;  // the last separator
      numbers = numbers.subspan(width);
      if (strip.right() == area.right()) out = append(out, style.close);
    }
    return std::string_view(text, static_cast<std::size_t>(out - text));
  };
  const TextSize size{NumberFormatter(style.numbers).longest(largest),
                      style.first_open.size() + style.open.size() + style.close.size() + 1};
  if (write_if_small<Value>(grid, area, size, output, budget, encode)) return;
  bool row_is_open = false;
  try {
    stream<Value>(grid, area, size, output, budget, encode,
                  [&](const Window& strip) { row_is_open = strip.right() < area.right(); });
  } catch (const Stopped&) {
    if (row_is_open) output.write(style.close);
    throw;
  }
}

template <class Value>
void write_npy_of(const NumberGrid& grid, const Window& area, Output& output,
                  const Budget& budget) {
  // The format wants the data to start on a multiple of 64 bytes; the longest shape fits in 128.
  constexpr std::size_t kHeaderBytes = 128;
  std::string header("\x93NUMPY\x01\x00", 8);
  header += {static_cast<char>(kHeaderBytes - 10), '\0'};
  header += fmt::format("{{'descr': '{}u{}', 'fortran_order': False, 'shape': ({}, {}), }}",
                        std::endian::native == std::endian::little ? '<' : '>', sizeof(Value),
                        area.height, area.width);
  header.resize(kHeaderBytes, ' ');
  header.back() = '\n';
  output.write(header);
  const auto encode = [](const Window&, std::span<const Value> numbers, char*) {
    return std::string_view(reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes());
  };
  stream<Value>(grid, area, {}, output, budget, encode, [](const Window&) {});
}

}  // namespace

void write_rows(const NumberGrid& grid, const Window& area, const RowStyle& style, Output& output,
                const Budget& budget) {
  const Number largest = grid.largest(area);
  if (largest <= UINT32_MAX) {
    write_rows_of<std::uint32_t>(grid, area, largest, style, output, budget);
  } else if (largest <= UINT64_MAX) {
    write_rows_of<std::uint64_t>(grid, area, largest, style, output, budget);
  } else {
    write_rows_of<Number>(grid, area, largest, style, output, budget);
  }
}

void write_marks(const NumberGrid& grid, const Window& area, std::string_view marks, Output& output,
                 const Budget& budget) {
  const auto encode = [&](const Window& strip, std::span<const std::uint32_t> numbers, char* text) {
    char* out = text;
    auto number = numbers.begin();
    for (std::int64_t row = 0; row < strip.height; ++row) {
      for (std::int64_t col = 0; col < strip.width; ++col) *out++ = marks[*number++];
      if (strip.right() == area.right()) *out++ = '\n';
    }
    return std::string_view(text, static_cast<std::size_t>(out - text));
  };
  stream<std::uint32_t>(grid, area, {1, 1}, output, budget, encode, [](const Window&) {});
}

void write_npy(const NumberGrid& grid, const Window& area, Output& output, const Budget& budget) {
  if (grid.largest(area) <= UINT32_MAX) {
    write_npy_of<std::uint32_t>(grid, area, output, budget);
  } else {
    write_npy_of<std::uint64_t>(grid, area, output, budget);
  }
}

}  // namespace qipan::io
