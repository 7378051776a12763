// Which seats of a room are one row.
#pragma once

#include <cstdint>
#include <vector>

#include "qipan/exam.hpp"

namespace qipan {

/// The row of each seat, from 0. With walkways, the used rows of a room are all even or all odd.
std::vector<std::int64_t> rows_of(const Room& room);

}  // namespace qipan
