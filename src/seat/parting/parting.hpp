// The parts of `part_classmates`. A class is the people who share a value in one column.
#pragma once

#include "seat/parting/apart.hpp"

namespace qipan::seating {

/// Pairs of classmates, by `Adjacency`. The less of two tallies is the better.
using Tally = std::array<std::int64_t, 3>;

constexpr std::size_t rank_of(Adjacency adjacency) { return static_cast<std::size_t>(adjacency); }

inline void add_tally(Tally& sum, const Tally& tally, std::int64_t times) {
  for (std::size_t rank = 0; rank < sum.size(); ++rank) sum[rank] += times * tally[rank];
}

/// Whether classmates sit side by side, or one behind the other.
inline bool is_grave(const Tally& tally) { return tally[0] + tally[1] > 0; }

/// Each column's classes are numbered from 1, the largest first.
class Classes {
 public:
  /// Of those who have no classmate in a column.
  static constexpr std::uint32_t kNone = 0;

  explicit Classes(const Roster& roster);

  /// One for each column. The column with the largest class, which is hardest to part, is first.
  std::span<const std::uint32_t> of(std::size_t person) const {
    return std::span(numbers_).subspan(person * columns_, columns_);
  }
  /// The people in each class of that first column; there are at least three entries.
  const std::vector<std::size_t>& sizes() const { return sizes_; }

  bool are_alike(std::size_t a, std::size_t b) const { return std::ranges::equal(of(a), of(b)); }
  bool share(std::size_t a, std::size_t b) const {
    const std::uint32_t* const one = numbers_.data() + a * columns_;
    const std::uint32_t* const other = numbers_.data() + b * columns_;
    for (std::size_t column = 0; column < columns_; ++column) {
      if (one[column] == other[column] && one[column] != kNone) return true;
    }
    return false;
  }

 private:
  std::size_t columns_;
  std::vector<std::uint32_t> numbers_;
  std::vector<std::size_t> sizes_;
};

/// What stays the same while classmates are parted.
struct Parting {
  /// Whether the person can have no seat but their own.
  bool is_fixed(std::size_t person) const {
    const GroupId group = search.demand.group_of[person];
    return freedom.stays[person] ||
           (group != kAnyone && search.demand.groups[group].allowed.size() == 1);
  }
  bool can_sit_anywhere(std::size_t person) const {
    return !freedom.stays[person] && search.demand.group_of[person] == kAnyone;
  }
  bool may_have(std::size_t person, Vertex seat) const {
    return !freedom.stays[person] && search.demand.allows(search.demand.group_of[person], seat);
  }
  Tally tally_of(const std::vector<Link>& links, const Sitters& sitters) const;
  Tally tally_of(const Sitting& sitting) const;

  const Search& search;
  const Freedom& freedom;
  Classes classes;
};

/// The seats in use, and the neighbours of each.
class Neighbourhood {
 public:
  struct Neighbour {
    Vertex seat = 0;
    Adjacency adjacency = Adjacency::Other;
  };

  Neighbourhood(const Sitting& sitting, const Budget& budget);

  const Seats& seats() const { return seats_; }
  std::span<const Neighbour> of(Vertex seat) const {
    return {neighbours_.data() + starts_[seat], starts_[seat + 1] - starts_[seat]};
  }
  /// The pairs that `person` would be in at `seat`.
  Tally tally_at(const Classes& classes, const Sitters& sitters, std::size_t person,
                 Vertex seat) const {
    Tally tally{};
    for (const Neighbour& neighbour : of(seat)) {
      const std::size_t other = sitters[neighbour.seat];
      if (other != kNobody && classes.share(person, other)) ++tally[rank_of(neighbour.adjacency)];
    }
    return tally;
  }

 private:
  Seats seats_;
  std::vector<std::size_t> starts_;
  std::vector<Neighbour> neighbours_;
};

/// Deals people out again, in a pattern that parts neighbours down to the kind `worst`
/// if it can. With one column, no needs and nobody who stays, it parts all who are side by side
/// whenever these seats allow it.
Sitters laid_in_pattern(const Parting& parting, const Neighbourhood& neighbourhood, Adjacency worst,
                        Sitters sitters);

/// Improves `sitting` by swapping people: from patterns too and at length, or briefly as it is.
void mix_classes(const Parting& parting, Sitting& sitting);
void mend_classes(const Parting& parting, Sitting& sitting);

/// Moves some who have a classmate near to free seats where they do no worse. False if none moved.
bool move_to_free_seats(const Parting& parting, Sitting& sitting);

/// In rooms with a grave pair, gives people the first seats that keep the spacing, since a gap puts
/// a row out of step with the next. False if none moved.
bool close_gaps(const Parting& parting, Sitting& sitting);

}  // namespace qipan::seating
