#include "board/placement_words.hpp"

#include <algorithm>

#include "messages/placement.hpp"
#include "qipan/placement.hpp"

namespace qipan {

namespace say = msg::placement;

Message list_of(const std::vector<Kind>& kinds) {
  constexpr std::size_t kMostNamed = 36;
  Message list;
  std::size_t seen = 0;
  for (const Kind& kind : kinds) {
    if (kind.most == 0 || ++seen > kMostNamed) continue;
    const Message entry =
        kind.most == kAnyNumber ? msg::argument(kind.name) : say::copies(kind.name, kind.most);
    list = seen == 1 ? entry : say::listed(list, entry);
  }
  return seen > kMostNamed ? say::and_more(list, seen - kMostNamed) : list;
}

bool has_stock(const std::vector<Kind>& kinds) {
  return std::any_of(kinds.begin(), kinds.end(),
                     [](const Kind& kind) { return kind.most != kAnyNumber; });
}

Message describe(const PlacementGame& game) {
  const std::vector<Kind> kinds = kinds_of(game.pieces, game.turns);
  return say::rules(has_stock(kinds) ? say::common_stock(list_of(kinds)) : list_of(kinds),
                    say::turns.at(static_cast<std::size_t>(game.turns))(),
                    game.misere ? say::last_loses() : say::last_wins());
}

Message describe(const PlacementMove& move, const PlacementGame& game) {
  std::string cells;
  for (const Cell cell : move.cells) {
    cells += (cells.empty() ? "" : " ") + std::to_string(cell.row) + ',' + std::to_string(cell.col);
  }
  return game.pieces.size() > 1 ? say::named_move(cells, move.piece) : Message{cells, cells};
}

}  // namespace qipan
