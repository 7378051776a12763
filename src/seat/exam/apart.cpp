// Parting classmates is colouring the graph of neighbours with a fixed number of each colour.
//
// Classes are first laid along the colours of a greedy colouring, which on a regular layout gives
// the stripes that one would draw by hand. Then simulated annealing swaps someone who has a
// classmate near with anyone else, or moves them to a free seat. It ends when no pair is left, or
// after a number of steps that grows with the roster.

#include "seat/exam/apart.hpp"

#include <array>
#include <map>

namespace qipan::seating {
namespace {

constexpr std::uint32_t kNoClass = std::numeric_limits<std::uint32_t>::max();
// `too_close` forgives a gap this much short, while neighbours include those exactly at the reach.
constexpr double kInclusive = 1 + 3 * kTolerance;

// By person. Larger classes have smaller numbers.
std::vector<std::uint32_t> classes_of(const ExamProblem& problem) {
  if (!problem.roster) return {};
  const Roster& roster = *problem.roster;
  std::map<std::string, std::vector<std::size_t>> members;
  for (std::size_t person = 0; person < roster.people.size(); ++person) {
    const std::string& value = roster.people[person].groups.front();
    if (!value.empty()) members[value].push_back(person);
  }
  std::vector<const std::vector<std::size_t>*> order;
  order.reserve(members.size());
  for (const auto& entry : members) order.push_back(&entry.second);
  std::stable_sort(order.begin(), order.end(),
                   [](auto* a, auto* b) { return a->size() > b->size(); });
  std::vector<std::uint32_t> classes(roster.people.size(), kNoClass);
  for (std::uint32_t number = 0; number < order.size(); ++number) {
    for (const std::size_t person : *order[number]) classes[person] = number;
  }
  return classes;
}

Seats seats_of(const Sitters& sitters) {
  Seats seats;
  for (Vertex seat = 0; seat < sitters.size(); ++seat) {
    if (sitters[seat] != kNobody) seats.push_back(seat);
  }
  return seats;
}

class Mixer {
 public:
  Mixer(const Search& search, const Parting& parting, const Sitters& sitters, double least)
      : search_(search),
        parting_(parting),
        classes_(classes_of(search.hall.problem())),
        clashes_(search.hall, parting.seats, least * kNeighbourReach * kInclusive),
        reach_(least * kNeighbourReach * kInclusive),
        near_(sitters.size()),
        sitters_(sitters),
        seat_of_(classes_.size()) {
    const Hall& hall = search.hall;
    Seats taken = seats_of(sitters);
    for (const Vertex seat : taken) {
      seat_of_[sitters[seat]] = seat;
      if (!parting.stays[sitters[seat]]) movers_.push_back(sitters[seat]);
    }
    taken.insert(taken.end(), parting.spare.begin(), parting.spare.end());
    std::sort(taken.begin(), taken.end());
    for (std::size_t room = 0; room < hall.rooms(); ++room) {
      spacing_.push_back(std::min(hall.least_distance(hall.in_room(taken, room)), reach_));
    }
  }

