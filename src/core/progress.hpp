// What callers are told of progress.
//
// Work gives a total only if its steps cost about the same and are all that is left of the call. A
// sweep whose layers grow, a search that may end early and a stage before others give none.
#pragma once

#include <functional>

#include "qipan/basics.hpp"

namespace qipan {

using ProgressListener = std::function<void(const Progress&)>;

/// Passes every report on, but none that goes back. One with no total repeats the last, or the most
/// steps so far; and once a share falls, the total is unknown from then on.
ProgressListener never_back(ProgressListener listener);

/// For a stage whose own progress says nothing of the whole.
Limits without_progress(Limits limits);

}  // namespace qipan
