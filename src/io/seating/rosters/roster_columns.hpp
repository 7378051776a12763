// The two steps from a table to a roster. Between them, a reader checks the cells that are used.
#pragma once

#include "qipan/exam.hpp"

namespace qipan::io {

/// Gives each column its use, by `options` or else by its heading.
void choose_columns(Roster& roster, const RosterOptions& options);

/// Gives each person an id, a name, groups, needs and pins, and refuses ids that will not do.
void settle_people(Roster& roster);

}  // namespace qipan::io
