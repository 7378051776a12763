// Placement games as text and JSON: their rules, analyses, boards and transcripts.

#include <algorithm>

#include "board/placement_words.hpp"
#include "io/words.hpp"
#include "messages/common.hpp"
#include "messages/game.hpp"
#include "messages/placement.hpp"
#include "qipan/placement.hpp"
#include "write/report.hpp"

namespace qipan {
namespace {

namespace say = msg::placement;

void write_text(const PlacementAnalysis& analysis, const WriteOptions& options,
                io::Printer& printer) {
  const auto line = [&](const msg::Phrase<>& caption, const auto& value) {
    printer.line(msg::about(caption(), value).in(options.language));
  };
  line(msg::rules_caption, describe(analysis.game));
  if (!analysis.winner) return;
  line(msg::winner_caption, io::entry(msg::player_names, *analysis.winner)());
  if (analysis.nimber) line(msg::nimber_caption, *analysis.nimber);
  line(msg::why_caption, analysis.why);
  const std::size_t listed = analysis.winning_moves.size();
  // The last caption always says how many lines follow, so that a cut analysis shows as one.
  const std::uint64_t count = analysis.winning_move_count.value_or(listed);
  line(analysis.winning_move_count ? msg::moves_caption : say::found_caption,
       options.summary && count > 0 ? msg::moves_unlisted(count)
       : listed < count             ? msg::moves_cut(count, listed)
                                    : msg::argument(count));
  if (options.summary) return;
  for (const PlacementMove& move : analysis.winning_moves) {
    printer.line("  " + describe(move, analysis.game).in(options.language));
  }
}

Player player_of_move(std::size_t index) { return index % 2 == 0 ? Player::First : Player::Second; }

}  // namespace

Outcome write(const PlacementAnalysis& analysis, Output& output, const WriteOptions& options,
              const Limits& /*limits*/) {
  writing::require_format(options, "game", {Format::Text, Format::Json});
  if (options.format == Format::Json) return writing::write_json(analysis, output, options);
  return writing::write_text(output, analysis,
                             [&](io::Printer& printer) { write_text(analysis, options, printer); });
}

std::string to_text(const PlacementMatch& match, Language language) {
  const Board& board = match.game().board;
  std::vector<Kind> kinds = kinds_of(match.game().pieces, match.game().turns);
  std::vector<std::size_t> move_at(static_cast<std::size_t>(board.bounds().area()));
  const auto place = [&](Cell cell) {
    return static_cast<std::size_t>(cell.row * board.cols() + cell.col);
  };
  std::size_t number = 0;
  for (const PlacementMove& move : match.history()) {
    ++number;
    for (const Cell cell : move.cells) move_at[place(cell)] = number;
    const Shape shape = shape_of({move.piece, move.cells});
    for (Kind& kind : kinds) {
      const bool is_it = std::count(kind.orientations.begin(), kind.orientations.end(), shape) != 0;
      if (is_it && kind.most != kAnyNumber) --kind.most;
    }
  }

  const std::size_t margin = std::to_string(board.rows() - 1).size();
  const std::size_t width = std::to_string(board.cols() - 1).size() + 1;
  const auto padded = [](const std::string& text, std::size_t to) {
    return std::string(to - text.size(), ' ') + text;
  };
  std::string text(margin, ' ');
  for (std::int64_t col = 0; col < board.cols(); ++col) text += padded(std::to_string(col), width);
  for (Cell cell; cell.row < board.rows(); ++cell.row) {
    text += '\n' + padded(std::to_string(cell.row), margin);
    for (cell.col = 0; cell.col < board.cols(); ++cell.col) {
      // Each player's pieces run through the alphabet: capitals for the first player.
      const std::size_t move = move_at[place(cell)];
      const auto letter = static_cast<char>((move % 2 == 1 ? 'A' : 'a') + (move - 1) / 2 % 26);
      text += padded({move != 0 ? letter : board.contains(cell) ? '.' : '#'}, width);
    }
  }
  if (has_stock(kinds)) text += '\n' + say::in_stock(list_of(kinds)).in(language);
  return text + '\n';
}

void write(const PlacementMatch& match, Output& output, const WriteOptions& options) {
  writing::require_format(options, "game", {Format::Text, Format::Json});
  const std::vector<PlacementMove>& moves = match.history();
  if (options.format == Format::Text) {
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const Message line =
          io::entry(say::player_places, player_of_move(i))(describe(moves[i], match.game()));
      output.write(line.in(options.language) + '\n');
    }
    return;
  }
  const std::optional<Player> winner = match.winner();
  const Outcome outcome = winner ? Outcome{} : Stopped{msg::game_not_over()}.outcome();
  writing::write_json(output, options, outcome, [&](io::JsonWriter& json, io::Printer&) {
    if (winner) json.field("winner", io::word_of(*winner));
    json.key("moves").open('[');
    for (std::size_t i = 0; i < moves.size(); ++i) {
      write_move(json, player_of_move(i), moves[i], match.game());
    }
  });
}

}  // namespace qipan
