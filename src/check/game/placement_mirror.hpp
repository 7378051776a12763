// The referee's own test of the mirror strategy in a placement game.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "board/puzzle.hpp"
#include "core/budget.hpp"

namespace qipan::check {

// Whether the image of each piece is in stock whenever the piece has just been played.
inline bool stock_answers(const std::vector<Kind>& kinds, int turn) {
  return std::ranges::all_of(kinds, [&](const Kind& kind) {
    const Shape image = kind.orientations.front().turned(turn);
    const auto twin = std::ranges::find_if(kinds, [&](const Kind& other) {
      return std::ranges::count(other.orientations, image) > 0;
    });
    if (kind.most == 0) return true;
    return twin != kinds.end() && twin->most == kind.most &&
           (kind.most == kAnyNumber || kind.most % 2 == 0 || &*twin != &kind);
  });
}

inline bool turn_answers(const Puzzle& position, const std::vector<Square>& cells, int turn,
                         Budget& budget) {
  if (cells.empty()) return true;
  const Box box = position.cell_box();
  const auto image_of = [&](Square at) {
    return box.first + turned(at - box.first, turn, box.rows(), box.cols());
  };
  if (!std::ranges::all_of(cells, [&](Square at) { return position.has(image_of(at)); }) ||
      !stock_answers(position.kinds, turn)) {
    return false;
  }
  bool answers = true;
  std::vector<Square> squares;
  position.for_each_placement([&](const Placement& placement) {
    budget.tick();
    if (!answers || position.kinds[placement.kind].most == 0) return;
    squares.clear();
    position.for_each_square(placement, [&](Square at) { squares.push_back(at); });
    answers = std::ranges::none_of(
        squares, [&](Square at) { return std::ranges::binary_search(squares, image_of(at)); });
  });
  return answers;
}

enum class Mirror { HalfTurn, Reflection };

/// Whether, after `move` if there is one, such a symmetry of the free cells answers every move with
/// another.
inline bool mirror_answers(const Puzzle& start, const std::optional<Placement>& move, Mirror mirror,
                           Budget& budget) {
  constexpr int kHalfTurn = 3;
  Puzzle rest = start;
  const std::size_t room = start.cell_count();
  for (Kind& kind : rest.kinds) {
    if (kind.most >= room / static_cast<std::size_t>(kind.size())) kind.most = kAnyNumber;
  }
  if (move) {
    start.for_each_square(*move, [&](Square at) { rest.open[rest.index_of(at)] = 0; });
    if (std::uint64_t& left = rest.kinds[move->kind].most; left != kAnyNumber) --left;
  }
  std::vector<Square> cells;
  rest.box.for_each([&](Square at) {
    if (rest.has(at)) cells.push_back(at);
  });
  for (int turn = 0; turn < kTurnCount; ++turn) {
    const bool is_asked = mirror == Mirror::HalfTurn ? turn == kHalfTurn : is_reflection(turn);
    if (is_asked && turn_answers(rest, cells, turn, budget)) return true;
  }
  return false;
}

}  // namespace qipan::check
