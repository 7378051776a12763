// Keeping classmates from being neighbours.
#pragma once

#include "seat/exam/searches.hpp"

namespace qipan::seating {

/// The seats of two neighbours; `first` is the less.
struct Link {
  Vertex first = 0;
  Vertex second = 0;
  Adjacency adjacency = Adjacency::Other;
};

/// All neighbours among people in the `taken` seats of one room, in order. See `kNeighbourReach`.
std::vector<Link> links_among(const Hall& hall, std::span<const Vertex> taken);

/// By seat: the person of the roster who has it, or `kNobody`.
using Sitters = std::vector<std::size_t>;

inline Seats taken_seats(const Sitters& sitters) {
  return seats_where(sitters.size(), [&](Vertex seat) { return sitters[seat] != kNobody; });
}

/// Who sits where.
struct Sitting {
  Sitters sitters;
  Seats spare;                             ///< Kept clear of, like seats in use.
  std::vector<std::vector<Link>> links{};  ///< By room; filled in by `part_classmates`.
};

/// What parting may change.
struct Freedom {
  Seats seats;              ///< That people may have.
  std::vector<bool> stays;  ///< By person.
};

inline bool has_groups(const ExamProblem& problem) {
  return problem.roster && !problem.roster->group_columns.empty();
}

/// Lessens the pairs of neighbours who share a group, the worst kind first. Needs are kept, and no
/// room's closest distance shrinks. After `Stopped`, `sitting` is valid and has its links.
void part_classmates(const Search& search, const Freedom& freedom, Sitting& sitting);

/// Those that are left, the worst first, as places among the seats in use.
std::vector<ClosePair> close_pairs_of(const Hall& hall, const Sitting& sitting);

}  // namespace qipan::seating
