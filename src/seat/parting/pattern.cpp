// The patterns that one would draw by hand: seats are coloured so that neighbours differ, and the
// classes are laid along one colour after another.
//
// People side by side form runs, which take two colours in turn. The largest class starts the first
// colour, and the second largest ends the second. Both fit once enough runs of odd length have
// their colours exchanged, unless the largest outnumbers every other seat of each run, when no plan
// parts it. At most one class between them has seats of both colours: the last of the first, and
// the first of the second. With the runs in order of their surplus of the first colour, it would
// have to be as large as a whole colour to meet itself, and it is smaller.

#include <deque>
#include <map>

#include "seat/parting/parting.hpp"

namespace qipan::seating {
namespace {

// With several columns, so many kinds of person are tried in each seat; a rough choice that
// keeps a pattern linear in the people.
constexpr std::size_t kKindsTried = 32;
constexpr std::uint32_t kNoColour = std::numeric_limits<std::uint32_t>::max();

class Colouring {
 public:
  Colouring(const Parting& parting, const Neighbourhood& neighbourhood, const Sitters& sitters)
      : parting_(parting),
        neighbourhood_(neighbourhood),
        sitters_(sitters),
        colours_(sitters.size(), kNoColour) {}

  // The seats in use, colour after colour.
  Seats seats_for(Adjacency worst) {
    Seats seats = neighbourhood_.seats();
    if (worst == Adjacency::Other) {
      colour_greedily();
    } else {
      colour_like_a_chessboard();
      fit_classes(blocks_);
    }
    if (worst == Adjacency::Beside) {
      fit_classes(runs_);
      std::ranges::stable_sort(runs_, {}, &Part::surplus);
      seats.clear();
      for (const Part& run : runs_) append(seats, run.seats);
    }
    std::ranges::stable_sort(seats, {}, [&](Vertex seat) { return colours_[seat]; });
    return seats;
  }

 private:
  // Seats whose two colours may be exchanged.
  struct Part {
    Seats seats;
    std::int64_t surplus = 0;  // of the first colour
    bool is_held = false;      // by people who cannot move
  };

  void colour_greedily() {
    for (const Vertex seat : neighbourhood_.seats()) {
      std::uint32_t colour = 0;
      const auto has_it = [&](const auto& other) { return colours_[other.seat] == colour; };
      while (std::ranges::any_of(neighbourhood_.of(seat), has_it)) ++colour;
      colours_[seat] = colour;
    }
  }

  void exchange(const Seats& seats) {
    for (const Vertex seat : seats) colours_[seat] ^= 1U;
  }

  // From left to right.
  Seats colour_run(Vertex start) {
    Seats run{start};
    colours_[start] = parting_.search.random.coin() ? 1 : 0;
    for (std::size_t next = 0; next < run.size(); ++next) {
      for (const auto& [other, adjacency] : neighbourhood_.of(run[next])) {
        if (adjacency != Adjacency::Beside || colours_[other] != kNoColour) continue;
        colours_[other] = colours_[run[next]] ^ 1U;
        run.push_back(other);
      }
    }
    std::ranges::stable_sort(run, {}, [&](Vertex at) { return parting_.search.hall.point(at).x; });
    return run;
  }

  // Each run differs from as many as it can of those in front and behind.
  void colour_like_a_chessboard() {
    for (const Vertex start : neighbourhood_.seats()) {
      if (colours_[start] != kNoColour) continue;
      Seats& block = blocks_.emplace_back().seats;
      for (std::deque<Vertex> waiting{start}; !waiting.empty(); waiting.pop_front()) {
        if (colours_[waiting.front()] != kNoColour) continue;
        Seats run = colour_run(waiting.front());
        std::int64_t alike = 0;
        for (const Vertex seat : run) {
          for (const auto& [other, adjacency] : neighbourhood_.of(seat)) {
            if (adjacency != Adjacency::Behind) continue;
            if (colours_[other] == kNoColour) {
              waiting.push_back(other);
            } else {
              alike += colours_[other] == colours_[seat] ? 1 : -1;
            }
          }
        }
        if (alike > 0) exchange(run);
        append(block, run);
        runs_.push_back({std::move(run)});
      }
    }
  }

  // Of those who cannot move, the largest class should have the first colour, and others not.
  void suit_the_fixed(Part& part) {
    std::int64_t suited = 0;
    for (const Vertex seat : part.seats) {
      if (!parting_.is_fixed(sitters_[seat])) continue;
      suited +=
          (parting_.classes.of(sitters_[seat]).front() == 1) == (colours_[seat] == 0) ? 1 : -1;
    }
    if (suited < 0) exchange(part.seats);
    part.is_held = suited != 0;
  }

  // Exchanges colours until the first holds the largest class, and the second the next.
  void fit_classes(std::vector<Part>& parts) {
    const auto people = std::ssize(neighbourhood_.seats());
    const auto least = static_cast<std::int64_t>(parting_.classes.sizes()[1]);
    const auto most = people - static_cast<std::int64_t>(parting_.classes.sizes()[2]);
    const auto misfit = [&](std::int64_t first) {
      return std::max<std::int64_t>({least - first, first - most, 0});
    };
    std::int64_t first = 0;
    for (Part& part : parts) {
      suit_the_fixed(part);
      const auto count =
          std::ranges::count_if(part.seats, [&](Vertex seat) { return colours_[seat] == 0; });
      part.surplus = 2 * count - std::ssize(part.seats);
      first += count;
    }
    // Large steps come first, and then the parts that have the fewest neighbours to upset.
    shuffle(parts, parting_.search.random);
    std::ranges::stable_sort(parts, {}, [](const Part& part) {
      return std::pair(-std::abs(part.surplus), part.seats.size());
    });
    for (Part& part : parts) {
      if (part.is_held || misfit(first - part.surplus) >= misfit(first)) continue;
      exchange(part.seats);
      first -= part.surplus;
      part.surplus = -part.surplus;
    }
  }

