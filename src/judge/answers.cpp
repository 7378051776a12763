#include "judge/answers.hpp"

#include <optional>

#include "qipan/seat.hpp"

namespace qipan::judge {
namespace {

void append_winner(const Layout& layout, GameTable& game, const Case& position, std::string& text) {
  text.append(game.wins(position) ? layout.win : layout.lose) += '\n';
  if (layout.answer != Layout::Answer::WinnerAndMoves) return;
  const char* space = "";
  for (const std::int64_t cell : game.winning_cells(position)) {
    text.append(std::exchange(space, " ")).append(std::to_string(cell));
  }
  text += '\n';
}

}  // namespace

std::string answer_of(const Preset& preset, const std::vector<Case>& cases, const Budget& budget) {
  const Layout& layout = preset.layout;
  std::optional<GameTable> game;
  if (!preset.game.empty()) game.emplace(preset, budget);
  std::string text;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    budget.poll({index});
    budget.require_memory(2 * text.size());
    const Case& problem = cases[index];
    if (!layout.heading.empty())
      text.append(layout.heading).append(std::to_string(index + 1)) += '\n';
    if (game) {
      append_winner(layout, *game, problem, text);
    } else if (layout.is_cover()) {
      append_cover(preset, problem, text);
    } else {
      const SeatResult result = seat({Board(problem.size, problem.cols)});
      text.append(to_string(result.removed)).append(" ").append(result.farthest_sum) += '\n';
    }
  }
  return text;
}

}  // namespace qipan::judge
