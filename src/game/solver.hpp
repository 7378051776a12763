// Picks the method for a position, and keeps what it works out for the next one.
#pragma once

#include <optional>
#include <span>

#include "game/misere/misere_solver.hpp"

namespace qipan::game {

class Solver {
 public:
  /// Throws `Error` for rules that cannot be played.
  explicit Solver(const GameRules& rules);

  Analysis analyze(const Position& position, std::uint64_t max_moves, const Limits& limits);

 private:
  void add_nim_values(std::span<const Heap> heaps, Analysis& analysis, const Budget& budget);
  void solve_normal(std::span<const Heap> heaps, Analysis& analysis, Budget& budget);
  void solve_misere(std::span<const Heap> heaps, Analysis& analysis, Budget& budget);

  GameRules rules_;
  NimTable table_;
  std::optional<MisereSolver> misere_;
};

}  // namespace qipan::game
