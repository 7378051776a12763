// The widest spacing, by bisection on the distance. A trial that seats everyone lifts the lower end
// to the layout's own least distance; one that cannot drops the upper end to its longest conflict.
// Both ends so land on distances between seats, and no list of those is needed.
//
// A trial that runs out of effort only turns the search downwards. When the ends meet on such a
// trial, the search starts again with more effort. Until there is effort for a dense graph, trials
// use a thinned choice of the seats, which can find a layout and proves nothing.

#include "messages/spacing.hpp"
#include "seat/spacing/methods.hpp"

namespace qipan::seating {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
// A seat may always have this many conflicts unthinned. A rough choice, within the 64 up to which
// all its cliques are listed.
constexpr double kFewConflicts = 60;
// Entries of a trial's graph, two for each pair. At 32 bytes each, that is about 4 GB.
constexpr double kMostConflicts = 1.2e8;
// Some twelve days, which only keeps the growing effort from overflowing.
constexpr Effort kMostEffortATrial = Effort{1} << 40;

/// The seats of all rooms at one distance, as one graph.
struct Trial {
  struct Place {
    std::size_t room;
    Vertex seat;
  };

  Graph graph;
  std::vector<Point> points;
  std::vector<Place> places;
  double longest = 0;  ///< Of the conflicts that the distance causes.
  bool has_every_seat = true;
};

double longest_conflict(const Graph& graph, std::span<const Point> points, const Budget& budget) {
  double longest = 0;
  for (std::size_t seat = 0; seat < graph.size(); ++seat) {
    if (graph.starts[seat] >> 20 != graph.starts[seat + 1] >> 20) budget.poll();
    for (const Vertex other : graph.neighbours_of(seat)) {
      if (other > seat) break;
      longest = std::max(longest, distance_between(points[seat], points[other]));
    }
  }
  return longest;
}

class WidestSearch {
 public:
  WidestSearch(std::span<const Floor> rooms, std::size_t people, const WidestOptions& options,
               const Budget& budget)
      : rooms_(rooms), people_(people), options_(options), budget_(budget) {
    result_.chosen.resize(rooms.size());
    result_.bound = kInfinity;
    for (const Floor& room : rooms) {
      seats_ += room.points.size();
      if (room.points.empty()) continue;
      const Box box = boxes_.emplace_back(box_of(room.points));
      size_ = std::max({size_, -box.low.x, -box.low.y, box.high.x, box.high.y});
    }
  }

  Widest run() {
    if (people_ <= boxes_.size()) return one_a_room();
    result_.bound = bound_from_boxes();
    result_.outcome = within([&] {
      const Trial trial = trial_at(options_.at_least, kInfinity);
      const Most most = solve(trial, {options_.seed, people_, effort_left()});
      if (!result_.found) throw Stopped{most.outcome.reason, most.outcome.cause};
      widen();
    });
    if (result_.found && is_reached(result_.bound)) {
      result_.outcome = {};
      result_.bound = *result_.distance;
    }
    return std::move(result_);
  }

 private:
  Widest one_a_room() {
    for (std::size_t room = 0, seated = 0; seated < people_; ++room) {
      if (rooms_[room].points.empty()) continue;
      result_.chosen[room].push_back(0);
      ++seated;
    }
    result_.found = true;
    return result_;
  }

  /// Distances closer together than this are not told apart.
  double slack(double distance) const {
    return 4 * kTolerance * distance +
           std::min(16 * std::numeric_limits<double>::epsilon() * size_, distance / 100);
  }

  bool is_reached(double distance) const {
    return !(distance - *result_.distance > slack(distance));
  }

  double bound_from_boxes() const {
    double low = 0;
    double high = 0;
    for (const Box& box : boxes_) high = std::max(high, distance_between(box.low, box.high));
    for (int halving = 0; halving < 60 && high > 0; ++halving) {
      const double middle = (low + high) / 2;
      double capacity = 0;
      for (const Box& box : boxes_) capacity += box_capacity(box, middle);
      (capacity < static_cast<double>(people_) ? high : low) = middle;
    }
    return std::min(high * (1 + kTolerance), std::numeric_limits<double>::max());
  }

  Effort effort_left() const {
    return options_.effort == kAnyEffort ? kAnyEffort
                                         : options_.effort - std::min(spent_, options_.effort);
  }

  /// `allowed` is the number of conflicts that each seat may have.
  std::vector<Vertex> seats_to_try(std::span<const Point> points, double distance, double allowed) {
    if (static_cast<double>(points.size()) <= allowed || !std::isnormal(distance)) {
      return first_seats(points.size());
    }
    spent_ += points.size() / 20;
    const double typical = typical_conflicts(points, distance);
    if (typical <= allowed) return first_seats(points.size());
    spent_ += points.size() / 8;
    // Fewer seats may each have more conflicts, for the same size of graph.
    const double each = std::max(kFewConflicts, std::sqrt(allowed * typical) / 4);
    const Box box = box_of(points);
    const double area = std::min(2 * distance, box.width()) * std::min(2 * distance, box.height());
    return thinned(points, distance, std::max(std::sqrt(area / each), distance / each));
  }

