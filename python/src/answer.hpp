// Any result of the library, as Python holds it.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "plain.hpp"
#include "qipan/qipan.hpp"

namespace qipan::python {

class Call;

/// Its moves are not kept, since the seed plays them again.
struct Simulated : Tally {
  Simulation simulation{};
};

/// What Python hands out as plain values.
struct Goods : Outcome {
  std::string text{};
  std::vector<Piece> pieces{};
  std::vector<JudgePreset> presets{};
  std::vector<JudgeTest> tests{};
};

/// Pickles store the index, so new kinds go last.
using Held =
    std::variant<Goods, TileResult, CountResult, SeatResult, ExamPlan, Analysis, PlacementAnalysis,
                 Simulated, ValuesResult, PeriodResult, QuotientResult, Verdict, JudgeVerdict>;

/// Never changed once made, so any thread may read it.
struct Answer {
  Held held;
  Language language = Language::English;

  const Outcome& outcome() const;
  /// About how many entries its whole output has.
  Number size() const;
};

Slots slots_of(Held& held);
Slots slots_of(JudgeFigure& figure);

/// Runs without the interpreter's lock.
Held answer_to(std::string_view verb, Call& call);

/// The named field; None if this kind of result has none.
py::object field_of(Answer& answer, std::string_view name);
py::dict state_of(Answer& answer);
Answer restored(const py::dict& state);

/// The numbers of a tiling or of a game's rows, or the used seats of a grid, in a new NumPy array.
py::object array_of(const Answer& answer, Call& call);
/// Throws `NoRoom` unless so many bytes are within the call's memory limit.
void require_room(Number bytes, const Call& call);

/// From `--format` or the ending of `--output`, `--summary`, `--steps` and `--color`.
WriteOptions options_of(Call& call);
/// Throws `Error` if `--output` is one of the files that `word` lists.
void require_no_input(const Call& call, std::string_view word);
/// In the call's format.
py::bytes bytes_of(const Answer& answer, Call& call);
/// To the call's `--output`, which may be none of its `INPUTS...`.
void save(const Answer& answer, Call& call);

}  // namespace qipan::python
