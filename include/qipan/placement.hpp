// Placement games: two players put pieces on a board's free cells in turn, until none fits. With
// dominoes this is Cram.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "qipan/basics.hpp"
#include "qipan/board.hpp"
#include "qipan/check.hpp"
#include "qipan/pieces.hpp"
#include "qipan/position.hpp"
#include "qipan/stream.hpp"

namespace qipan {

/// The places of a board, and of the rectangle that a search can hold around its usable cells.
inline constexpr std::int64_t kMaxGamePlaces = std::int64_t{1} << 20;
inline constexpr int kMaxSearchedGamePlaces = 1024;

/// A board and the rules; Cram in normal play unless changed.
struct PlacementGame {
  Board board;
  /// Both players draw on one stock, which has each piece's `most` copies; `least` binds nobody.
  std::vector<Piece> pieces{{"domino", {{0, 0}, {0, 1}}}};
  Turns turns = Turns::Free;
  bool misere = false;            ///< Whoever places the last piece loses.
  std::uint64_t max_moves = 100;  ///< How many winning moves to list; 0 skips their count too.
};

/// The cells that a piece is put on, and its name.
struct PlacementMove {
  std::vector<Cell> cells;  ///< In reading order.
  std::string piece{};

  friend bool operator==(const PlacementMove&, const PlacementMove&) = default;
};

/// Holds only what is proved, even when stopped.
struct PlacementAnalysis : Outcome {
  PlacementGame game;
  std::optional<Player> winner{};  ///< `First` is the player to move.
  std::optional<Nimber> nimber{};  ///< In normal play.
  std::optional<std::uint64_t> winning_move_count{};
  std::vector<PlacementMove> winning_moves{};  ///< In the reading order of their first cells.
  Message why{};                               ///< How the winner was proved.
  std::uint64_t positions = 0;                 ///< How many the search opened.
};

/// Finds the winner, then the nim-value, then the moves, on one thread. Throws `Error` if the game
/// is too large to search and the mirror strategy does not name the winner.
PlacementAnalysis analyze_placement(const PlacementGame& game, const Limits& limits = {});

/// As text or JSON.
Outcome write(const PlacementAnalysis& analysis, Output& output, const WriteOptions& options = {},
              const Limits& limits = {});

/// The rules in words.
Message describe(const PlacementGame& game);
/// `0,0 0,1`, with the piece's name where the game has several.
Message describe(const PlacementMove& move, const PlacementGame& game);

/// A move to make.
struct PlacementAdvice {
  PlacementMove move;        ///< Always legal.
  std::optional<bool> wins;  ///< Against perfect play; empty if a limit came first.
};

/// A game under way, with its history.
class PlacementMatch {
 public:
  explicit PlacementMatch(PlacementGame game, std::uint64_t seed = 0);

  const PlacementGame& game() const { return game_; }
  const std::vector<PlacementMove>& history() const { return history_; }
  Player to_move() const { return history_.size() % 2 == 0 ? Player::First : Player::Second; }
  /// Empty while a piece fits.
  std::optional<Player> winner() const;

  /// A winning move if one is found within `limits`. Throws `Error` once the game is over.
  PlacementAdvice advise(const Limits& limits = {}) const;
  /// Places the piece that covers `cells`. Throws `Error`, and changes nothing, if none may.
  void play(std::vector<Cell> cells);
  /// Takes back the last move, if any.
  void undo();

 private:
  PlacementGame game_;
  std::vector<PlacementMove> history_;
  std::uint64_t seed_;
};

/// A move as a person types it: `0,0 0,1`, or `0,0-0,3` for a rectangle. An `Error` names the
/// character at fault.
std::vector<Cell> parse_placement(std::string_view text);

/// The board under its coordinates, a letter to each piece, and what is left in stock.
std::string to_text(const PlacementMatch& match, Language language);

/// The moves so far as text or JSON, in the form that `check_placement` reads.
void write(const PlacementMatch& match, Output& output, const WriteOptions& options = {});

/// The moves of one whole game, or an analysis. An analysis is `Stopped` if neither a half turn nor
/// a few seconds of plain search settle it.
Verdict check_placement(const PlacementGame& game, Input& answer, const Limits& limits = {});

}  // namespace qipan
