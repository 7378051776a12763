#include "judge/figure.hpp"

#include <algorithm>
#include <map>

#include "judge/answers.hpp"
#include "messages/judge.hpp"
#include "qipan/seat.hpp"

namespace qipan::judge {
namespace {

using draw::Ink;
using draw::SceneCell;

std::int64_t start_around(std::int64_t centre, std::int64_t shown, std::int64_t length) {
  return std::clamp<std::int64_t>(centre - shown / 2, 0, length - shown);
}

template <class Look>
JudgeFigure paint(const Window& area, Message legend, Look look) {
  JudgeFigure figure{area, std::move(legend)};
  for (Cell cell{area.top, 0}; cell.row < area.bottom(); ++cell.row) {
    for (cell.col = area.left; cell.col < area.right(); ++cell.col) {
      const SceneCell& shown = figure.cells.emplace_back(look(cell));
      if (shown.has_label())
        figure.label_length = std::max(figure.label_length, shown.text().size());
    }
  }
  return figure;
}

// A piece that leaves the board is shown by those of its cells that are on it.
std::vector<Cell> cells_at_fault(const referee::Ruling& ruling,
                                 const std::vector<std::int64_t>& labels, std::int64_t side) {
  std::vector<Cell> cells;
  if (ruling.flaw != referee::Flaw::OffBoard) {
    for (const referee::Spot spot : ruling.spots) cells.push_back({spot.row, spot.col});
    return cells;
  }
  const std::int64_t piece = std::stoll(ruling.found);
  for (std::int64_t place = 0; place < side * side; ++place) {
    if (labels[static_cast<std::size_t>(place)] == piece)
      cells.push_back({place / side, place % side});
  }
  return cells;
}

JudgeFigure cover_figure(const Evidence& evidence, std::int64_t most_side, bool marks_fault) {
  const Layout& layout = evidence.preset.layout;
  const Case& problem = evidence.problem();
  referee::CoverReader reader(layout, problem);
  referee::Words words = evidence.decision.start;
  reader.read(words);
  const referee::Ruling& ruling = evidence.decision.ruling;
  std::vector<Cell> faults = cells_at_fault(ruling, reader.labels(), problem.size);
  const Cell hole{problem.hole.row, problem.hole.col};
  const Cell centre = faults.empty() ? hole : faults[0];
  const std::int64_t side = std::min(problem.size, most_side);
  const Window area{start_around(centre.row, side, problem.size),
                    start_around(centre.col, side, problem.size), side, side};
  std::erase_if(faults, [&](Cell cell) { return !area.contains(cell); });
  const Message legend = faults.empty()                             ? msg::outside_legend()
                         : layout.is_list()                         ? msg::list_legend()
                         : layout.answer == Layout::Answer::Letters ? msg::letters_legend()
                                                                    : msg::grid_legend();
  std::map<std::int64_t, std::size_t> colors;
  JudgeFigure figure = paint(area, legend, [&](Cell cell) {
    const std::int64_t label =
        reader.labels()[static_cast<std::size_t>(cell.row * problem.size + cell.col)];
    if (marks_fault && std::find(faults.begin(), faults.end(), cell) != faults.end())
      return SceneCell{0, Ink::Marked};
    if (label <= 0) return SceneCell{0, cell == hole ? Ink::Missing : Ink::Floor};
    const std::size_t color =
        colors.emplace(label, colors.size() % draw::kPieceColors).first->second;
    return SceneCell{static_cast<Number>(label), static_cast<Ink>(color)};
  });
  figure.faults = std::move(faults);
  return figure;
}

JudgeFigure room_figure(const Case& room, std::int64_t most_side) {
  const SeatResult best = seat({Board(room.size, room.cols)});
  return paint({0, 0, std::min(room.size, most_side), std::min(room.cols, most_side)},
               msg::room_legend(room.size, room.cols), [&](Cell cell) {
                 return SceneCell{0, best.is_used(cell) ? Ink::Desk : Ink::Floor};
               });
}

JudgeFigure row_figure(const Evidence& evidence, std::int64_t most_places) {
  const Layout& layout = evidence.preset.layout;
  const Case& position = evidence.problem();
  const bool has_moves = layout.answer == Layout::Answer::WinnerAndMoves;
  std::vector<std::int64_t> winning;
  if (has_moves) winning = GameTable(evidence.preset, evidence.budget).winning_cells(position);
  const std::int64_t width = std::min(position.size, most_places);
  const Window area{0, start_around(winning.empty() ? 0 : winning[0], width, position.size), 1,
                    width};
  return paint(area, has_moves ? msg::strip_legend(position.size) : msg::row_legend(position.size),
               [&](Cell cell) {
                 if (std::binary_search(winning.begin(), winning.end(), cell.col + 1))
                   return SceneCell{static_cast<Number>(cell.col) + 1, Ink{}};
                 const bool is_live =
                     !layout.has_picture() ||
                     position.picture[static_cast<std::size_t>(cell.col)] == layout.marks[0];
                 if (has_moves) return SceneCell{0, is_live ? Ink::Floor : Ink::Marked};
                 return SceneCell{0, is_live ? Ink::Desk : Ink::Floor};
               });
}

}  // namespace

std::shared_ptr<const JudgeFigure> figure_of(const Evidence& evidence) {
  const Layout& layout = evidence.preset.layout;
  const referee::Ruling& ruling = evidence.decision.ruling;
  if (layout.is_cover() ? ruling.spots.empty() : ruling.is_unreadable()) return nullptr;
  return std::make_shared<JudgeFigure>(layout.is_cover() ? cover_figure(evidence, 8, true)
                                       : evidence.preset.game.empty()
                                           ? room_figure(evidence.problem(), 16)
                                           : row_figure(evidence, 32));
}

JudgeFigure overview_of(const Evidence& evidence) {
  constexpr std::int64_t kMostSide = 32;
  constexpr std::int64_t kMostPlaces = 200;
  const Case& problem = evidence.problem();
  const bool is_row = !evidence.preset.game.empty();
  JudgeFigure figure = is_row ? row_figure(evidence, kMostPlaces)
                       : evidence.preset.layout.is_cover()
                           ? cover_figure(evidence, kMostSide, false)
                           : room_figure(problem, kMostSide);
  figure.is_part = std::max(problem.size, problem.cols) > (is_row ? kMostPlaces : kMostSide);
  return figure;
}

}  // namespace qipan::judge
