// Covers the first bare cell in each way in turn. What can follow depends only on that cell and
// the next `cols` + 1, so each dead end is entered once: at most rows * cols * 2^(cols + 1) steps.

#include <array>
#include <stdexcept>

#include "tile/rectangle/patch.hpp"

namespace qipan::tiling {
namespace {

// The other two cells of each L, from its first in reading order.
constexpr std::array<std::array<Cell, 2>, 4> kArms{
    {{{{0, 1}, {1, 0}}}, {{{0, 1}, {1, 1}}}, {{{1, 0}, {1, 1}}}, {{{1, -1}, {1, 0}}}}};

class SmallSearch {
 public:
  SmallSearch(const Window& bounds, std::optional<Cell> missing)
      : bounds_(bounds),
        missing_(missing),
        numbers_(static_cast<std::size_t>(bounds.area())),
        entered_(numbers_.size() << (bounds.width + 2)) {}

  std::vector<std::uint32_t> solve() && {
    if (!extend(0, 0, 1)) throw std::logic_error("the rectangle has no cover");
    return std::move(numbers_);
  }

 private:
  std::size_t place_of(Cell cell) const {
    return static_cast<std::size_t>(cell.row * bounds_.width + cell.col);
  }
  bool is_bare(Cell cell) const {
    return bounds_.contains(cell) && missing_ != cell && numbers_[place_of(cell)] == 0;
  }

  // Bit i of `ahead` says that a piece lies on `place` + i.
  bool extend(std::size_t place, std::size_t ahead, std::uint32_t number) {
    if (place == numbers_.size()) return true;
    const auto index = static_cast<std::int64_t>(place);
    const Cell first{index / bounds_.width, index % bounds_.width};
    if (!is_bare(first)) return extend(place + 1, ahead >> 1, number);
    const std::size_t state = place << (bounds_.width + 2) | ahead;
    if (entered_[state]) return false;
    entered_[state] = true;

    for (const std::array<Cell, 2>& arms : kArms) {
      const Cell second{first.row + arms[0].row, first.col + arms[0].col};
      const Cell third{first.row + arms[1].row, first.col + arms[1].col};
      if (!is_bare(second) || !is_bare(third)) continue;
      std::size_t covered = ahead;
      for (const Cell cell : {first, second, third}) {
        numbers_[place_of(cell)] = number;
        covered |= std::size_t{1} << (place_of(cell) - place);
      }
      if (extend(place + 1, covered >> 1, number + 1)) return true;
      for (const Cell cell : {first, second, third}) numbers_[place_of(cell)] = 0;
    }
    return false;
  }

  Window bounds_;
  std::optional<Cell> missing_;
  std::vector<std::uint32_t> numbers_;
  std::vector<bool> entered_;
};

}  // namespace

std::vector<std::uint32_t> small_cover(std::int64_t rows, std::int64_t cols,
                                       std::optional<Cell> missing) {
  return SmallSearch({0, 0, rows, cols}, missing).solve();
}

}  // namespace qipan::tiling
