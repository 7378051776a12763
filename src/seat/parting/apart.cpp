// Parting classmates is colouring the graph of neighbours with a fixed number of each colour.
//
// People are first swapped among the seats that were chosen, which leaves the graph as it is. If
// pairs remain, some move to free seats that are spaced as widely, and are swapped again. Last,
// all that is tried once more with the gaps between people closed.

#include <map>

#include "seat/parting/parting.hpp"

namespace qipan::seating {
namespace {

// At some 30 ms a round, moves get about as long as swaps do.
constexpr int kRoundsOfMoves = 16;

using Members = std::vector<std::vector<std::size_t>>;

// The people of each class that has two or more, the largest class first.
Members members_in(const Roster& roster, std::size_t column) {
  std::map<std::string_view, std::vector<std::size_t>> by_value;
  for (std::size_t person = 0; person < roster.people.size(); ++person) {
    const std::string& value = roster.people[person].groups.at(column);
    if (!value.empty()) by_value[value].push_back(person);
  }
  Members members;
  for (auto& entry : by_value) {
    if (entry.second.size() > 1) members.push_back(std::move(entry.second));
  }
  std::ranges::stable_sort(members, std::greater(), [](const auto& one) { return one.size(); });
  members.resize(std::max<std::size_t>(members.size(), 2));
  return members;
}

void swap_and_move(const Parting& parting, Sitting& sitting) {
  mix_classes(parting, sitting);

  Tally best = parting.tally_of(sitting);
  Sitting trial = sitting;
  for (int round = 0; round < kRoundsOfMoves && best != Tally{}; ++round) {
    if (!move_to_free_seats(parting, trial)) return;
    mend_classes(parting, trial);
    if (const Tally tally = parting.tally_of(trial); tally < best) {
      best = tally;
      sitting = trial;
    }
    // Diagonals are seldom all parted, and are not worth a long wait.
    if (!is_grave(best) && round >= 1) return;
  }
}

}  // namespace

Classes::Classes(const Roster& roster)
    : columns_(roster.group_columns.size()), numbers_(roster.people.size() * columns_, kNone) {
  std::vector<Members> columns(columns_);
  for (std::size_t column = 0; column < columns_; ++column)
    columns[column] = members_in(roster, column);
  std::ranges::stable_sort(columns, std::greater(), [](const auto& all) { return all[0].size(); });
  for (std::size_t column = 0; column < columns_; ++column) {
    std::uint32_t number = kNone;
    for (const std::vector<std::size_t>& people : columns[column]) {
      ++number;
      for (const std::size_t person : people) numbers_[person * columns_ + column] = number;
    }
  }
  sizes_.push_back(roster.people.size());
  for (const std::vector<std::size_t>& people : columns.front()) {
    sizes_.push_back(people.size());
    sizes_[kNone] -= people.size();
  }
}

Tally Parting::tally_of(const std::vector<Link>& links, const Sitters& sitters) const {
  Tally tally{};
  for (const Link& link : links) {
    if (classes.share(sitters[link.first], sitters[link.second])) ++tally[rank_of(link.adjacency)];
  }
  return tally;
}

Tally Parting::tally_of(const Sitting& sitting) const {
  Tally sum{};
  for (const std::vector<Link>& links : sitting.links) {
    add_tally(sum, tally_of(links, sitting.sitters), 1);
  }
  return sum;
}

Neighbourhood::Neighbourhood(const Sitting& sitting, const Budget& budget)
    : seats_(taken_seats(sitting.sitters)), starts_(sitting.sitters.size() + 1) {
  for (const std::vector<Link>& links : sitting.links) {
    for (const Link& link : links) {
      ++starts_[link.first];
      ++starts_[link.second];
    }
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  budget.require_memory(std::uint64_t{starts_.back()} * (sizeof(Neighbour) + sizeof(Link)));
  neighbours_.resize(starts_.back());
  for (const std::vector<Link>& links : sitting.links) {
    for (const Link& link : links) {
      neighbours_[--starts_[link.first]] = {link.second, link.adjacency};
      neighbours_[--starts_[link.second]] = {link.first, link.adjacency};
    }
  }
}

void part_classmates(const Search& search, const Freedom& freedom, Sitting& sitting) {
  const Hall& hall = search.hall;
  const std::optional<Roster>& roster = hall.problem().roster;
  if (!roster || roster->group_columns.empty()) return;
  // Even a plan that was stopped lists its pairs, so this much heeds no limit.
  const Seats taken = taken_seats(sitting.sitters);
  for (std::size_t room = 0; room < hall.rooms(); ++room) {
    sitting.links.push_back(links_among(hall, hall.in_room(taken, room)));
  }
  const Parting parting{search, freedom, Classes(*roster)};
  swap_and_move(parting, sitting);

  Tally tally = parting.tally_of(sitting);
  if (!is_grave(tally)) return;
  Sitting packed = sitting;
  if (!close_gaps(parting, packed)) return;
  swap_and_move(parting, packed);
  // Fewer diagonals alone are not worth the gaps.
  tally[rank_of(Adjacency::Other)] = 0;
  if (parting.tally_of(packed) < tally) sitting = std::move(packed);
}

std::vector<ClosePair> close_pairs_of(const Hall& hall, const Sitting& sitting) {
  const std::optional<Roster>& roster = hall.problem().roster;
  if (!roster) return {};
  const Seats taken = taken_seats(sitting.sitters);
  const auto place_of = [&](Vertex seat) {
    return static_cast<std::size_t>(std::ranges::lower_bound(taken, seat) - taken.begin());
  };
  std::vector<ClosePair> pairs;
  for (const std::vector<Link>& links : sitting.links) {
    for (const Link& link : links) {
      const std::vector<std::string>& one = roster->people[sitting.sitters[link.first]].groups;
      const std::vector<std::string>& other = roster->people[sitting.sitters[link.second]].groups;
      std::vector<std::size_t> shared;
      for (std::size_t column = 0; column < roster->group_columns.size(); ++column) {
        if (!one[column].empty() && one[column] == other[column]) shared.push_back(column);
      }
      if (shared.empty()) continue;
      pairs.push_back({place_of(link.first), place_of(link.second),
                       hall.distance(link.first, link.second), link.adjacency, std::move(shared)});
    }
  }
  // In single precision, distances that differ only by rounding are equal, and keep their order.
  std::ranges::stable_sort(pairs, {}, [](const ClosePair& pair) {
    constexpr double kLargest = std::numeric_limits<float>::max();
    return std::pair(pair.adjacency, static_cast<float>(std::min(pair.distance, kLargest)));
  });
  return pairs;
}

}  // namespace qipan::seating
