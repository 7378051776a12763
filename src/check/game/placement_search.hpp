// The referee's own search of a placement game: every move from every position, with a memory of
// the positions met. A position has nim-value n just when it loses beside a nim heap of n.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "board/puzzle.hpp"
#include "core/meter.hpp"

namespace qipan::check {

class PlacementSearch {
 public:
  PlacementSearch(const Puzzle& start, bool misere, const Budget& budget)
      : start_(start), misere_(misere), meter_(budget, kMostEffort) {}

  /// Whether the player to move loses, after `move` if there is one, and beside a heap. Nothing if
  /// that is out of reach.
  std::optional<bool> loses(const std::optional<Placement>& move, unsigned heap) {
    if (out_of_reach_) return std::nullopt;
    try {
      if (number_of_place_.empty()) list_moves();
      const Move made = move ? move_of(*move) : Move{};
      return !wins({made.cells, made.copy, heap});
    } catch (const OutOfReach&) {
      out_of_reach_ = true;
      return std::nullopt;
    }
  }

 private:
  static constexpr std::size_t kMostSearchedCells = 128;  // the bits of `State::covered`
  // Rough choices, so that the search gives up after a few seconds or some 400 MB. A step is one
  // test of one move.
  static constexpr std::size_t kMostPositions = 4'000'000;
  static constexpr Effort kMostEffort = 10'000'000;
  static constexpr std::size_t kBytesPerPosition = 96;  // a node of `wins_`, and its bucket

  struct Move {
    Number cells;
    std::size_t kind;
    Number copy;  // one of its kind, in `State::used`; 0 if the kind is unlimited
  };
  struct State {
    Number covered = 0;
    Number used = 0;  // the copies used, with a digit for each limited kind
    unsigned heap = 0;

    bool operator==(const State&) const = default;
  };
  struct Hash {
    std::size_t operator()(const State& state) const {
      const Number mixed = state.covered + state.used * 0x9E3779B97F4A7C15 + state.heap;
      return static_cast<std::size_t>(mixed + (mixed >> 64) * 1'000'003);
    }
  };
  struct OutOfReach {};

  void list_moves() {
    if (start_.cell_count() > kMostSearchedCells) throw OutOfReach{};
    int next = 0;
    for (const std::uint8_t open : start_.open) number_of_place_.push_back(open != 0 ? next++ : -1);
    Number digit = 1;
    for (const Kind& kind : start_.kinds) {
      const bool is_limited = kind.most < kMostSearchedCells;
      copy_of_kind_.push_back(is_limited ? digit : 0);
      if (is_limited) digit *= kind.most + 1;
      if (digit >> 120 != 0) throw OutOfReach{};
    }
    start_.for_each_placement([&](const Placement& placement) {
      meter_.spend();
      moves_.push_back(move_of(placement));
    });
  }

  Move move_of(const Placement& placement) const {
    Move move{0, placement.kind, copy_of_kind_[placement.kind]};
    start_.for_each_square(placement, [&](Square at) {
      move.cells |= Number{1} << number_of_place_[start_.index_of(at)];
    });
    return move;
  }

  bool wins(const State& state) {
    if (const auto known = wins_.find(state); known != wins_.end()) return known->second;
    meter_.spend(moves_.size());
    if (wins_.size() > kMostPositions || meter_.left() == 0) throw OutOfReach{};
    if (wins_.size() % 4096 == 0) meter_.budget()->require_memory(wins_.size() * kBytesPerPosition);
    bool can_move = false;
    bool can_win = false;
    for (unsigned heap = 0; heap < state.heap && !can_win; ++heap) {
      can_win = !wins({state.covered, state.used, heap});
    }
    for (const Move& move : moves_) {
      if (can_win) break;
      if ((move.cells & state.covered) != 0) continue;
      const std::uint64_t copies = start_.kinds[move.kind].most;
      if (move.copy != 0 && state.used / move.copy % (copies + 1) == copies) continue;
      can_move = true;
      can_win = !wins({state.covered | move.cells, state.used + move.copy, state.heap});
    }
    return wins_[state] = can_win || (misere_ && !can_move);
  }

  const Puzzle& start_;
  bool misere_;
  Meter meter_;
  std::vector<int> number_of_place_;
  std::vector<Number> copy_of_kind_;
  std::vector<Move> moves_;
  std::unordered_map<State, bool, Hash> wins_;
  bool out_of_reach_ = false;
};

}  // namespace qipan::check
