#include "tile/held_cover.hpp"

#include <algorithm>

#include "board/number_grid.hpp"

namespace qipan::tiling {

class HeldCover final : public NumberGridOf<HeldCover> {
 public:
  HeldCover(std::vector<std::uint32_t> numbers, std::int64_t cols)
      : numbers_(std::move(numbers)), cols_(cols) {}

  std::span<std::uint32_t> places() { return numbers_; }

  Number largest(const Window& part) const override {
    std::uint32_t most = 0;
    for_each_run(part, [&](std::span<const std::uint32_t> run) {
      for (const std::uint32_t number : run) most = std::max(most, number);
    });
    return most;
  }

  template <class Value>
  void read_as(const Window& part, std::span<Value> numbers) const {
    auto out = numbers.begin();
    for_each_run(part, [&](std::span<const std::uint32_t> run) {
      out = std::copy(run.begin(), run.end(), out);
    });
  }

 private:
  template <class Visit>
  void for_each_run(const Window& part, Visit visit) const {
    const std::int64_t rows_at_once = part.width == cols_ ? part.height : 1;
    for (std::int64_t row = part.top; row < part.bottom(); row += rows_at_once) {
      visit({numbers_.data() + row * cols_ + part.left,
             static_cast<std::size_t>(rows_at_once * part.width)});
    }
  }

  std::vector<std::uint32_t> numbers_;
  std::int64_t cols_;
};

std::shared_ptr<const NumberGrid> held_numbers(std::vector<std::uint32_t> numbers,
                                               std::int64_t cols) {
  return std::make_shared<HeldCover>(std::move(numbers), cols);
}

void hold(const Puzzle& puzzle, const Tiling& tiling, TileResult& result) {
  result = std::move(Slate(puzzle, std::move(result)).hold(tiling));
}

TileResult& Slate::hold(const Tiling& tiling) {
  if (!cover_) {
    result_.numbers = cover_ =
        std::make_shared<HeldCover>(std::vector<std::uint32_t>(puzzle_.box.area()), puzzle_.cols);
  }
  const std::span<std::uint32_t> places = cover_->places();
  std::fill(places.begin(), places.end(), 0);
  const std::size_t named = result_.kind_names.size();
  std::uint32_t laid = 0;
  std::size_t covered = 0;
  for (const Placement& placement : tiling) {
    ++laid;
    if (placement.kind >= named) continue;
    puzzle_.for_each_square(placement,
                            [&](Square at) { places[puzzle_.reading_index(at)] = laid; });
    covered += puzzle_.shape_of(placement).squares.size();
  }

  // Without branches, since nothing predicts where a new piece starts. Entry 0 is for no piece.
  constexpr std::uint32_t kUnseen = ~std::uint32_t{0};
  number_of_.assign(tiling.size() + 1, kUnseen);
  number_of_[0] = 0;
  std::uint32_t pieces = 0;
  for (std::uint32_t& place : places) {
    std::uint32_t& number = number_of_[place];
    pieces += number == kUnseen ? 1 : 0;
    place = number = std::min(number, pieces);
  }

  result_.kinds.resize(named > 1 ? pieces : 0);
  for (std::size_t i = 0; named > 1 && i < tiling.size(); ++i) {
    if (tiling[i].kind < named) result_.kinds[number_of_[i + 1] - 1] = tiling[i].kind;
  }
  result_.covered = covered;
  result_.piece_count = pieces;
  return result_;
}

}  // namespace qipan::tiling
