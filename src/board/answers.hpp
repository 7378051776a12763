// What somebody's answer claims. Readers send these to the referee as they come upon them, so an
// answer is never held whole.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "qipan/check.hpp"

namespace qipan {

/// Ends a check at its first fault. It never leaves the library.
struct Rejection {
  Fault fault;
};

[[noreturn]] void reject(std::string_view kind, const Message& message, std::uint64_t line,
                         const std::vector<Cell>& cells = {});
/// For words that have no place in the answer.
[[noreturn]] void reject_text(std::string_view text, std::uint64_t line);

/// Rejects a figure that the answer gives under `key`, unless it is `actual`.
void require_figure(const char* key, std::optional<Number> claimed, Number actual,
                    std::uint64_t line);
/// For a status that the rest of the answer contradicts.
[[noreturn]] void reject_status(std::string_view status, std::uint64_t line);

/// Where readers and referees leave what an answer states, and they could not verify.
class Claims {
 public:
  explicit Claims(Verdict& verdict) : verdict_(verdict) {}
  virtual ~Claims() = default;

  /// Names the claim in the verdict, once.
  void doubt(std::string_view claim, Message message);
  /// The same for the claim that the answer stands or falls by; it stops the check.
  [[noreturn]] void give_up(std::string_view claim, const Message& reason);

 protected:
  Verdict& verdict() { return verdict_; }

 private:
  Verdict& verdict_;
};

/// Words of an answer.
struct Statement {
  std::string text;
  std::uint64_t line = 0;
  bool may_be_cut = false;  ///< The file ends with them, and with no line end.
};

/// An entry of a cover's grid. Numbers below 10^18 stand for themselves.
using Label = std::uint64_t;

/// Gives every other entry a `Label` of its own.
class LabelNames {
 public:
  static constexpr Label kLongNumber = Label{1} << 60;  ///< Flags negative ones too.
  static constexpr Label kLetter = Label{1} << 61;
  static constexpr Label kSmallCross = kLetter;
  static constexpr Label kLargeCross = kLetter | 1;
  static constexpr Label kMinusOne = Label{1} << 62;
  static constexpr Label kBlank = kMinusOne | 1;

  LabelNames();

  Label add(std::string_view name, Label flag);
  std::string name_of(Label label) const;
  std::size_t size() const { return names_.size(); }

 private:
  std::deque<std::string> names_;
  std::unordered_map<std::string_view, Label> labels_;
};

/// What an answer says of its tiling, beside the tiling itself or in its place.
struct CoverFigures {
  std::uint64_t line = 0;
  std::optional<Number> rows{};
  std::optional<Number> cols{};
  std::optional<Number> cells{};
  std::optional<Window> window{};
  std::optional<Number> piece_count{};
  std::optional<Number> covered{};
  std::optional<Number> bound{};
  std::optional<std::vector<Cell>> bare{};
  std::vector<std::pair<Label, std::string>> names{};
  bool says_ls = false;       ///< That the pieces are L-trominoes.
  bool says_done = false;     ///< Of a packing, that it is the best.
  bool says_stopped = false;  ///< And gives no reason for the stop.
};

/// What a step of the recursion says of its tromino.
struct ClaimedStep {
  Window block;
  Cell gap;
  Quadrant gap_quadrant;
  std::optional<std::int64_t> depth{};
};

struct ClaimedPiece {
  std::vector<Cell> cells;
  std::optional<Label> number{};
  std::optional<ClaimedStep> step{};
};

/// A proof as text shows it.
struct ProofDrawing {
  struct Entry {
    char mark;  ///< `#` for no cell, `X` for a marked one, and else `.`.
    std::int64_t weight;
  };
  struct Row {
    std::vector<Entry> entries;
    std::uint64_t line;
    bool hides_gaps;  ///< In colour, places that are no cells may be blank.
  };

  bool has_weights = false;
  std::optional<Window> part{};
  std::vector<Row> rows{};
};

/// A bare "impossible" is a `Search`.
struct ClaimedProof {
  Proof::Kind kind = Proof::Kind::Search;
  std::optional<std::vector<Cell>> cells{};
  std::optional<std::vector<std::vector<std::int64_t>>> weights{};
  std::optional<ProofDrawing> drawing{};
  std::optional<Statement> reason{};
  std::vector<Statement> hints{};
};

class CoverClaims : public Claims {
 public:
  using Claims::Claims;

  /// The part of the board that a grid should show.
  virtual const Window& view() const = 0;
  /// Whether an answer of this one number cannot be the board's grid.
  virtual bool is_count(std::string_view digits) const = 0;
  /// Throws `Error` if the grid is too large to read.
  virtual void expect_grid() const = 0;
  /// Tilings from here on may end with their bare cells and the names of their pieces.
  virtual void expect_figures() = 0;

  /// For the tiling in hand, or whatever comes next.
  virtual void state(CoverFigures figures) = 0;
  /// A row that is too long may be cut short after its first extra entry.
  virtual void row(std::span<const Label> labels, std::uint64_t line) = 0;
  virtual void piece(ClaimedPiece piece, std::uint64_t line) = 0;
  /// Ends a grid that has all its rows.
  virtual void blank_line() = 0;
  virtual void end_cover() = 0;

  virtual void no_cover(ClaimedProof proof, std::uint64_t line) = 0;
  virtual void count(std::string_view digits, bool is_part, std::uint64_t line) = 0;
  /// The solver gave up here.
  virtual void stopped() = 0;
};

/// It takes stones from a row, or puts a piece on cells.
struct ClaimedMove {
  std::optional<Player> player{};
  std::optional<std::uint64_t> row{};
  std::vector<std::uint64_t> stones{};
  bool splits = false;  ///< It takes nothing, and parts its first stone from the next.
  std::vector<Cell> cells{};
  std::string piece{};
};

/// What can be judged only once all the moves are in.
struct GameFigures {
  std::uint64_t line = 0;
  std::optional<Number> stones{};
  std::optional<Number> games{};
  std::optional<Number> first_wins{};
  std::optional<Number> second_wins{};
  std::optional<Number> move_count{};
  std::optional<Statement> why{};
  bool has_moves = false;     ///< It gives the moves of a game, be they none.
  bool says_stopped = false;  ///< And gives no reason for the stop.
};

class GameClaims : public Claims {
 public:
  using Claims::Claims;

  /// Whether moves have cells, and not stones.
  virtual bool places_pieces() const = 0;

  /// Returns whether they are the rules in qipan's own words.
  virtual bool rules(const Statement& rules) = 0;
  /// Last of all.
  virtual void state(GameFigures figures) = 0;
  virtual void played(const ClaimedMove& move, std::uint64_t line) = 0;
  virtual void winning_move(const ClaimedMove& move, std::uint64_t line) = 0;
  virtual void winning_move_count(Number count, std::uint64_t line) = 0;
  virtual void nimber(Number value, std::uint64_t line) = 0;
  /// Of the game played, if there are moves, and else of the position.
  virtual void winner(Player player, std::uint64_t line) = 0;
};

}  // namespace qipan
