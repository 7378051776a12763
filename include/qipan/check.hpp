// The referee. It shares no logic with the solvers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "qipan/basics.hpp"
#include "qipan/board.hpp"
#include "qipan/game.hpp"
#include "qipan/stream.hpp"
#include "qipan/tile.hpp"

namespace qipan {

/// The first thing that is wrong with an answer.
struct Fault {
  std::string kind;  ///< A fixed word such as `wrong_shape`; docs/checking.md lists them.
  Message message;   ///< Starts with the file and the line.
  std::vector<Cell> cells{};
  std::vector<std::uint64_t> stones{};
  std::uint64_t line = 0;        ///< From 1; 0 when the fault has no one line.
  std::uint64_t other_line = 0;  ///< Where the first of two entries that clash is, or 0.
  Message what{};                ///< `message` without the file and the lines.
};

/// Something that an answer states, and that the referee could neither confirm nor refute.
struct Unverified {
  std::string claim;  ///< Its key in the JSON of such an answer, such as `bound`.
  Message message;
};

/// `Solved` accepts the answer, `Impossible` rejects it, and `Stopped` does neither.
struct Verdict : Outcome {
  std::optional<Fault> fault{};
  Message finding{};                     ///< What an accepted answer holds.
  std::optional<Number> used{};          ///< Seats used, from `check_seat`.
  std::optional<Player> winner{};        ///< From `check_game`.
  std::vector<Unverified> unverified{};  ///< Empty if the answer is rejected.

  bool valid() const { return status == Status::Solved; }
};

/// A tiling (a grid in text, JSON or NPY, or a list of pieces), its summary, a listing, a count,
/// or a claim that there is none. A grid is streamed: this holds one row more than the tallest
/// piece has, and a bit for each piece number. A count or a claim without proof is `Stopped` if a
/// few seconds of plain search do not settle it.
Verdict check_tile(const TileProblem& problem, Input& answer, const Limits& limits = {});

/// The same, but a listing must hold every tiling, or with `pack` every best packing.
Verdict check_listing(const TileProblem& problem, Input& answer, const Limits& limits = {});

struct ExamProblem;

/// Any layout that keeps the rule and the walkways, and seats `people`, or each person of the
/// roster once and as they need. It need not be the largest or the widest.
Verdict check_seat(const ExamProblem& problem, Input& answer, const Limits& limits = {});

/// The moves of one whole game, or an analysis of the position.
Verdict check_game(const GameProblem& problem, Input& answer, const Limits& limits = {});

/// As text or JSON.
void write(const Verdict& verdict, Output& output, const WriteOptions& options = {});

}  // namespace qipan
