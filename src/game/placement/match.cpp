// A placement game under way. The position is replayed from the history whenever it is needed.

#include <algorithm>

#include "core/random.hpp"
#include "game/placement/mirror.hpp"
#include "game/placement/solver.hpp"
#include "messages/game.hpp"
#include "messages/placement.hpp"

namespace qipan {
namespace placement {
namespace {

namespace say = msg::placement;

// `cells` are in reading order.
Placement legal_move(const Puzzle& position, const Board& board, const std::vector<Cell>& cells) {
  std::vector<Square> squares;
  for (const Cell cell : cells) {
    if (!board.contains(cell)) throw Error(say::no_such_cell(cell));
    const Square at{static_cast<int>(cell.row), static_cast<int>(cell.col)};
    if (!position.has(at)) throw Error(say::cell_taken(cell));
    if (!squares.empty() && squares.back() == at) throw Error(say::cell_twice(cell));
    squares.push_back(at);
  }
  std::optional<Placement> found;
  if (!squares.empty()) {
    const Shape shape(squares);
    const Place first = position.index_of(squares.front());
    position.for_each_placement_from(first, [&](const Placement& move) {
      if (position.shape_of(move) == shape) found = move;
    });
  }
  if (!found) throw Error(say::no_such_piece(std::span<const Cell>(cells)));
  const Kind& kind = position.kinds[found->kind];
  if (kind.most == 0) throw Error(say::used_up(kind.name));
  return *found;
}

Puzzle position_after(const PlacementGame& game, std::span<const PlacementMove> moves) {
  Puzzle position = opening_position(game);
  for (const PlacementMove& move : moves) {
    const Placement placed = legal_move(position, game.board, move.cells);
    position = after(std::move(position), placed);
  }
  return position;
}

}  // namespace
}  // namespace placement

PlacementMatch::PlacementMatch(PlacementGame game, std::uint64_t seed)
    : game_(std::move(game)), seed_(seed) {
  placement::opening_position(game_);  // refuses a bad game now
}

std::optional<Player> PlacementMatch::winner() const {
  Budget budget({});
  if (placement::first_move(placement::position_after(game_, history_), budget)) return {};
  return game_.misere ? to_move() : other(to_move());
}

void PlacementMatch::play(std::vector<Cell> cells) {
  if (winner()) throw Error(msg::game_over());
  std::ranges::sort(cells);
  const Puzzle position = placement::position_after(game_, history_);
  history_.push_back(
      placement::move_of(position, placement::legal_move(position, game_.board, cells)));
}

void PlacementMatch::undo() {
  if (!history_.empty()) history_.pop_back();
}

PlacementAdvice PlacementMatch::advise(const Limits& limits) const {
  using namespace placement;
  Budget budget(limits);
  Budget unlimited({});
  const Puzzle position = position_after(game_, history_);
  Random random(seed_ + history_.size());
  std::optional<Placement> choice;
  std::uint64_t seen = 0;
  for_each_move(position, unlimited, [&](const Placement& move) {
    if (random.below(++seen) == 0) choice = move;
  });
  if (!choice) throw Error(msg::game_over());

  std::optional<bool> wins;
  within([&] {
    if (!game_.misere) {
      const std::span<const PlacementMove> played = history_;
      std::vector<Puzzle> frames{position};
      if (!played.empty()) frames.push_back(position_after(game_, played.first(played.size() - 1)));
      if (const std::optional<MirrorMove> mirrored = mirror_move(position, frames, budget)) {
        choice = mirrored->move;
        wins = true;
      } else if (losing_mirror(position, budget)) {
        wins = false;
      }
      if (wins) return;
    }
    const std::unique_ptr<Solver> solver = Solver::of(position, game_.misere, budget);
    std::vector<std::pair<std::pair<int, std::uint64_t>, Placement>> ranked;
    for_each_move(position, budget, [&](const Placement& move) {
      budget.poll();
      ranked.push_back({{solver->difficulty(move), random.next()}, move});
    });
    std::ranges::sort(ranked);
    // If the search stops, the choice is at least not known to lose. If all lose, it is the hardest
    // to answer.
    wins = std::ranges::any_of(ranked, [&](const auto& entry) {
      choice = entry.second;
      return solver->is_worth(choice, 0);
    });
  });
  return {move_of(position, *choice), wins};
}

}  // namespace qipan
