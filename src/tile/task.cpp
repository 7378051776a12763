#include "tile/task.hpp"

#include <algorithm>

#include "board/method_names.hpp"
#include "core/digest.hpp"
#include "messages/count.hpp"
#include "messages/methods.hpp"
#include "messages/tile.hpp"
#include "tile/rectangle/rectangle.hpp"
#include "tile/refute/refute.hpp"

namespace qipan::tiling {

Task::Task(const TileProblem& given)
    : problem(given),
      kinds((given.pack ? kinds_to_pack : kinds_of)(given.pieces, given.turns)),
      gaps(given.gaps || given.pack) {
  if (problem.window) problem.board.require_inside(*problem.window);
  if (!std::is_permutation(problem.order.begin(), problem.order.end(), kClassicOrder.begin())) {
    throw Error(msg::repeated_quadrant());
  }
  if (problem.shard.index == 0 || problem.shard.index > problem.shard.count) {
    throw Error(msg::bad_shard(problem.shard.index, problem.shard.count));
  }
}

void Task::require_method(std::initializer_list<Method> offered) const {
  std::string names(name_of(Method::Auto));
  for (const Method method : offered) {
    if (method == problem.method) return;
    names.append(", ").append(name_of(method));
  }
  if (problem.method != Method::Auto)
    throw Error(msg::method_cannot(name_of(problem.method), names));
}

std::optional<Cell> Task::missing_cell() const {
  const Board& board = problem.board;
  if (board.cell_count() + 1 != board.bounds().area()) return std::nullopt;
  return Cell{board.gaps().front().row, board.gaps().front().left};
}

bool Task::is_tromino_rectangle() const {
  const Kind& kind = kinds.front();
  const Number needed = problem.board.cell_count() / 3;
  // Only the L has four orientations of three cells.
  return kinds.size() == 1 && kind.size() == 3 && kind.orientations.size() == 4 &&
         kind.least <= needed && (kind.most == kAnyNumber || kind.most >= needed) &&
         (problem.board.gaps().empty() || missing_cell());
}

std::optional<Refutation> Task::refute_at_once() const {
  const Board& board = problem.board;
  if (auto by_area = refute_by_area(board.cell_count(), kinds, gaps)) return by_area;
  if (gaps || !is_tromino_rectangle()) return std::nullopt;
  const std::optional<Message> rule =
      rectangle_exception(board.rows(), board.cols(), missing_cell());
  if (!rule) return std::nullopt;
  return Refutation{{Proof::Kind::Theorem}, *rule};
}

Puzzle Task::puzzle() const { return Puzzle::of(problem.board, kinds, gaps); }

std::string Task::fingerprint() const {
  Digest digest;
  const auto add = [&](auto... numbers) { (digest.add(static_cast<std::uint64_t>(numbers)), ...); };
  const Board& board = problem.board;
  add(board.rows(), board.cols(), board.gaps().size(), kinds.size(), gaps, problem.pack,
      problem.distinct, problem.shard.count);
  for (const Gap& gap : board.gaps()) add(gap.row, gap.left, gap.width);
  for (const Kind& kind : kinds) {
    add(kind.least, kind.most, kind.size(), kind.orientations.size());
    for (const Shape& shape : kind.orientations) {
      for (const Square square : shape.squares) add(square.row, square.col);
    }
  }
  return digest.hex();
}

TileResult Task::blank_result() const {
  TileResult result{{}, problem, problem.window.value_or(problem.board.bounds())};
  for (const Kind& kind : kinds) result.kind_names.push_back(kind.name);
  return result;
}

void Task::refuse(Refutation refutation, const Budget& budget, TileResult& result) const {
  result.status = Status::Impossible;
  result.reason = refutation.reason.empty() ? msg::searched_exhaustively() : refutation.reason;
  result.proof = std::move(refutation.proof);
  result.hint = hint_for(*this, budget);
}

Method announce(Method method, const Message& why, const Budget& budget) {
  budget.log(method == Method::Auto ? msg::no_search_needed()
                                    : msg::method_chosen(name_of(method), why));
  return method;
}

}  // namespace qipan::tiling
