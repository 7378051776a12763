#include "tile/held_cover.hpp"

#include <algorithm>

#include "board/number_grid.hpp"

namespace qipan::tiling {
namespace {

class HeldCover final : public NumberGridOf<HeldCover> {
 public:
  HeldCover(std::vector<std::uint32_t> numbers, std::int64_t cols)
      : numbers_(std::move(numbers)), cols_(cols) {}

  Number largest(const Window& part) const override {
    std::uint32_t most = 0;
    for (std::int64_t row = part.top; row < part.bottom(); ++row) {
      const auto first = numbers_.begin() + row * cols_ + part.left;
      most = std::max(most, *std::max_element(first, first + part.width));
    }
    return most;
  }

  template <class Value>
  void read_as(const Window& part, std::span<Value> numbers) const {
    auto out = numbers.begin();
    for (std::int64_t row = part.top; row < part.bottom(); ++row) {
      out = std::copy_n(numbers_.begin() + row * cols_ + part.left, part.width, out);
    }
  }

 private:
  std::vector<std::uint32_t> numbers_;
  std::int64_t cols_;
};

}  // namespace

std::shared_ptr<const NumberGrid> held_numbers(std::vector<std::uint32_t> numbers,
                                               std::int64_t cols) {
  return std::make_shared<HeldCover>(std::move(numbers), cols);
}

void hold(const Puzzle& puzzle, const Tiling& tiling, TileResult& result) {
  std::vector<std::uint32_t> numbers(puzzle.open.size());
  std::uint32_t laid = 0;
  for (const Placement& placement : tiling) {
    ++laid;
    if (placement.kind >= result.kind_names.size()) continue;
    puzzle.for_each_square(placement, [&](Square at) { numbers[puzzle.index_of(at)] = laid; });
  }

  std::vector<std::uint32_t> number_of(tiling.size());
  std::uint32_t pieces = 0;
  result.kinds.clear();
  result.covered = 0;
  for (std::uint32_t& place : numbers) {
    if (place == 0) continue;
    std::uint32_t& number = number_of[place - 1];
    if (number == 0) {
      number = ++pieces;
      if (result.kind_names.size() > 1) result.kinds.push_back(tiling[place - 1].kind);
    }
    place = number;
    ++result.covered;
  }
  result.piece_count = pieces;
  result.numbers = held_numbers(std::move(numbers), puzzle.cols);
}

}  // namespace qipan::tiling
