// Answers about tilings, written as qipan writes them.
#pragma once

#include <string>
#include <vector>

#include "support/puzzles.hpp"

namespace qipan::test {

inline Verdict verdict_on(const std::string& text, const TileProblem& problem,
                          const Limits& limits = {}) {
  StringInput answer(text, "mine.txt");
  return check_tile(problem, answer, limits);
}

/// The kind of the fault, "valid" or "stopped".
inline std::string ruling(const std::string& text, const TileProblem& problem) {
  return kind_of(verdict_on(text, problem));
}

inline TileProblem problem_of(Board board, const std::string& pieces, Turns turns = Turns::Free,
                              bool gaps = false) {
  TileProblem problem{std::move(board)};
  problem.pieces = parse_pieces(pieces, turns);
  problem.turns = turns;
  problem.gaps = gaps;
  return problem;
}

inline Puzzle puzzle_for(const TileProblem& problem) {
  return Puzzle::of(problem.board, kinds_of(problem.pieces, problem.turns), problem.gaps);
}

/// Row by row, with the pieces numbered from `first`.
inline std::vector<int> numbers_of(const Puzzle& puzzle, const Tiling& tiling, int first = 1) {
  std::vector<int> numbers(puzzle.box.area());
  for (const Placement& placement : tiling) {
    puzzle.for_each_square(placement,
                           [&](Square at) { numbers[puzzle.reading_index(at)] = first; });
    ++first;
  }
  return numbers;
}

inline std::string grid_text(const std::vector<int>& numbers, int cols, const Window& view) {
  std::string text;
  for (std::int64_t row = view.top; row < view.bottom(); ++row) {
    for (std::int64_t col = view.left; col < view.right(); ++col) {
      text += std::to_string(numbers.at(static_cast<std::size_t>(row * cols + col)));
      text += col + 1 < view.right() ? ' ' : '\n';
    }
  }
  return text;
}

inline std::string grid_text(const Puzzle& puzzle, const std::vector<int>& numbers) {
  return grid_text(numbers, puzzle.cols, {0, 0, puzzle.rows, puzzle.cols});
}

/// `[a,b,c]`, or with other brackets.
inline std::string joined(const std::vector<std::string>& items, const char* brackets = "[]") {
  std::string text(1, brackets[0]);
  for (const std::string& item : items) text.append(text.size() > 1 ? "," : "").append(item);
  return text + brackets[1];
}

inline std::string json_cell(Square at) {
  return joined({std::to_string(at.row), std::to_string(at.col)});
}

inline std::string json_rows(const std::vector<int>& numbers, int cols) {
  std::vector<std::string> rows;
  std::vector<std::string> row;
  for (const int number : numbers) {
    row.push_back(std::to_string(number));
    if (std::ssize(row) == cols) rows.push_back(joined(std::exchange(row, {})));
  }
  return joined(rows);
}

}  // namespace qipan::test
