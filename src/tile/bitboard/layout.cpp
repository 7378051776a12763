#include "tile/bitboard/layout.hpp"

#include <algorithm>
#include <tuple>

namespace qipan::tiling::bitboard {
namespace {

Numbering along_short_side(const Puzzle& puzzle) {
  const Box box = puzzle.cell_box();
  return Numbering(box, *puzzle.grid, {.by_columns = box.cols() > box.rows(), .has_rim = true});
}

}  // namespace

Layout::Layout(const Puzzle& puzzle)
    : line(along_short_side(puzzle)),
      end(line.places),
      blocked(end, 1),
      cells(puzzle.cell_count()),
      gaps(puzzle.gaps),
      puzzle_(puzzle) {
  for (const Place step : line.steps) {
    if (step > 1 && step <= line.rim) strides.push_back(step);
  }
  line.box.for_each([&](Square at) { blocked[line.index_of(at)] = puzzle.has(at) ? 0 : 1; });
  add_supplies();
  add_moves();
  Place reach = 0;
  for (const Move& move : moves) reach = std::max(reach, move.offsets.back());
  blocked.resize(end + reach + 1, 0);
}

void Layout::add_supplies() {
  spare = cells;
  for (const Kind& kind : puzzle_.kinds) {
    const auto size = static_cast<std::size_t>(kind.size());
    if (kind.least > spare / size) is_hopeless = true;
    const std::size_t least = is_hopeless ? 0 : static_cast<std::size_t>(kind.least);
    spare -= least * size;
    supplies.push_back({size, least});
  }
  for (std::size_t kind = 0; kind < supplies.size(); ++kind) {
    Supply& supply = supplies[kind];
    const std::uint64_t room = supply.least + spare / supply.size;
    supply.most = static_cast<std::size_t>(std::min(room, puzzle_.kinds[kind].most));
    supply.is_limited = supply.most < cells / supply.size;
  }
  if (gaps) supplies.push_back({1, 0, spare, false});
}

void Layout::add_moves() {
  for (std::size_t kind = 0; kind < puzzle_.kinds.size(); ++kind) {
    const std::vector<Shape>& shapes = puzzle_.kinds[kind].orientations;
    const std::size_t before = moves.size();
    for (std::size_t index = 0; index < shapes.size() && supplies[kind].most > 0; ++index) {
      const Shape& shape = shapes[index];
      if (!line.has_room_for(shape)) continue;
      Place first = line.places;
      for (const Square at : shape.squares) first = std::min(first, line.offset_of(at));
      moves.push_back({line.offsets_of(shape), kind, static_cast<std::uint16_t>(index),
                       line.offset_of(shape.squares.front()) - first});
    }
    if (moves.size() > before) continue;
    if (supplies[kind].least > 0) is_hopeless = true;
    supplies[kind] = {supplies[kind].size};
  }
  std::sort(moves.begin(), moves.end(), [&](const Move& a, const Move& b) {
    const bool a_is_optional = supplies[a.supply].least == 0;
    const bool b_is_optional = supplies[b.supply].least == 0;
    return std::tie(a_is_optional, a.offsets) < std::tie(b_is_optional, b.offsets);
  });
  if (gaps) moves.push_back({{0}, supplies.size() - 1});
}

bool Layout::fits(Step step) const {
  return std::ranges::none_of(moves[step.move].offsets,
                              [&](Place offset) { return blocked[step.place + offset] != 0; });
}

Placement Layout::placement_of(Step step) const {
  const Move& move = moves[step.move];
  const Square first = line.square_at(static_cast<Place>(step.place) + move.lead);
  return {static_cast<std::uint16_t>(move.supply), move.orientation, puzzle_.index_of(first)};
}

}  // namespace qipan::tiling::bitboard
