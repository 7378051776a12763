// The recursive cover of a 2^k board: its parts, its call stack, and help with laying it by hand.

#include <algorithm>

#include "calls.hpp"
#include "qipan/check.hpp"
#include "request/tile_request.hpp"

namespace qipan::web {
namespace {

Json step_json(const Step& step) {
  return {{"number", to_string(step.number)},
          {"block", step.block},
          {"gap", step.gap},
          {"gapQuadrant", static_cast<int>(step.gap_quadrant)},
          {"cells", step.cells}};
}

// Each tromino that touches `--window`, as its number and its cells.
Json trominoes(Question& question) {
  Json list = Json::array();
  for_each_step(tile(tile_problem(question)), [&](const Step& step) {
    list.push_back({to_string(step.number), step.cells});
  });
  return list;
}

Step step_of_block(TileProblem problem, const Window& block) {
  const std::int64_t half = block.height / 2;
  problem.window = {block.top + half - 1, block.left + half - 1, 2, 2};
  Step found;
  for_each_step(tile(problem), [&](const Step& step) {
    if (step.block == block) found = step;
  });
  return found;
}

Window quadrant_of(const Window& block, Quadrant quadrant) {
  const std::int64_t half = block.height / 2;
  const bool is_low = quadrant == Quadrant::BottomLeft || quadrant == Quadrant::BottomRight;
  const bool is_right = quadrant == Quadrant::TopRight || quadrant == Quadrant::BottomRight;
  return {block.top + (is_low ? half : 0), block.left + (is_right ? half : 0), half, half};
}

// The calls under way as tromino `data` is laid, from the whole board inwards. `turn` is the place
// in the order of the quadrant that a call is waiting for.
Json stack(Question& question) {
  const TileProblem problem = tile_problem(question);
  Number wanted = 0;
  for (const char digit : question.data().get<std::string>()) {
    wanted = 10 * wanted + static_cast<Number>(digit - '0');
  }
  Json frames = Json::array();
  for (Window block = problem.board.bounds();;) {
    const Step step = step_of_block(problem, block);
    frames.push_back(step_json(step));
    if (step.number >= wanted || block.height == 2) return frames;
    const Number in_quadrant = (block.area() / 4 - 1) / 3;
    const auto turn = static_cast<std::size_t>((wanted - step.number - 1) / in_quadrant);
    frames.back()["turn"] = turn;
    block = quadrant_of(block, problem.order.at(turn));
  }
}

using Tromino = std::array<Cell, 3>;

Verdict judge_laid(const TileProblem& problem, const std::vector<Tromino>& laid) {
  const auto side = static_cast<std::size_t>(problem.board.rows());
  std::vector<std::vector<std::size_t>> grid(side, std::vector<std::size_t>(side));
  for (std::size_t piece = 0; piece < laid.size(); ++piece) {
    for (const Cell cell : laid[piece]) {
      grid.at(static_cast<std::size_t>(cell.row)).at(static_cast<std::size_t>(cell.col)) =
          piece + 1;
    }
  }
  StringInput answer(to_text({{"grid", grid}}));
  return check_tile(problem, answer);
}

// The referee's word on the trominoes of `data`.
Json verdict(Question& question) {
  return outcome_json(
      judge_laid(tile_problem(question), question.data().get<std::vector<Tromino>>()));
}

// One more tromino that leaves a board that can be finished: the recursion's next, while all of
// `data` are its own. Or why there is none.
Json hint(Question& question) {
  const TileProblem whole = tile_problem(question);
  TileProblem rest = whole;
  for (const Tromino& tromino : question.data().get<std::vector<Tromino>>()) {
    for (const Cell cell : tromino) rest.board.remove(cell);
  }
  const auto is_free = [&](Cell cell) { return rest.board.contains(cell); };
  std::vector<Step> free_steps;
  for_each_step(tile(whole), [&](const Step& step) {
    if (std::all_of(step.cells.begin(), step.cells.end(), is_free)) free_steps.push_back(step);
  });
  if (!free_steps.empty() && 3 * free_steps.size() == rest.board.cell_count()) {
    Json reply = outcome_json({});
    reply["cells"] = free_steps.front().cells;
    reply["block"] = free_steps.front().block;
    return reply;
  }

  const TileResult result = tile(rest, question.limits());
  std::vector<Cell> cells = result.proof ? result.proof->cells : std::vector<Cell>{};
  for (std::int64_t row = 0; result.numbers && row < rest.board.rows(); ++row) {
    for (std::int64_t col = 0; col < rest.board.cols(); ++col) {
      if (result.at({row, col}) == 1) cells.push_back({row, col});
    }
  }
  Json reply = outcome_json(result);
  reply["cells"] = cells;
  return reply;
}

}  // namespace

std::vector<Call> cover_calls() {
  return {{"cover.trominoes", trominoes},
          {"cover.stack", stack},
          {"cover.verdict", verdict},
          {"cover.hint", hint}};
}

}  // namespace qipan::web
