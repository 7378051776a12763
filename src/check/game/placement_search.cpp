#include "check/game/placement_search.hpp"

#include <algorithm>
#include <set>

namespace qipan::check {
namespace {

constexpr std::size_t kMostSearchedCells = 128;
constexpr std::size_t kMostPositions = 4'000'000;
constexpr std::uint64_t kMostSteps = 1'000'000'000;
constexpr std::size_t kBytesPerPosition = 96;

}  // namespace

std::size_t PlacementSearch::Hash::operator()(const State& state) const {
  const Number mixed = state.covered + state.used * 0x9E3779B97F4A7C15 + state.heap;
  return static_cast<std::size_t>(mixed + (mixed >> 64) * 1'000'003);
}

void PlacementSearch::list_moves() {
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
    budget_.tick();
    moves_.push_back(move_of(placement));
  });
}

PlacementSearch::Move PlacementSearch::move_of(const Placement& placement) const {
  Move move{0, placement.kind, copy_of_kind_[placement.kind]};
  start_.for_each_square(placement, [&](Square at) {
    move.cells |= Number{1} << number_of_place_[start_.index_of(at)];
  });
  return move;
}

std::optional<bool> PlacementSearch::loses(const std::optional<Placement>& move, unsigned heap) {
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

bool PlacementSearch::wins(const State& state) {
  if (const auto known = wins_.find(state); known != wins_.end()) return known->second;
  steps_ += moves_.size();
  if (wins_.size() > kMostPositions || steps_ > kMostSteps) throw OutOfReach{};
  if (wins_.size() % 4096 == 0) budget_.require_memory(wins_.size() * kBytesPerPosition);
  bool can_move = false;
  bool can_win = false;
  for (unsigned heap = 0; heap < state.heap && !can_win; ++heap) {
    can_win = !wins({state.covered, state.used, heap});
  }
  for (const Move& move : moves_) {
    if (can_win) break;
    budget_.tick();
    if ((move.cells & state.covered) != 0) continue;
    const std::uint64_t copies = start_.kinds[move.kind].most;
    if (move.copy != 0 && state.used / move.copy % (copies + 1) == copies) continue;
    can_move = true;
    can_win = !wins({state.covered | move.cells, state.used + move.copy, state.heap});
  }
  return wins_[state] = can_win || (misere_ && !can_move);
}

bool half_turn_answers(const Puzzle& start, const std::optional<Placement>& move, Budget& budget) {
  Puzzle rest = start;
  if (move) start.for_each_square(*move, [&](Square at) { rest.open[rest.index_of(at)] = 0; });
  if (!std::equal(rest.open.begin(), rest.open.end(), rest.open.rbegin())) return false;
  for (const Kind& kind : rest.kinds) {
    const bool can_run_out = kind.most < start.cell_count() / static_cast<std::size_t>(kind.size());
    const std::set<Shape> shapes(kind.orientations.begin(), kind.orientations.end());
    if (can_run_out || !shapes.contains(kind.orientations.front().turned(3))) return false;
  }
  bool answers = true;
  std::vector<Square> squares;
  rest.for_each_placement([&](const Placement& placement) {
    budget.tick();
    squares.clear();
    rest.for_each_square(placement, [&](Square at) { squares.push_back(at); });
    for (const Square at : squares) {
      const Square image{rest.rows - 1 - at.row, rest.cols - 1 - at.col};
      answers = answers && !std::binary_search(squares.begin(), squares.end(), image);
    }
  });
  return answers;
}

}  // namespace qipan::check
