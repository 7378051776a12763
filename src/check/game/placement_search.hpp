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
  PlacementSearch(const Puzzle& start, bool misere, const Budget& budget);

  /// Whether the player to move loses, after `move` if there is one, and beside a heap. Nothing if
  /// that is out of reach.
  std::optional<bool> loses(const std::optional<Placement>& move, unsigned heap);

 private:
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
    std::size_t operator()(const State& state) const;
  };
  struct OutOfReach {};

  void list_moves();
  Move move_of(const Placement& placement) const;
  bool wins(const State& state);

  const Puzzle& start_;
  bool misere_;
  Meter meter_;
  std::vector<int> number_of_place_;
  std::vector<Number> copy_of_kind_;
  std::vector<Move> moves_;
  std::unordered_map<State, bool, Hash> wins_;
  bool out_of_reach_ = false;
};

enum class Mirror { HalfTurn, Reflection };

/// Whether, after `move` if there is one, such a symmetry of the free cells answers every move with
/// another.
bool mirror_answers(const Puzzle& start, const std::optional<Placement>& move, Mirror mirror,
                    Budget& budget);

}  // namespace qipan::check
