// Keeping classmates from being neighbours.
#pragma once

#include "seat/exam/searches.hpp"

namespace qipan::seating {

/// By seat: the person of the roster who has it, or `kNobody`.
using Sitters = std::vector<std::size_t>;

struct Parting {
  Seats seats;              ///< That people may have.
  Seats spare;              ///< Kept clear of, like seats in use.
  std::vector<bool> stays;  ///< By person.
};

inline bool has_groups(const ExamProblem& problem) {
  return problem.roster && !problem.roster->group_columns.empty();
}

/// Lessens the pairs of neighbours who share a value of the problem's `apart` column. Needs, the
/// number in each room and its least distance are kept. After `Stopped`, `sitters` is still valid.
void part_classmates(const Search& search, const Parting& parting, Sitters& sitters);

std::vector<ClosePair> close_pairs_of(const Hall& hall, const ExamPlan& plan);

}  // namespace qipan::seating
