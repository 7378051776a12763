// A domino joins a dark cell to a light one, so a packing is a matching between the two colours.
// Where no tiling exists, Hall's theorem gives cells of one colour with too few neighbours.
#include <algorithm>
#include <map>
#include <optional>

#include "engines/matching.hpp"
#include "messages/find.hpp"
#include "tile/find/find.hpp"
#include "tile/refute/refute.hpp"

namespace qipan::tiling {
namespace {

class DominoGraph {
 public:
  DominoGraph(const Puzzle& puzzle, const Budget& budget) : puzzle_(puzzle) {
    budget.require_memory(48 * puzzle.box.area());
    puzzle.for_each_form(0, [&](Placement domino) {
      const auto step = static_cast<std::int32_t>(puzzle.form_of(domino).back());
      dominoes_[step] = dominoes_[-step] = domino;
    });
    Meter meter(budget);
    std::vector<BipartiteGraph::Vertex> numbers(puzzle.places);
    puzzle.box.for_each([&](Square at) {
      meter.spend();
      if (!puzzle.has(at)) return;
      std::vector<Place>& side = Numbering::shade_of(at) > 0 ? left_ : right_;
      numbers[puzzle.index_of(at)] = static_cast<BipartiteGraph::Vertex>(side.size());
      side.push_back(puzzle.index_of(at));
    });
    // With the larger side on the left, any shortfall shows there.
    if (left_.size() < right_.size()) left_.swap(right_);
    graph_.right_count = right_.size();
    std::vector<Place> steps;
    steps.reserve(dominoes_.size());
    for (const auto& domino : dominoes_) steps.push_back(static_cast<Place>(domino.first));
    graph_.neighbours.reserve(steps.size() * left_.size());
    for (const Place place : left_) {
      meter.spend();
      for (const Place step : steps) {
        if (puzzle.has(place + step)) graph_.neighbours.push_back(numbers[place + step]);
      }
      graph_.end_left_vertex();
    }
  }

  const BipartiteGraph& graph() const { return graph_; }

  Tiling tiling_of(const Matching& matching, std::uint64_t most) const {
    Tiling tiling;
    tiling.reserve(matching.size);
    for (std::size_t left = 0; left < matching.right_of.size() && tiling.size() < most; ++left) {
      if (matching.right_of[left] == Matching::kNone) continue;
      const Place mate = right_[matching.right_of[left]];
      tiling.push_back(dominoes_.at(static_cast<std::int32_t>(mate - left_[left])));
      tiling.back().first = std::min(mate, left_[left]);
    }
    return tiling;
  }

  Refutation refutation_of(const HallSet& set) const {
    Proof proof{Proof::Kind::Coloring, {}, std::vector<std::int64_t>(puzzle_.box.area())};
    for (std::size_t left = 0; left < left_.size(); ++left) {
      if (!set.left[left]) continue;
      proof.weights[puzzle_.reading_index(puzzle_.square_at(left_[left]))] = 1;
      proof.cells.push_back(puzzle_.cell_at(left_[left]));
    }
    std::uint64_t partners = 0;
    for (std::size_t right = 0; right < right_.size(); ++right) {
      if (!set.right[right]) continue;
      proof.weights[puzzle_.reading_index(puzzle_.square_at(right_[right]))] = -1;
      ++partners;
    }
    Message reason = msg::dominoes_lack_partners(proof.cells.size(), partners);
    return {std::move(proof), std::move(reason)};
  }

 private:
  const Puzzle& puzzle_;
  std::map<std::int32_t, Placement> dominoes_;  // by the step from either cell to the other
  std::vector<Place> left_;
  std::vector<Place> right_;
  BipartiteGraph graph_;
};

std::uint64_t most_dominoes(const Puzzle& puzzle) {
  return std::min<std::uint64_t>(puzzle.kinds.front().most, puzzle.cell_count() / 2);
}

}  // namespace

bool matching_suits(const Puzzle& puzzle) {
  const auto joins_shades = [](const Shape& shape) {
    return shape.squares.size() == 2 &&
           Numbering::shade_of(shape.squares[0]) != Numbering::shade_of(shape.squares[1]);
  };
  return !puzzle.kinds.empty() &&
         std::all_of(puzzle.kinds.begin(), puzzle.kinds.end(), [&](const Kind& kind) {
           return std::ranges::all_of(kind.orientations, joins_shades) &&
                  (puzzle.kinds.size() == 1 ||
                   (kind.least == 0 && kind.most >= puzzle.cell_count() / 2));
         });
}

Finding find_by_matching(const Puzzle& puzzle, const Budget& budget) {
  const std::uint64_t cells = puzzle.cell_count();
  const std::uint64_t least = puzzle.kinds.front().least;
  const std::uint64_t most = most_dominoes(puzzle);
  if (auto area = refute_by_area(cells, puzzle.kinds, puzzle.gaps)) return refuted_if(area);
  const DominoGraph dominoes(puzzle, budget);
  Matching matching;
  find_maximum_matching(dominoes.graph(), matching, budget);
  if (!puzzle.gaps && 2 * matching.size < cells) {
    const HallSet set = hall_set_of(dominoes.graph(), matching, budget);
    return {Finding::Is::Refuted, {}, dominoes.refutation_of(set)};
  }
  if (matching.size < least) {
    return {Finding::Is::Refuted, {}, {{}, msg::too_few_dominoes_fit(matching.size, least)}};
  }
  return {Finding::Is::Found, dominoes.tiling_of(matching, most)};
}

Packing pack_by_matching(const Puzzle& puzzle, const Budget& budget) {
  const std::uint64_t least = puzzle.kinds.front().least;
  const std::uint64_t most = most_dominoes(puzzle);
  std::optional<DominoGraph> dominoes;
  Matching matching;
  Packing packing{within(
      [&] { find_maximum_matching(dominoes.emplace(puzzle, budget).graph(), matching, budget); })};
  if (packing.outcome.status == Status::Solved && matching.size < least) {
    return {{Status::Impossible, msg::too_few_dominoes_fit(matching.size, least)}};
  }
  packing.bound = 2 * most;
  if (!dominoes) return packing;
  if (matching.size >= least) packing.tiling = dominoes->tiling_of(matching, most);
  packing.covered = 2 * packing.tiling.size();
  packing.bound = packing.outcome.status == Status::Solved
                      ? packing.covered
                      : 2 * std::min<std::uint64_t>(most, dominoes->graph().right_count);
  return packing;
}

}  // namespace qipan::tiling
