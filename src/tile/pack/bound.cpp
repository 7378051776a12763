// Weak duality, in integers.
//
// Give each cell a cost that is not negative. A piece's cells number its cost plus its profit, so a
// packing covers at most the cost of the whole board plus the best profits of the allowed copies.
// That holds for any costs: the program only proposes good ones, and its rounding does no harm.

#include <algorithm>
#include <cmath>

#include "tile/pack/packer.hpp"

namespace qipan::tiling {

std::optional<std::uint64_t> bound_by_coloring(const Puzzle& puzzle, Palette palette,
                                               Effort& effort, const Budget& budget) {
  // A piece's 64 costs then fit in 58 bits, and rounding 2^24 cells loses far less than one.
  constexpr std::int64_t kScale = std::int64_t{1} << 36;
  constexpr double kHighestCost = 1 << 16;
  const auto relaxation = Relaxation::of(puzzle, palette, effort, budget);
  if (!relaxation) return std::nullopt;
  const auto optimum = relaxation->program(Relaxation::Goal::MostCovered).solve(effort, budget);
  if (!optimum) return std::nullopt;

  std::vector<std::int64_t> weights(relaxation->cell_counts().size());  // minus the costs
  for (std::size_t color = 0; color < weights.size(); ++color) {
    const double price = std::clamp(optimum->prices[color], -kHighestCost, 0.0);
    weights[color] = std::min<std::int64_t>(0, std::llround(price * kScale));
  }
  const std::uint64_t cells = puzzle.cell_count();
  Weight scaled = -relaxation->total(weights);
  for (std::size_t index = 0; index < puzzle.kinds.size(); ++index) {
    const Kind& kind = puzzle.kinds[index];
    const auto heaviest = relaxation->heaviest(index, weights);
    if (!heaviest) continue;
    const Weight profit = kScale * kind.size() + *heaviest;
    scaled += profit * std::min(kind.room_in(cells), profit > 0 ? kind.most : kind.least);
  }
  return static_cast<std::uint64_t>(std::clamp<Weight>(scaled / kScale, 0, cells));
}

}  // namespace qipan::tiling