  void run(Sitters& best) {
    constexpr std::array<std::uint64_t, 4> kOneUphillIn{12, 50, 300, 5000};
    if (movers_.empty()) return;
    std::int64_t fewest = pairs_ = count_pairs();
    const auto remember = [&] {
      if (pairs_ >= fewest) return;
      fewest = pairs_;
      best = sitters_;
    };
    if (fewest > 0) lay_in_stripes();
    remember();
    // The first round is cold, so that stripes which are nearly right are mended and not melted.
    const std::uint64_t effort = std::min<std::uint64_t>(40'000 * movers_.size(), 20'000'000);
    for (std::size_t round = 0; round <= 2 * kOneUphillIn.size() && fewest > 0; ++round) {
      const std::uint64_t one_in =
          kOneUphillIn[(round + kOneUphillIn.size() - 1) % kOneUphillIn.size()];
      for (const std::uint64_t end = steps_ + effort; steps_ < end && fewest > 0;) {
        search_.budget.poll();
        for (const std::uint64_t pause = std::min(end, steps_ + 200'000);
             steps_ < pause && fewest > 0;) {
          try_a_move(one_in);
          // Copying is only worth it near the end, or for a small hall.
          if (pairs_ == 0 || sitters_.size() < 1024) remember();
        }
        remember();
      }
    }
  }

 private:
  const Seats& near(Vertex seat) {
    std::optional<Seats>& seats = near_[seat];
    if (seats) return *seats;
    Seats found = clashes_.of(seat);
    std::erase_if(found, [&](Vertex other) {
      return !too_close(search_.hall.point(seat), search_.hall.point(other), reach_);
    });
    held_ += found.size();
    search_.budget.require_memory(held_ * sizeof(Vertex));
    return seats.emplace(std::move(found));
  }

  std::int64_t classmates_near(std::size_t person, Vertex seat) {
    if (person == kNobody || classes_[person] == kNoClass) return 0;
    const Seats& others = near(seat);
    steps_ += others.size();
    return std::count_if(others.begin(), others.end(), [&](Vertex other) {
      return sitters_[other] != kNobody && classes_[sitters_[other]] == classes_[person];
    });
  }

  std::int64_t count_pairs() {
    std::int64_t ends = 0;
    for (std::size_t person = 0; person < seat_of_.size(); ++person) {
      if (person % 1024 == 0) search_.budget.poll();
      ends += classmates_near(person, seat_of_[person]);
    }
    return ends / 2;
  }

  void lay_in_stripes() {
    std::vector<std::uint32_t> colours(sitters_.size(), kNoClass);
    Seats seats;
    std::vector<std::size_t> people;
    for (const Vertex seat : seats_of(sitters_)) {
      const Seats& others = near(seat);
      std::uint32_t colour = 0;
      while (std::any_of(others.begin(), others.end(),
                         [&](Vertex other) { return colours[other] == colour; })) {
        ++colour;
      }
      colours[seat] = colour;
      const std::size_t person = sitters_[seat];
      if (parting_.stays[person] || search_.demand.group_of[person] != kAnyone) continue;
      seats.push_back(seat);
      people.push_back(person);
    }
    std::stable_sort(seats.begin(), seats.end(),
                     [&](Vertex a, Vertex b) { return colours[a] < colours[b]; });
    std::stable_sort(people.begin(), people.end(),
                     [&](std::size_t a, std::size_t b) { return classes_[a] < classes_[b]; });
    for (std::size_t i = 0; i < seats.size(); ++i) put(people[i], seats[i]);
    pairs_ = count_pairs();
  }

  void put(std::size_t person, Vertex seat) {
    sitters_[seat] = person;
    if (person != kNobody) seat_of_[person] = seat;
  }

  bool may_have(std::size_t person, Vertex seat) const {
    return !parting_.stays[person] && search_.demand.allows(search_.demand.group_of[person], seat);
  }

  // Whether the one at `from` could take the free seat `to` and crowd no one.
  bool has_room(Vertex from, Vertex to) {
    const auto is_spare = [&](Vertex seat) {
      return std::binary_search(parting_.spare.begin(), parting_.spare.end(), seat);
    };
    const double spacing = spacing_[search_.hall.room_of(to)];
    const std::vector<Vertex>& others = clashes_.of(to);
    steps_ += 8 * others.size();
    return !is_spare(to) && std::none_of(others.begin(), others.end(), [&](Vertex other) {
      return other != from && (sitters_[other] != kNobody || is_spare(other)) &&
             search_.hall.conflict(to, other, spacing);
    });
  }

  void try_a_move(std::uint64_t one_uphill_in) {
    Random& random = search_.random;
    steps_ += 8;
    const std::size_t person = movers_[random.below(movers_.size())];
    const Vertex from = seat_of_[person];
    const std::int64_t before = classmates_near(person, from);
    // Now and then someone content moves too, which is how a way is cleared.
    if (before == 0 && random.below(8) != 0) return;
    const std::span<const Vertex> room =
        search_.hall.in_room(parting_.seats, search_.hall.room_of(from));
    const Vertex to = random.below(4) == 0 ? room[random.below(room.size())]
                                           : seat_of_[movers_[random.below(movers_.size())]];
    const std::size_t other = sitters_[to];
    if (to == from || !may_have(person, to)) return;
    if (other == kNobody ? !has_room(from, to) : !may_have(other, from)) return;
    std::int64_t change = -before - classmates_near(other, to);
    put(person, to);
    put(other, from);
    change += classmates_near(person, to) + classmates_near(other, from);
    std::int64_t climbed = 0;
    while (climbed < change && random.below(one_uphill_in) == 0) ++climbed;
    if (climbed >= change) {
      pairs_ += change;
    } else {
      put(person, from);
      put(other, to);
    }
  }

  const Search& search_;
  const Parting& parting_;
  std::vector<std::uint32_t> classes_;
  Conflicts clashes_;
  double reach_;
  std::vector<std::optional<Seats>> near_;  // by seat, found when first needed
  std::uint64_t held_ = 0;
  Sitters sitters_;
  std::vector<Vertex> seat_of_;
  std::vector<std::size_t> movers_;
  std::vector<double> spacing_;  // by room
  std::int64_t pairs_ = 0;
  std::uint64_t steps_ = 0;
};

}  // namespace

void part_classmates(const Search& search, const Parting& parting, Sitters& sitters) {
  // Moves to free seats can change the least distance, and with it who is a neighbour.
  double last = kNoDistance;
  for (int round = 0; round < 3; ++round) {
    const double least = search.hall.least_distance(seats_of(sitters));
    if (least == kNoDistance || (round > 0 && least <= last * kInclusive)) return;
    Mixer(search, parting, sitters, least).run(sitters);
    last = least;
  }
}

std::vector<ClosePair> close_pairs_of(const Hall& hall, const ExamPlan& plan) {
  if (!has_groups(hall.problem()) || !plan.min_distance) return {};
  const std::vector<std::uint32_t> classes = classes_of(hall.problem());
  const double reach = *plan.min_distance * kNeighbourReach * kInclusive;
  Seats seats;
  for (const ChosenSeat& chosen : plan.chosen) seats.push_back(hall.seat_at(chosen.at));
  const auto class_at = [&](std::size_t place) {
    return classes[plan.chosen[place].person.value_or(0)];
  };
  Conflicts clashes(hall, seats, reach);
  std::vector<ClosePair> pairs;
  for (std::size_t first = 0; first < seats.size(); ++first) {
    Seats others = clashes.of(seats[first]);
    std::sort(others.begin(), others.end());
    for (const Vertex other : others) {
      const auto second = static_cast<std::size_t>(
          std::lower_bound(seats.begin(), seats.end(), other) - seats.begin());
      if (second > first && class_at(first) != kNoClass && class_at(first) == class_at(second)) {
        pairs.push_back({first, second, hall.distance(seats[first], other), Adjacency::Other, {0}});
      }
    }
  }
  return pairs;
}

}  // namespace qipan::seating
