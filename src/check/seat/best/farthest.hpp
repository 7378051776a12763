// The sum, over the used desks, of the distance to the farthest other.
#pragma once

#include "qipan/exam.hpp"

namespace qipan::check {

struct FarthestSum {
  std::string digits;    ///< With nine decimals.
  bool is_exact = true;  ///< Or else right to some 13 digits, as with a pitch.

  bool is_written_as(std::string_view text) const;
};

/// Of `cells` in reading order, on a grid whose sides are at most a few million.
FarthestSum farthest_sum_of(std::span<const Cell> cells, Pitch pitch);

/// The largest for the most desks of a whole rectangle under the king rule. With a pitch, the room
/// must be small enough to list.
FarthestSum largest_farthest_sum(const RoomGrid& grid);

}  // namespace qipan::check
