#include "game/placement/position.hpp"

#include <map>

#include "messages/placement.hpp"

namespace qipan::placement {

Puzzle opening_position(const PlacementGame& game) {
  const Board& board = game.board;
  if (board.bounds().area() > kMaxGamePlaces) {
    throw Error(msg::placement::board_too_large(board.rows(), board.cols(), kMaxGamePlaces));
  }
  Puzzle position = Puzzle::of(board, kinds_of(game.pieces, game.turns), true);
  const std::size_t cells = position.cell_count();
  for (Kind& kind : position.kinds) {
    kind.least = 0;
    if (kind.most >= cells / static_cast<std::size_t>(kind.size())) kind.most = kAnyNumber;
  }
  return position;
}

Puzzle after(Puzzle position, const Placement& move) {
  position.for_each_square(move, [&](Square at) { position.open[position.index_of(at)] = 0; });
  if (std::uint64_t& left = position.kinds[move.kind].most; left != kAnyNumber) --left;
  return position;
}

std::optional<Placement> first_move(const Puzzle& position, Budget& budget,
                                    const std::function<bool(const Placement&)>& test) {
  std::optional<Placement> found;
  for (Place place = 0; place < position.places && !found; ++place) {
    if (!position.has(place)) continue;
    for (std::size_t kind = 0; kind < position.kinds.size(); ++kind) budget.tick();
    position.for_each_placement_from(place, [&](const Placement& move) {
      if (!found && position.kinds[move.kind].most != 0 && (!test || test(move))) found = move;
    });
  }
  return found;
}

PlacementMove move_of(const Puzzle& position, const Placement& move) {
  PlacementMove named{{}, position.kinds[move.kind].name};
  position.for_each_square(move, [&](Square at) { named.cells.push_back({at.row, at.col}); });
  return named;
}

unsigned turns_keeping(const std::vector<Kind>& kinds) {
  // Unlimited kinds are as good as one, which gets the number after the last.
  std::map<Shape, std::size_t> owners;
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    for (const Shape& shape : kinds[kind].orientations) {
      owners.emplace(shape, kinds[kind].most == kAnyNumber ? kinds.size() : kind);
    }
  }
  unsigned turns = 0;
  for (int turn = 0; turn < kTurnCount; ++turn) {
    bool keeps = true;
    for (const auto& [shape, owner] : owners) {
      const auto image = owners.find(shape.turned(turn));
      keeps = keeps && image != owners.end() && image->second == owner;
    }
    if (keeps) turns |= 1U << turn;
  }
  return turns;
}

}  // namespace qipan::placement
