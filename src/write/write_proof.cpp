// Why a board has no tiling.

#include <algorithm>

#include "draw/painters.hpp"
#include "io/words.hpp"
#include "messages/common.hpp"
#include "messages/tile.hpp"
#include "write/cover_writer.hpp"

namespace qipan::writing {
namespace {

// Text shows the window, or else as much around the marked cells as is easy to read.
Window part_to_show(const TileResult& result, const Proof& proof, std::int64_t most_columns) {
  constexpr std::int64_t kMostRows = 64;
  if (result.problem.window) return result.area;
  Window part{0, 0, std::min(result.area.height, kMostRows),
              std::min(result.area.width, most_columns)};
  if (!proof.cells.empty()) {
    const Cell cell = proof.cells[proof.cells.size() / 2];
    part.top =
        std::clamp<std::int64_t>(cell.row - part.height / 2, 0, result.area.height - part.height);
    part.left =
        std::clamp<std::int64_t>(cell.col - part.width / 2, 0, result.area.width - part.width);
  }
  return part;
}

void draw_in_text(const TileResult& result, const Proof& proof, const WriteOptions& options,
                  io::Printer& printer, const Budget& budget) {
  constexpr std::size_t kLineWidth = 128;
  const Board& board = result.problem.board;
  const std::size_t label = draw::proof_scene(proof, board, {0, 0, 1, 1}, {}).label_length;
  const std::size_t fitting =
      options.terminal_columns.value_or(kLineWidth) / (std::max<std::size_t>(label, 1) + 1);
  const Window part =
      part_to_show(result, proof, std::max<std::int64_t>(static_cast<std::int64_t>(fitting), 1));
  Message legend = proof.weights.empty() ? msg::marked_legend()
                   : proof.cells.empty() ? msg::weights_legend()
                                         : msg::marked_weights_legend();
  if (part != board.bounds()) {
    legend = msg::shown_part(legend, part.top, part.bottom() - 1, part.left, part.right() - 1);
  }
  printer.line(legend.in(options.language));
  using Shows = draw::TerminalStyle::Shows;
  draw::Scene scene = draw::proof_scene(proof, board, part, {});
  draw::paint_terminal(scene,
                       {proof.weights.empty() ? Shows::Marks : Shows::Labels, true, options.color},
                       printer, budget);
}

}  // namespace

void write_proof(const TileResult& result, const WriteOptions& options, io::Printer& printer,
                 const Budget& budget) {
  const Message verdict = msg::impossible(result.reason);
  if (options.format == Format::Text) printer.line(verdict.in(options.language));
  if (!result.proof || !result.proof->has_figure() || options.summary) return;
  if (options.format == Format::Text) {
    draw_in_text(result, *result.proof, options, printer, budget);
  } else if (is_picture(options.format)) {
    require_size(options, result.area, &msg::try_window);
    draw::Scene scene =
        draw::proof_scene(*result.proof, result.problem.board, result.area, verdict);
    paint_picture(scene, printer, options, budget);
  }
}

}  // namespace qipan::writing
