// What to try when there is no tiling.

#include <algorithm>

#include "messages/common.hpp"
#include "messages/methods.hpp"
#include "messages/tile.hpp"
#include "tile/choose_finder.hpp"
#include "tile/rectangle/rectangle.hpp"
#include "tile/task.hpp"

namespace qipan::tiling {
namespace {

bool is_solved_with(TileProblem problem, Turns turns, bool gaps, const Budget& budget) {
  // Rough choices, which keep the three tries of a hint to about a second in all.
  constexpr Effort kEffort = 200'000;
  constexpr Number kMostPlaces = 1 << 16;
  problem.turns = turns;
  problem.gaps = gaps;
  const Task task(problem);
  if (task.refute_at_once()) return false;
  if (!task.gaps && task.is_tromino_rectangle()) return true;
  return problem.board.bounds().area() <= kMostPlaces &&
         race_finders(task.puzzle(), problem.seed, kEffort, budget).finding.is ==
             Finding::Is::Found;
}

Message relaxations(const Task& task, const Budget& budget) {
  const TileProblem& problem = task.problem;
  Message turns;
  if (problem.turns == Turns::Fixed &&
      is_solved_with(problem, Turns::OneSided, task.gaps, budget)) {
    turns = msg::rotations_help();
  } else if (problem.turns != Turns::Free &&
             is_solved_with(problem, Turns::Free, task.gaps, budget)) {
    turns = msg::reflections_help();
  }
  if (task.gaps) return turns;
  const bool any_required = std::any_of(task.kinds.begin(), task.kinds.end(),
                                        [](const Kind& kind) { return kind.least > 0; });
  if (!any_required) return turns.empty() ? msg::try_pack() : turns;
  if (!is_solved_with(problem, problem.turns, true, budget)) return turns;
  return turns.empty() ? msg::gaps_help() : msg::with_advice(turns, msg::gaps_help());
}

// A cell whose removal would let L-trominoes cover a whole rectangle.
std::optional<Cell> cell_to_remove(const Task& task) {
  const Board& board = task.problem.board;
  if (!task.is_tromino_rectangle() || !board.gaps().empty() || board.cell_count() % 3 != 1) {
    return std::nullopt;
  }
  for (const Cell cell : {Cell{(board.rows() - 1) / 2, (board.cols() - 1) / 2}, Cell{0, 0}}) {
    if (!rectangle_exception(board.rows(), board.cols(), cell)) return cell;
  }
  return std::nullopt;
}

}  // namespace

Message hint_for(const Task& task, const Budget& budget) {
  if (const std::optional<Cell> cell = cell_to_remove(task)) return msg::try_missing(*cell);
  Limits unlogged = budget.remaining();
  unlogged.on_log = {};
  Message hint;
  within([&] { hint = relaxations(task, Budget(unlogged)); });
  return hint;
}

}  // namespace qipan::tiling
