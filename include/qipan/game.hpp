// The stone game (Kayles): take one stone or two neighbours; whoever takes the last one wins. And
// its variants: any octal game, in rows or rings, in normal or misère play.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "qipan/basics.hpp"
#include "qipan/octal_game.hpp"
#include "qipan/position.hpp"
#include "qipan/stream.hpp"

namespace qipan {

namespace game {
class Solver;
}  // namespace game

/// A nim-value. In normal play, the player to move loses exactly where it is 0.
using Nimber = std::uint32_t;

/// The largest `GameProblem::max_moves`.
inline constexpr std::uint64_t kMaxListedMoves = 10'000'000;
/// The largest `Simulation::stones`.
inline constexpr std::uint64_t kMaxSimulatedStones = 1'000'000'000;

/// The first move in a ring leaves one run or none, and the code must allow that. A move of
/// Treblecross names one stone, and those within two places of it go too.
struct GameRules {
  OctalGame game{};
  bool misere = false;  ///< Whoever makes the last move loses.

  bool operator==(const GameRules&) const = default;
};

/// What a move may do and who wins, in words.
Message describe(const GameRules& rules, const Position& position);

/// A position to analyse; the rules are Kayles in normal play unless changed.
struct GameProblem {
  Position position;
  std::uint64_t max_moves = 100;  ///< How many winning moves to list.
  GameRules rules{};
};

/// G(n + period) = G(n) for all n from `preperiod` on: proved from the values up to `checked_to`.
struct Period {
  std::uint64_t period = 0;
  std::uint64_t preperiod = 0;
  std::uint64_t checked_to = 0;
};

/// What settled an analysis. The last two use no nim-values.
enum class GameMethod { NimValues, SibertConway, Quotient, Search };

/// When stopped it is not `decided`, and claims nothing. Plain Kayles needs no search, and so is
/// always decided: there a stop only leaves the moves incomplete.
struct Analysis : Outcome {
  GameProblem problem;
  Player winner = Player::First;      ///< `First` is the player to move.
  Nimber nimber = 0;                  ///< In normal play.
  std::vector<Nimber> run_nimbers{};  ///< One for each of `position.runs()`.
  Number winning_move_count = 0;
  std::vector<Move> winning_moves{};  ///< By run, then place in it, then count.
  Period period{};                    ///< All 0 if none was proved.
  bool decided = true;
  GameMethod method = GameMethod::NimValues;
  std::uint64_t method_size = 0;  ///< The quotient's order, or the positions searched.
};

/// Kayles takes O(1) time for each run and each move listed. Other games first need their values
/// up to the longest run or a proved period; in misère play, their quotient or a search.
Analysis analyze(const GameProblem& problem, const Limits& limits = {});

/// As text or JSON.
Outcome write(const Analysis& analysis, Output& output, const WriteOptions& options = {},
              const Limits& limits = {});

/// The mirror strategy, moving first, against an opponent who picks a stone at random and, half of
/// the time, its right-hand neighbour too.
struct Simulation {
  std::uint64_t stones = 1;
  std::uint64_t seed = 0;  ///< Fixes the games on every platform.
  std::uint64_t games = 1;
};

/// Who won the simulated games, and how many moves they took in all.
struct Tally : Outcome {
  std::uint64_t first_wins = 0;
  std::uint64_t second_wins = 0;
  std::uint64_t moves = 0;
};

/// Told each move of a simulation, and who made it.
using MoveVisitor = std::function<void(Player, const Move&)>;

/// Plays the games, in O(log stones) a move.
Tally simulate(const Simulation& simulation, const MoveVisitor& visit = {},
               const Limits& limits = {});

/// Plays the games and writes the moves of one, or the tally of several or of a summary.
Outcome write(const Simulation& simulation, Output& output, const WriteOptions& options = {},
              const Limits& limits = {});

/// A move to make. When stopped it is only known to be legal.
struct Advice : Outcome {
  Move move{};
  bool wins = false;
};

/// A game under way, with its history and a perfect player's advice.
class Match {
 public:
  /// Kayles in normal play, unless `rules` are given.
  explicit Match(const Position& start, std::uint64_t seed = 0, GameRules rules = {});

  const GameRules& rules() const { return rules_; }
  const Position& position() const { return position_; }
  const std::vector<Move>& history() const { return history_; }
  Player to_move() const { return history_.size() % 2 == 0 ? Player::First : Player::Second; }
  /// Empty until no move is left.
  std::optional<Player> winner() const;

  /// A winning move if there is one, and else a smallest one; the seed picks among equals.
  /// Copies of a match share what has been worked out, so ask them from one thread at a time.
  Advice advise(const Limits& limits = {}) const;
  /// The advice without limits.
  Move best_move() const;
  /// Throws `Error`, and changes nothing, if the move is not allowed.
  void play(const Move& move);
  /// Takes back the last move, if any.
  void undo();

 private:
  Position start_;
  Position position_;
  std::vector<Move> history_;
  std::uint64_t seed_;
  GameRules rules_;
  std::shared_ptr<game::Solver> solver_;
};

/// A move as a person types it: `5`, `5 6`, `5-6`, or with its row, `2:5,6`.
/// `5|6` or `split 5` is a split.
Move parse_move(std::string_view text, const Position& position, const GameRules& rules = {});

/// `stones 5, 6` or `split after stone 5`, with the row where the position has several.
Message describe(const Move& move, const Position& position);

/// The stones under their numbers, wrapped at `columns`; a row of 100 or more as a list of runs.
std::string to_text(const Position& position, Language language, std::size_t columns = 80);

/// The moves so far as text or JSON, in the form that `check_game` reads.
void write(const Match& match, Output& output, const WriteOptions& options = {});

}  // namespace qipan
