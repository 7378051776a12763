#include "game/placement/position.hpp"

#include <bit>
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

void for_each_move(const Puzzle& position, Budget& budget,
                   const std::function<bool(const Placement&)>& visit) {
  bool goes_on = true;
  for (Place place = 0; place < position.places && goes_on; ++place) {
    if (!position.has(place)) continue;
    for (std::size_t kind = 0; kind < position.kinds.size(); ++kind) budget.tick();
    position.for_each_placement_from(place, [&](const Placement& move) {
      if (goes_on && position.kinds[move.kind].most != 0) goes_on = visit(move);
    });
  }
}

PlacementMove move_of(const Puzzle& position, const Placement& move) {
  PlacementMove named{{}, position.kinds[move.kind].name};
  position.for_each_square(move, [&](Square at) { named.cells.push_back({at.row, at.col}); });
  return named;
}

std::optional<Placement> first_move(const Puzzle& position, Budget& budget) {
  std::optional<Placement> first;
  for_each_move(position, budget, [&](const Placement& move) {
    first = move;
    return false;
  });
  return first;
}

std::vector<Placement> all_moves(const Puzzle& position, Budget& budget) {
  std::vector<Placement> moves;
  for_each_move(position, budget, [&](const Placement& move) {
    moves.push_back(move);
    return true;
  });
  return moves;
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

Stock::Stock(const std::vector<Kind>& kinds) : fields_(kinds.size()) {
  int used = 0;
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    const std::uint64_t copies = kinds[kind].most;
    if (copies == kAnyNumber) continue;
    const int bits = 64 - std::countl_zero(copies | 1);
    fits_ = used + bits <= 64;
    if (!fits_) return;
    fields_[kind] = ~std::uint64_t{0} >> (64 - bits) << used;
    full_ |= copies << used;
    used += bits;
  }
}

}  // namespace qipan::placement
