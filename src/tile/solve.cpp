// One tiling, or the best packing.

#include <bit>

#include "board/method_names.hpp"
#include "messages/methods.hpp"
#include "tile/choose_finder.hpp"
#include "tile/find/find.hpp"
#include "tile/frontier/frontier.hpp"
#include "tile/held_cover.hpp"
#include "tile/pack/pack.hpp"
#include "tile/quadrant_cover.hpp"
#include "tile/rectangle/rectangle.hpp"
#include "tile/task.hpp"

namespace qipan {
namespace tiling {
namespace {

bool can_construct(const Task& task) {
  const Board& board = task.problem.board;
  return task.is_tromino_rectangle() && board.cell_count() % 3 == 0 &&
         !rectangle_exception(board.rows(), board.cols(), task.missing_cell());
}

bool is_recursive(const Task& task) {
  const Board& board = task.problem.board;
  return task.missing_cell() && board.rows() == board.cols() &&
         std::has_single_bit(static_cast<std::uint64_t>(board.rows()));
}

void construct(const Task& task, const Budget& budget, TileResult& result) {
  const Board& board = task.problem.board;
  const std::optional<Cell> missing = task.missing_cell();
  if (missing && is_recursive(task)) {
    result.method = announce(Method::Construct, msg::by_recursion(), budget);
    result.numbers = std::make_shared<QuadrantCover>(
        std::countr_zero(static_cast<std::uint64_t>(board.rows())), *missing, task.problem.order);
  } else {
    result.method = announce(Method::Construct, msg::by_blocks(), budget);
    result.numbers = cover_rectangle(board.rows(), board.cols(), missing);
  }
  result.covered = board.cell_count();
  result.piece_count = result.covered / 3;
  if (task.problem.pack) result.bound = result.covered;
}

using OnBetter = std::function<void(const TileResult&)>;

void hold_packing(const Puzzle& puzzle, const Packing& packing, TileResult& result) {
  static_cast<Outcome&>(result) = packing.outcome;
  result.bound = packing.bound;
  if (result.status == Status::Solved || !packing.tiling.empty())
    hold(puzzle, packing.tiling, result);
}

Packing pack_by(const Task& task, const Puzzle& puzzle, const Budget& budget,
                const OnBetter& on_better, Method& method) {
  task.require_method({Method::Matching, Method::Frontier});
  if (task.problem.method == Method::Auto) {
    PackListener listener{
        [&](Method next) { budget.log(msg::method_tried(name_of(method = next))); }};
    if (on_better) {
      listener.on_better = [&](const Packing& packing) {
        TileResult so_far = task.blank_result();
        so_far.method = method;
        hold_packing(puzzle, packing, so_far);
        on_better(so_far);
      };
    }
    return pack(puzzle, task.problem.seed, budget, listener);
  }
  method = announce(task.problem.method, msg::as_asked(), budget);
  if (method == Method::Matching) {
    if (!matching_suits(puzzle)) throw Error(msg::matching_needs());
    return pack_by_matching(puzzle, budget);
  }
  return pack_by_frontier(puzzle, 0, kAnyEffort, budget).value();
}

void find_packing(const Task& task, const Budget& budget, const OnBetter& on_better,
                  TileResult& result) {
  const Puzzle puzzle = task.puzzle();
  const Packing packing = pack_by(task, puzzle, budget, on_better, result.method);
  if (packing.outcome.status == Status::Impossible) {
    task.refuse({{}, packing.outcome.reason}, budget, result);
  } else {
    hold_packing(puzzle, packing, result);
  }
}

void find_one(const Task& task, const Budget& budget, TileResult& result) {
  const Puzzle puzzle = task.puzzle();
  Chosen chosen = find_tiling(puzzle, task.problem.method, task.problem.seed, budget);
  result.method = chosen.method;
  if (chosen.finding.is == Finding::Is::Found) {
    hold(puzzle, chosen.finding.tiling, result);
  } else {
    task.refuse(std::move(chosen.finding.refutation), budget, result);
  }
}

void solve(const Task& task, const Budget& budget, const OnBetter& on_better, TileResult& result) {
  const TileProblem& problem = task.problem;
  if (std::optional<Refutation> refutation = task.refute_at_once()) {
    announce(Method::Auto, {}, budget);
    task.refuse(std::move(*refutation), budget, result);
    return;
  }
  const bool is_asked = problem.method == Method::Construct;
  const bool constructs = (is_asked || problem.method == Method::Auto) && can_construct(task);
  if (is_asked && !constructs) throw Error(msg::construct_needs());
  if (problem.order != kClassicOrder && !(constructs && is_recursive(task))) {
    throw Error(msg::order_needs_recursion());
  }
  if (constructs) {
    construct(task, budget, result);
  } else if (problem.pack) {
    find_packing(task, budget, on_better, result);
  } else {
    find_one(task, budget, result);
  }
}

}  // namespace
}  // namespace tiling

TileResult tile(const TileProblem& problem, const Limits& limits,
                const std::function<void(const TileResult&)>& on_better) {
  const tiling::Task task(problem);
  TileResult result = task.blank_result();
  keep_stop(result, [&] { tiling::solve(task, Budget(limits), on_better, result); });
  return result;
}

}  // namespace qipan
