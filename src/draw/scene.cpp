#include "draw/scene.hpp"

#include <algorithm>
#include <array>

namespace qipan::draw {
namespace {

// `fill(first, cells)` gives the look of the row that starts at `first`.
template <class Fill>
auto rows_by(const Window& area, Fill fill) {
  return [first = Cell{area.top - 1, area.left}, fill = std::move(fill),
          cells = std::vector<SceneCell>(static_cast<std::size_t>(area.width))]() mutable {
    ++first.row;
    fill(first, cells);
    return std::span<const SceneCell>(cells);
  };
}

// `levels` are the different weights and 0, rising.
SceneCell look_of(std::int64_t weight, const std::vector<std::int64_t>& levels) {
  // Places in the palette, for weights ever further from 0.
  constexpr std::array<std::uint8_t, 5> kWarm{2, 1, 4, 8, 6};
  constexpr std::array<std::uint8_t, 5> kCool{0, 7, 3, 5, 9};
  if (weight == 0) return {0, Ink::Floor, false, true};
  const auto steps = static_cast<std::size_t>(
      std::abs(std::ranges::lower_bound(levels, weight) - std::ranges::lower_bound(levels, 0)));
  const Ink ink{(weight > 0 ? kWarm : kCool).at((steps - 1) % kWarm.size())};
  const auto bits = static_cast<std::uint64_t>(weight);
  return {weight < 0 ? 0 - bits : bits, ink, weight < 0, true};
}

}  // namespace

Scene layout_scene(const NumberGrid& layout, const Window& area, Message title) {
  std::vector<std::uint32_t> used(static_cast<std::size_t>(area.width));
  auto fill = [&layout, width = area.width, used](Cell first, std::span<SceneCell> cells) mutable {
    layout.read({first.row, first.col, 1, width}, used);
    for (std::size_t col = 0; col < used.size(); ++col)
      cells[col].ink = used[col] != 0 ? Ink::Desk : Ink::Floor;
  };
  return {area, std::move(title), 0, rows_by(area, std::move(fill))};
}

Scene proof_scene(const Proof& proof, const Board& board, const Window& area, Message title) {
  std::vector<Cell> marked = proof.cells;
  std::sort(marked.begin(), marked.end());
  std::vector<std::int64_t> levels = proof.weights;
  levels.push_back(0);
  std::ranges::sort(levels);
  levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
  const std::size_t longest =
      std::max(std::to_string(levels.front()).size(), std::to_string(levels.back()).size());
  auto fill = [&proof, &board, marked = std::move(marked), levels = std::move(levels)](
                  Cell cell, std::span<SceneCell> cells) {
    for (SceneCell& shown : cells) {
      shown = {0, empty_ink(board, cell)};
      if (shown.ink == Ink::Floor && std::binary_search(marked.begin(), marked.end(), cell)) {
        shown.ink = Ink::Marked;
      } else if (shown.ink == Ink::Floor && !proof.weights.empty()) {
        const auto place = static_cast<std::size_t>(cell.row * board.cols() + cell.col);
        shown = look_of(proof.weights.at(place), levels);
      }
      ++cell.col;
    }
  };
  return {area, std::move(title), proof.weights.empty() ? 0 : longest,
          rows_by(area, std::move(fill))};
}

}  // namespace qipan::draw