  Trial trial_at(double distance, double allowed) {
    Trial trial;
    for (std::size_t room = 0; room < rooms_.size(); ++room) {
      const Floor& floor = rooms_[room];
      const std::vector<Vertex> seats = seats_to_try(floor.points, distance, allowed);
      const std::vector<Point> points = points_of(floor.points, seats);
      trial.has_every_seat = trial.has_every_seat && seats.size() == floor.points.size();
      Graph graph = conflicts(points, distance, budget_);
      trial.longest = std::max(trial.longest, longest_conflict(graph, points, budget_));
      if (floor.rule != nullptr) graph = unite(graph, induced(*floor.rule, seats));
      spent_ += (10 * graph.size() + graph.neighbours.size()) / 50;
      budget_.require_memory(12 * (trial.graph.neighbours.size() + graph.neighbours.size()));

      const auto first = static_cast<Vertex>(trial.graph.size());
      for (std::size_t seat = 0; first > 0 && seat < graph.size(); ++seat) {
        for (const Vertex other : graph.neighbours_of(seat))
          trial.graph.neighbours.push_back(first + other);
        trial.graph.end_vertex();
      }
      if (first == 0) trial.graph = std::move(graph);
      append(trial.points, points);
      for (const Vertex seat : seats) trial.places.push_back({room, seat});
    }
    return trial;
  }

  Most solve(const Trial& trial, const MostOptions& options) {
    Most most = most_seats(trial.graph, trial.points, options, budget_);
    spent_ += most.effort;
    take(trial, most.chosen);
    if (most.outcome.status == Status::Stopped && most.effort < options.effort) {
      throw Stopped{most.outcome.reason, most.outcome.cause};
    }
    return most;
  }

  /// Keeps a layout that is better. Spare places are left out evenly.
  void take(const Trial& trial, const std::vector<Vertex>& chosen) {
    if (chosen.size() < people_) return;
    std::vector<std::vector<Vertex>> by_room(rooms_.size());
    for (std::uint64_t i = 0; i < people_; ++i) {
      const Trial::Place place =
          trial.places[chosen[static_cast<std::size_t>(i * chosen.size() / people_)]];
      by_room[place.room].push_back(place.seat);
    }
    std::optional<double> least;
    for (std::size_t room = 0; room < rooms_.size(); ++room) {
      if (const auto distance = least_distance(rooms_[room].points, by_room[room])) {
        least = std::min(*distance, least.value_or(kInfinity));
      }
    }
    spent_ += people_ / 5;
    if (result_.found && least <= result_.distance) return;
    result_.found = true;
    result_.chosen = std::move(by_room);
    result_.distance = least;
    if (options_.on_better) options_.on_better(result_);
  }

  /// Returns the distance below which to go on searching, unless everyone was seated.
  std::optional<double> try_distance(double distance, Effort effort) {
    budget_.poll();
    if (effort_left() == 0) throw Stopped{msg::spacing_effort_spent(), StopCause::Effort};
    // An entry costs 20 ns to list, so the graph may take a fifth of the effort.
    const double affordable = 10 * static_cast<double>(std::min(effort, effort_left()));
    double conflicts = std::min(kMostConflicts, affordable);
    while (conflicts > 1e5 && !budget_.allows_memory(static_cast<std::uint64_t>(32 * conflicts)))
      conflicts /= 2;
    const double allowed = std::max(kFewConflicts, conflicts / static_cast<double>(seats_));
    const Trial trial = trial_at(std::max(distance, options_.at_least), allowed);
    const Most most =
        solve(trial, {options_.seed + spent_, people_, std::min(effort, effort_left())});
    if (most.bound >= people_ || conflicts == affordable) effort_could_help_ = true;
    if (most.chosen.size() >= people_) return std::nullopt;
    if (!trial.has_every_seat) return distance;
    if (most.bound < people_) {
      result_.bound = trial.longest;
      if (options_.on_better) options_.on_better(result_);
    }
    return trial.longest;
  }

  void bisect(Effort effort) {
    for (double high = result_.bound; !is_reached(high);) {
      const double low = *result_.distance;
      // An end that is not proved is not worth finding to better than 0.2%.
      if (high < result_.bound && high - low < low / 500) break;
      high = try_distance(low / 2 + high / 2, effort).value_or(high);
    }
  }

  void widen() {
    bool is_stuck = false;
    // The first trials are cheap, so that a small effort covers a whole bisection.
    for (Effort effort = 2000 + seats_ / 4; !is_reached(result_.bound);
         effort = std::min(4 * effort, kMostEffortATrial)) {
      const double before = *result_.distance;
      effort_could_help_ = false;
      // A layout that a whole bisection did not improve is likely the widest: one trial can tell.
      if (is_stuck) try_distance(before + slack(before), effort);
      bisect(effort);
      is_stuck = *result_.distance == before;
      if (!effort_could_help_) throw Stopped{msg::spacing_too_dense()};
    }
  }

  std::span<const Floor> rooms_;
  std::size_t people_;
  const WidestOptions& options_;
  const Budget& budget_;
  std::vector<Box> boxes_;  // of the rooms that have seats
  std::size_t seats_ = 0;
  double size_ = 0;  // of the largest coordinate
  std::uint64_t spent_ = 0;
  bool effort_could_help_ = false;
  Widest result_;
};

}  // namespace

Widest widest(std::span<const Floor> rooms, std::size_t people, const WidestOptions& options,
              const Budget& budget) {
  return WidestSearch(rooms, people, options, budget).run();
}

}  // namespace qipan::seating
