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

[[noreturn]] inline void reject(std::string kind, Message message, std::uint64_t line,
                                std::vector<Cell> cells = {}) {
  throw Rejection{{std::move(kind), std::move(message), std::move(cells), {}, line}};
}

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

/// What a JSON answer says of its tiling, beside the tiling itself.
struct CoverFigures {
  std::optional<Number> rows{};
  std::optional<Number> cols{};
  std::optional<Window> window{};
  std::optional<Number> piece_count{};
  std::optional<Number> covered{};
  std::optional<Number> bound{};
  std::optional<std::vector<Cell>> bare{};
  std::vector<std::pair<Label, std::string>> names{};
};

/// A bare "impossible" is a `Search`.
struct ClaimedProof {
  Proof::Kind kind = Proof::Kind::Search;
  std::vector<Cell> cells{};
  std::vector<std::vector<std::int64_t>> weights{};
};

class CoverClaims {
 public:
  virtual ~CoverClaims() = default;
  /// Whether an answer of this one number cannot be the board's grid.
  virtual bool is_count(std::string_view digits) const = 0;
  /// Throws `Error` if the grid is too large to read.
  virtual void expect_grid() const = 0;
  /// Tilings from here on may end with figures.
  virtual void expect_figures() = 0;

  /// A row that is too long may be cut short after its first extra entry.
  virtual void row(std::span<const Label> labels, std::uint64_t line) = 0;
  virtual void piece(std::vector<Cell> cells, std::uint64_t line) = 0;
  /// Ends a grid that has all its rows.
  virtual void blank_line() = 0;
  virtual void end_cover(const CoverFigures& figures, std::uint64_t line) = 0;

  virtual void no_cover(const ClaimedProof& proof, std::uint64_t line) = 0;
  virtual void count(std::string_view digits, bool is_part, std::uint64_t line) = 0;
  /// The solver gave up here.
  virtual void stopped() = 0;
};

class LayoutClaims {
 public:
  virtual ~LayoutClaims() = default;
  virtual void seat(Cell cell, std::uint64_t line) = 0;
};

struct ClaimedMove {
  std::optional<Player> player{};
  std::optional<std::uint64_t> row{};
  std::vector<std::uint64_t> stones{};
  bool splits = false;  ///< It takes nothing, and parts its first stone from the next.
};

struct ClaimedPlacement {
  std::vector<Cell> cells;
  std::optional<Player> player{};
};

class AnalysisClaims {
 public:
  virtual ~AnalysisClaims() = default;
  virtual void winning_move_count(Number count, std::uint64_t line) = 0;
  virtual void nimber(Number value, std::uint64_t line) = 0;
  /// Of the game played, if there are moves, and else of the position.
  virtual void winner(Player player, std::uint64_t line) = 0;
};

template <class Claimed>
class PlayClaims : public AnalysisClaims {
 public:
  virtual void played(const Claimed& move, std::uint64_t line) = 0;
  virtual void winning_move(const Claimed& move, std::uint64_t line) = 0;
};

using GameClaims = PlayClaims<ClaimedMove>;
using PlacementClaims = PlayClaims<ClaimedPlacement>;

}  // namespace qipan
