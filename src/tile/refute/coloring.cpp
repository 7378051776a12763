// Colouring arguments, found by linear programming.
//
// By Farkas' lemma, a puzzle that has no tiling even by fractions of pieces has cell weights under
// which the board outweighs the pieces (Golomb's colourings are of this form). Palettes with few
// colours come first, as their programs are small and their pictures plain. The prices are scaled
// by ever larger factors and rounded, until the inequality holds in exact arithmetic.

#include <algorithm>
#include <cmath>

#include "messages/refute.hpp"
#include "tile/refute/refute.hpp"
#include "tile/refute/relaxation.hpp"

namespace qipan::tiling {
namespace {

using Weights = std::vector<std::int64_t>;  // by colour

// Weights stay exact in a double even when summed over a piece, and the noise is ten times CLP's
// default tolerance.
constexpr std::int64_t kLargestScale = std::int64_t{1} << 38;
constexpr double kRoundingNoise = 1e-6;

std::string text_of(Weight weight) {
  return (weight < 0 ? "-" : "") + to_string(static_cast<Number>(weight < 0 ? -weight : weight));
}

class Scales {
 public:
  Scales(const Puzzle& puzzle, const Relaxation& relaxation, const Budget& budget)
      : puzzle_(puzzle), relaxation_(relaxation), budget_(budget) {}

  /// Needs a palette of period 2, on a board at least 2 x 2.
  std::optional<Refutation> try_chessboard() const {
    Weights weights{1, -1, -1, 1};
    if (relaxation_.total(weights) < 0) weights = {-1, 1, 1, -1};
    std::optional<Refutation> found = try_weights(weights);
    const auto is_even = [&](std::size_t kind) {
      return relaxation_.heaviest(kind, weights).value_or(0) <= 0;
    };
    const auto surplus = static_cast<std::size_t>(relaxation_.total(weights));
    if (!found || surplus == 0) return found;
    for (std::size_t kind = 0; kind < puzzle_.kinds.size(); ++kind) {
      if (!is_even(kind)) return found;
    }
    const std::size_t fewer = (puzzle_.cell_count() - surplus) / 2;
    found->reason = msg::chessboard_uneven(fewer + surplus, fewer);
    return found;
  }

  std::optional<Refutation> try_prices(const std::vector<double>& prices) const {
    Weights weights(relaxation_.cell_counts().size());
    for (std::int64_t scale = 1; scale <= kLargestScale; scale += scale < 24 ? 1 : scale) {
      budget_.poll();
      for (std::size_t color = 0; color < weights.size(); ++color) {
        const double price = std::clamp(prices[color], -1.0, puzzle_.gaps ? 0.0 : 1.0);
        weights[color] = std::llround(price * static_cast<double>(scale));
      }
      lighten(weights);
      if (auto found = try_weights(weights)) return found;
    }
    return std::nullopt;
  }

 private:
  /// Rounding may leave a plentiful piece with a positive weight, which this takes off all cells.
  void lighten(Weights& weights) const {
    std::int64_t excess = 0;
    for (std::size_t index = 0; index < puzzle_.kinds.size(); ++index) {
      const Kind& kind = puzzle_.kinds[index];
      if (kind.is_scarce_in(relaxation_.cells())) continue;
      const std::int64_t heaviest = relaxation_.heaviest(index, weights).value_or(0);
      excess = std::max(excess, (heaviest + kind.size() - 1) / kind.size());
    }
    for (std::int64_t& weight : weights) weight -= excess;
  }

  /// With gaps, no weight is positive, so bare cells add nothing.
  std::optional<Refutation> try_weights(const Weights& weights) const {
    Weight pieces = 0;
    for (std::size_t index = 0; index < puzzle_.kinds.size(); ++index) {
      const Kind& kind = puzzle_.kinds[index];
      const std::int64_t heaviest = relaxation_.heaviest(index, weights).value_or(0);
      if (heaviest > 0 && kind.most == kAnyNumber) return std::nullopt;
      pieces += Weight{heaviest} * (heaviest > 0 ? kind.most : kind.least);
    }
    const Weight board = relaxation_.total(weights);
    if (board <= pieces) return std::nullopt;

    budget_.require_memory(sizeof(std::int64_t) * puzzle_.box.area());
    Refutation found{{Proof::Kind::Coloring, {}, Weights(puzzle_.box.area())}, {}};
    std::int64_t low = 2 * kLargestScale;
    std::int64_t high = -low;
    Meter meter(budget_);
    puzzle_.box.for_each([&](Square at) {
      meter.spend();
      if (!puzzle_.has(at)) return;
      const std::int64_t weight = weights[relaxation_.color_at(at)];
      found.proof.weights[puzzle_.reading_index(at)] = weight;
      low = std::min(low, weight);
      high = std::max(high, weight);
    });
    found.reason = puzzle_.gaps
                       ? msg::pieces_cost_too_much(-low, text_of(-board), text_of(-pieces))
                       : msg::board_outweighs_pieces(low, high, text_of(board), text_of(pieces));
    return found;
  }

  const Puzzle& puzzle_;
  const Relaxation& relaxation_;
  const Budget& budget_;
};

}  // namespace

std::optional<Refutation> refute_by_coloring(const Puzzle& puzzle, Effort effort,
                                             const Budget& budget) {
  if (puzzle.gaps && std::all_of(puzzle.kinds.begin(), puzzle.kinds.end(),
                                 [](const Kind& kind) { return kind.least == 0; })) {
    return std::nullopt;
  }
  for (const Palette palette : palettes_for(puzzle)) {
    const auto relaxation = Relaxation::of(puzzle, palette, effort, budget);
    if (!relaxation) continue;
    const Scales scales(puzzle, *relaxation, budget);
    // The best known colouring needs no program, and so no library.
    if (!puzzle.gaps && palette.period == 2 && palette.margin == 0 &&
        std::min(puzzle.rows, puzzle.cols) >= 2) {
      if (auto found = scales.try_chessboard()) return found;
    }
    const auto misfit = relaxation->program(Relaxation::Goal::LeastMisfit).solve(effort, budget);
    if (!misfit || misfit->cost < kRoundingNoise) continue;
    if (auto found = scales.try_prices(misfit->prices)) return found;
  }
  return std::nullopt;
}

}  // namespace qipan::tiling
