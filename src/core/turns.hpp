// The one scheduler: methods take turns, under a cap on their effort that grows from round to
// round.
//
// No test tells which method will be quick. Caps that grow geometrically cost a constant factor
// over the best of them (Gomes and Selman, 2001), and unlike times they repeat from run to run.
#pragma once

#include <functional>
#include <vector>

#include "core/meter.hpp"

namespace qipan {

/// What came of one turn.
enum class Turn {
  Again,    ///< More effort may get further.
  Retire,   ///< This entrant has nothing more to try.
  Settled,  ///< The question is answered, so all turns end.
};

struct Entrant {
  std::function<Turn(Effort)> play;
  double share = 1;  ///< Of each round's effort.
  /// Whether it is sure to finish, given the effort. The others only play while such a one is left.
  bool is_complete = true;
  Effort least = 0;  ///< It sits out the rounds in which its share would be less.
};

struct Rounds {
  Effort first = 1;          ///< At least 1.
  Effort last = kAnyEffort;  ///< The effort of the last round.
  Effort growth = 4;
};

/// Gives the entrants turns in their order, and says whether one settled the question. A method
/// that this build lacks is simply not entered. An entrant that meets a limit of its own, such as
/// memory, retires; that `Stopped` is thrown on if no complete entrant is left in the end.
bool take_turns(std::vector<Entrant> entrants, Rounds rounds);

}  // namespace qipan
