// Sharing people among rooms, and spreading them there, before anyone's needs are looked at.
#pragma once

#include "seat/exam/capacity.hpp"

namespace qipan::seating {

struct Spread {
  Seats layout;                     ///< Valid at every poll: the best so far.
  std::vector<std::size_t> quotas;  ///< By room; empty for `Fill::Widest`.
  double bound = kNoDistance;       ///< No layout is wider; not worked out with quotas.
  bool proved = false;
};

struct SpreadOptions {
  std::size_t people = 0;
  Fill fill = Fill::Widest;
  Sides sides;  ///< `capacity` has a layout for `people` in these rows.
  bool may_change_sides = false;
  Effort effort = kAnyEffort;
};

void spread_out(const Hall& hall, Capacity& capacity, const SpreadOptions& options, Spread& spread,
                const Budget& budget);

/// Shares out `total`, which is at most the sum of `sizes`, in proportion to them.
std::vector<std::size_t> in_proportion(const std::vector<std::size_t>& sizes, std::size_t total);

}  // namespace qipan::seating