  const Parting& parting_;
  const Neighbourhood& neighbourhood_;
  const Sitters& sitters_;
  std::vector<std::uint32_t> colours_;  // by seat
  std::vector<Part> runs_;
  std::vector<Part> blocks_;  // of runs, joined by people one behind the other
};

// By seat: its class in the first column.
std::vector<std::uint32_t> classes_along(const Seats& seats, const std::vector<std::size_t>& sizes,
                                         Adjacency worst, std::size_t hall_size) {
  std::vector<std::uint32_t> order = first_seats(sizes.size());
  std::rotate(order.begin(), order.begin() + 1, order.end());
  if (worst != Adjacency::Other) std::rotate(order.begin() + 1, order.begin() + 2, order.end());
  std::vector<std::uint32_t> classes(hall_size);
  auto seat = seats.begin();
  for (const std::uint32_t number : order) {
    for (std::size_t count = 0; count < sizes[number]; ++count) classes[*seat++] = number;
  }
  return classes;
}

// Takes people with a need to seats that meet it and are meant for their class, where there are
// any.
void place_the_needy(const Parting& parting, const Seats& seats,
                     const std::vector<std::uint32_t>& wanted, Sitters& sitters) {
  const Demand& demand = parting.search.demand;
  const auto class_at = [&](Vertex seat) { return parting.classes.of(sitters[seat]).front(); };
  const auto is_settled = [&](Vertex seat) {
    return parting.is_fixed(sitters[seat]) ||
           (demand.group_of[sitters[seat]] != kAnyone && class_at(seat) == wanted[seat]);
  };
  std::map<std::pair<GroupId, std::uint32_t>, Seats> offers;
  for (GroupId group = 1; group < demand.groups.size(); ++group) {
    for (const Vertex seat : demand.groups[group].allowed) {
      if (sitters[seat] != kNobody) offers[{group, wanted[seat]}].push_back(seat);
    }
  }
  for (auto& offer : offers) shuffle(offer.second, parting.search.random);
  for (const Vertex seat : seats) {
    while (demand.group_of[sitters[seat]] != kAnyone && !is_settled(seat)) {
      Seats& offer = offers[{demand.group_of[sitters[seat]], class_at(seat)}];
      if (offer.empty()) break;
      const Vertex other = offer.back();
      offer.pop_back();
      if (!is_settled(other) && parting.may_have(sitters[other], seat)) {
        std::swap(sitters[seat], sitters[other]);
      }
    }
  }
}

}  // namespace

Sitters laid_in_pattern(const Parting& parting, const Neighbourhood& neighbourhood, Adjacency worst,
                        Sitters sitters) {
  const Classes& classes = parting.classes;
  Random& random = parting.search.random;
  const std::vector<std::uint32_t> wanted =
      classes_along(Colouring(parting, neighbourhood, sitters).seats_for(worst), classes.sizes(),
                    worst, sitters.size());
  parting.search.budget.poll();
  place_the_needy(parting, neighbourhood.seats(), wanted, sitters);

  using Likes = std::vector<std::size_t>;  // people who are alike in every column
  Seats vacant;
  std::map<std::vector<std::uint32_t>, Likes> kinds;
  for (const Vertex seat : neighbourhood.seats()) {
    const std::size_t person = sitters[seat];
    if (!parting.can_sit_anywhere(person)) continue;
    kinds[{classes.of(person).begin(), classes.of(person).end()}].push_back(person);
    sitters[seat] = kNobody;
    vacant.push_back(seat);
  }
  std::vector<std::vector<Likes>> waiting(classes.sizes().size());
  for (auto& [numbers, people] : kinds) {
    shuffle(people, random);
    waiting[numbers.front()].push_back(std::move(people));
  }

  // The kind with the fewest classmates near, and of those the one with the most left to seat.
  const auto fill = [&](Vertex seat, std::vector<Likes>& choice) {
    const auto cost = [&](const Likes& people) {
      return std::pair(neighbourhood.tally_at(classes, sitters, people.back(), seat),
                       -std::ssize(people));
    };
    const std::span<Likes> tried = std::span(choice).last(std::min(choice.size(), kKindsTried));
    Likes& best = *std::ranges::min_element(tried, {}, cost);
    sitters[seat] = best.back();
    best.pop_back();
    if (!best.empty()) return;
    best.swap(choice.back());
    choice.pop_back();
  };
  for (std::vector<Likes>& choice : waiting) shuffle(choice, random);
  for (const Vertex seat : vacant) {
    if (seat % 4096 == 0) parting.search.budget.poll();
    if (!waiting[wanted[seat]].empty()) fill(seat, waiting[wanted[seat]]);
  }
  // Each person who was not dealt, and has a seat meant for another class, leaves one over.
  for (const Vertex seat : vacant) {
    if (sitters[seat] != kNobody) continue;
    while (waiting.back().empty()) waiting.pop_back();
    fill(seat, waiting.back());
  }
  return sitters;
}

}  // namespace qipan::seating
