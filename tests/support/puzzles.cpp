#include "support/puzzles.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "board/symmetry.hpp"

namespace qipan::test {
namespace {

void extend(Puzzle& rest, Place place, Tiling& laid, std::vector<std::uint64_t>& used,
            std::vector<Tiling>& found) {
  while (place < rest.open.size() && rest.open[place] == 0) ++place;
  if (place == rest.open.size()) {
    for (std::size_t kind = 0; kind < used.size(); ++kind) {
      if (used[kind] < rest.kinds[kind].least) return;
    }
    found.push_back(laid);
    std::sort(found.back().begin(), found.back().end());
    return;
  }
  if (rest.gaps) extend(rest, place + 1, laid, used, found);
  rest.for_each_placement_from(place, [&](const Placement& placement) {
    if (used[placement.kind] == rest.kinds[placement.kind].most) return;
    const auto flip = [&](Place cell) { rest.open[cell] ^= 1; };
    rest.for_each_cell(placement, flip);
    ++used[placement.kind];
    laid.push_back(placement);
    extend(rest, place + 1, laid, used, found);
    laid.pop_back();
    --used[placement.kind];
    rest.for_each_cell(placement, flip);
  });
}

}  // namespace

Puzzle puzzle_of(const std::string& board, const std::string& pieces, Turns turns, bool gaps,
                 const std::vector<Cell>& missing) {
  StringInput drawing(looks_like_size(board) ? "" : read_file(data_path(board)));
  Board cells = looks_like_size(board) ? parse_board(board) : read_board(drawing);
  for (const Cell cell : missing) cells.remove(cell);
  return Puzzle::of(cells, kinds_of(parse_pieces(pieces, turns), turns), gaps);
}

TileProblem pick_problem(Random& random) {
  constexpr std::array kNames{"domino", "domino", "L3", "L3", "I3", "O4",       "T4",
                              "S4",     "Z4",     "L4", "J4", "P5", "trominoes"};
  constexpr std::array kCopies{":any", ":any", ":any", ":any",  ":1",
                               ":2",   ":0-1", ":1-3", ":1-any"};
  const bool gaps = random.below(5) == 0;
  const std::int64_t longest = gaps ? 4 : 5;
  TileProblem problem{Board(1 + pick(random, longest), 2 + pick(random, longest - 1))};
  for (std::int64_t holes = random.coin() ? 0 : pick(random, 4); holes > 0; --holes) {
    problem.board.remove({pick(random, problem.board.rows()), pick(random, problem.board.cols())});
  }
  std::string list = random.below(4) == 0 ? "monomino:0-2" : "";
  for (std::int64_t kinds = 1 + pick(random, 3); kinds > 0; --kinds) {
    list.append(",")
        .append(kNames.at(random.below(kNames.size())))
        .append(kCopies.at(random.below(kCopies.size())));
  }
  problem.turns = random.coin() ? Turns::Free : static_cast<Turns>(random.below(3));
  problem.pieces = parse_pieces(list, problem.turns);
  problem.gaps = gaps;
  return problem;
}

Puzzle pick_puzzle(Random& random) {
  const TileProblem problem = pick_problem(random);
  return Puzzle::of(problem.board, kinds_of(problem.pieces, problem.turns), problem.gaps);
}

std::vector<Tiling> all_tilings(const Puzzle& puzzle) {
  Puzzle rest = puzzle;
  Tiling laid;
  std::vector<std::uint64_t> used(puzzle.kinds.size());
  std::vector<Tiling> found;
  extend(rest, 0, laid, used, found);
  return found;
}

std::size_t count_classes(const Puzzle& puzzle, const std::vector<Tiling>& tilings) {
  const std::vector<Symmetry> symmetries = Symmetry::all_of(puzzle);
  std::set<Tiling> seen;
  std::size_t classes = 0;
  for (const Tiling& tiling : tilings) {
    if (seen.contains(tiling)) continue;
    ++classes;
    for (const Symmetry& symmetry : symmetries) {
      Tiling image = tiling;
      for (Placement& placement : image) placement = symmetry(placement);
      std::sort(image.begin(), image.end());
      seen.insert(image);
    }
  }
  return classes;
}

testing::AssertionResult is_tiling(const Puzzle& puzzle, const Tiling& tiling) {
  Puzzle rest = puzzle;
  std::vector<std::uint64_t> used(puzzle.kinds.size());
  for (const Placement& placement : tiling) {
    // By squares, so that it does not rest on the offsets that the searches use.
    bool fits = true;
    rest.for_each_square(placement, [&](Square square) {
      fits = fits && rest.has(square);
      if (fits) rest.open[rest.index_of(square)] = 0;
    });
    if (!fits) return testing::AssertionFailure() << "a piece does not fit";
    ++used[placement.kind];
  }
  if (!puzzle.gaps && rest.cell_count() > 0) return testing::AssertionFailure() << "cells are bare";
  for (std::size_t kind = 0; kind < used.size(); ++kind) {
    if (used[kind] < puzzle.kinds[kind].least || used[kind] > puzzle.kinds[kind].most) {
      return testing::AssertionFailure() << used[kind] << " copies of " << puzzle.kinds[kind].name;
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace qipan::test
