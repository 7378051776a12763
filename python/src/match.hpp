// A game under way, of rows or of pieces. Python keeps threads from sharing one.
#pragma once

#include <variant>

#include "call.hpp"
#include "qipan/game.hpp"
#include "qipan/placement.hpp"

namespace qipan::python {

/// Moves go to Python as `(row, stones, split_after)` or `(cells, piece)`.
class AnyMatch {
 public:
  explicit AnyMatch(Call& call);

  py::object winner() const;
  /// Takes a move as a person types it.
  py::object play(const py::str& typed);
  void undo();
  /// The move, and whether it wins; None if a limit came first.
  py::tuple advise(Call& call) const;
  py::str picture() const;
  /// In the call's format, to its `output` if there is one, which may be none of `inputs`.
  py::bytes record(Call& call, const py::list& inputs) const;

 private:
  std::variant<Match, PlacementMatch> match_;
  Language language_;
};

}  // namespace qipan::python
