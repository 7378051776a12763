#include "check/game/placement_search.hpp"

#include <algorithm>

namespace qipan::check {
namespace {

constexpr std::size_t kMostSearchedCells = 128;  // the bits of `State::covered`
// Rough choices, so that the search gives up after a few seconds or some 400 MB. A step is one
// test of one move.
constexpr std::size_t kMostPositions = 4'000'000;
constexpr Effort kMostEffort = 10'000'000;
constexpr std::size_t kBytesPerPosition = 96;  // a node of `wins_`, and its bucket

// Whether the image of each piece is in stock whenever the piece has just been played.
bool stock_answers(const std::vector<Kind>& kinds, int turn) {
  return std::all_of(kinds.begin(), kinds.end(), [&](const Kind& kind) {
    const Shape image = kind.orientations.front().turned(turn);
    const auto twin = std::find_if(kinds.begin(), kinds.end(), [&](const Kind& other) {
      return std::count(other.orientations.begin(), other.orientations.end(), image) > 0;
    });
    if (kind.most == 0) return true;
    return twin != kinds.end() && twin->most == kind.most &&
           (kind.most == kAnyNumber || kind.most % 2 == 0 || &*twin != &kind);
  });
}

bool turn_answers(const Puzzle& position, const std::vector<Square>& cells, int turn,
                  Budget& budget) {
  if (cells.empty()) return true;
  const auto [left, right] = std::minmax_element(cells.begin(), cells.end(),
                                                 [](Square a, Square b) { return a.col < b.col; });
  const Square corner{cells.front().row, left->col};
  const int height = cells.back().row - corner.row + 1;
  const int width = right->col - corner.col + 1;
  const auto image_of = [&](Square at) {
    const Square image = turned({at.row - corner.row, at.col - corner.col}, turn, height, width);
    return Square{image.row + corner.row, image.col + corner.col};
  };
  if (!std::all_of(cells.begin(), cells.end(),
                   [&](Square at) { return position.has(image_of(at)); }) ||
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
    answers = std::none_of(squares.begin(), squares.end(), [&](Square at) {
      return std::binary_search(squares.begin(), squares.end(), image_of(at));
    });
  });
  return answers;
}

}  // namespace

PlacementSearch::PlacementSearch(const Puzzle& start, bool misere, const Budget& budget)
    : start_(start), misere_(misere), meter_(budget, kMostEffort) {}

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
    meter_.spend();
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

bool mirror_answers(const Puzzle& start, const std::optional<Placement>& move, Mirror mirror,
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
  for (Square at; at.row < rest.rows; ++at.row) {
    for (at.col = 0; at.col < rest.cols; ++at.col) {
      if (rest.has(at)) cells.push_back(at);
    }
  }
  for (int turn = 0; turn < kTurnCount; ++turn) {
    const bool is_asked = mirror == Mirror::HalfTurn ? turn == kHalfTurn : is_reflection(turn);
    if (is_asked && turn_answers(rest, cells, turn, budget)) return true;
  }
  return false;
}

}  // namespace qipan::check
