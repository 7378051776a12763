// From a problem to its plan: the seats are chosen, names are dealt to them, and figures worked
// out.

#include <cmath>

#include "messages/exam.hpp"
#include "seat/exam/apart.hpp"
#include "seat/exam/arrange.hpp"
#include "seat/exam/whole_rectangle.hpp"

namespace qipan {
namespace seating {
namespace {

// A roster is solved once it is seated, so what only improves an answer gets a few seconds.
constexpr std::uint64_t kSideEffort = 2'000'000;
constexpr double kShareForSeats = 0.8;

std::optional<double> if_any(double distance) {
  return distance == kNoDistance ? std::nullopt : std::optional(distance);
}

// To four figures, downwards, so that it can be typed back.
double rounded_down(double distance) {
  double scale = 1;
  while (distance * scale < 1000 && scale < 1e300) scale *= 10;
  return std::floor(distance * scale * (1 + kTolerance / 2)) / scale;
}

class Planner {
 public:
  Planner(ExamPlan& plan, const Budget& budget)
      : plan_(plan),
        problem_(plan.problem),
        budget_(budget),
        hall_(problem_),
        capacity_(hall_, 0, unlimited_),
        random_(problem_.seed),
        people_(problem_.roster ? problem_.roster->people.size() : problem_.people) {
    if (problem_.keep) earlier_ = earlier_plan(hall_, *problem_.keep);
    plan_.notes = earlier_.notes;
  }

  void run() {
    if (people_) {
      seat_people(*people_);
    } else if (is_whole_rectangle(problem_)) {
      seat_whole_rectangle(plan_);
      plan_.every_other_seat = capacity_.regular();
    } else {
      seat_the_most();
    }
    add_figures();
  }

 private:
  void take_demand(std::size_t total) {
    demand_ = demand_of(hall_, total, unlimited_);
    if (problem_.keep) demand_.homes = homes_of(hall_, demand_, earlier_);
  }

  void choose(const Seats& seats) {
    for (const Vertex seat : seats) plan_.chosen.push_back({hall_.index_of(seat)});
  }

  void seat_the_most() {
    std::optional<Seating> kept;
    keep_stop(plan_, [&] {
      if (!problem_.keep) {
        capacity_.settle(std::nullopt, budget_);
        return;
      }
      // Time must be left for the moves, so the most is not searched for to the end.
      take_demand(0);
      const Sides sides = home_sides(hall_, demand_, capacity_.sides());
      Seats order = hall_.open_seats(sides);
      std::stable_partition(order.begin(), order.end(),
                            [&](Vertex seat) { return demand_.homes[seat] != kEmpty; });
      const Seats filled = first_fit(hall_, order, 0, budget_);
      capacity_.offer(filled);
      kept = seating_of(hall_, filled);
      capacity_.refine(4 * kSideEffort, budget_);
      take_demand(capacity_.found());
      Arranger arranger(search_, capacity_);
      const Outcome outcome = within([&] { arranger.seat_near(earlier_); });
      if (arranger.seating) kept = arranger.seating;
      plan_.fewest_moves = arranger.fewest_moves;
      pass_on_stop(outcome);
      if (capacity_.found() < capacity_.bound()) throw Stopped{msg::most_not_proved()};
    });
    choose(kept ? used_seats(*kept) : capacity_.layout(capacity_.sides()));
    plan_.bound = capacity_.bound();
    plan_.every_other_seat = std::min(capacity_.regular(), plan_.chosen.size());
    if (problem_.keep) list_changes(hall_, earlier_, plan_);
  }

  void seat_people(std::size_t people) {
    // Spare seats are there for latecomers, so they give way when a plan is changed.
    const std::size_t total = people + (problem_.keep ? 0 : problem_.spare);
    const bool needs_proof = !problem_.roster && !problem_.keep;
    take_demand(total);
    // Some of a short time limit is held back, or classmates would never be parted.
    Limits limits = budget_.remaining();
    if (limits.seconds && has_groups(problem_)) *limits.seconds *= kShareForSeats;
    const Budget budget(std::move(limits));
    const Search search{hall_, demand_, random_, budget};
    Arranger arranger(search, capacity_);
    Outcome outcome = within([&] {
      if (problem_.keep) {
        arranger.seat_near(earlier_);
      } else {
        arranger.seat_afresh(problem_.fill, needs_proof ? kAnyEffort : kSideEffort);
      }
    });
    if (!arranger.seating) {
      static_cast<Outcome&>(plan_) = outcome.status == Status::Stopped
                                         ? outcome
                                         : Outcome{Status::Impossible, arranger.refusal};
      if (plan_.reason.empty()) explain_shortfall(people, total);
      if (plan_.status == Status::Impossible) suggest_distance(total);
      plan_.bound = capacity_.bound();
      return;
    }

    Seating& seating = *arranger.seating;
    Seats spare = problem_.keep
                      ? spares_beside(hall_, earlier_, arranger.sides, seating, problem_.spare)
                      : take_spares(seating);
    if (problem_.roster) {
      const Seats open = hall_.open_seats(hall_.sides_of(used_seats(seating), arranger.sides));
      name_people(seating, {open, std::vector<bool>(people)}, spare, outcome);
    } else {
      choose(used_seats(seating));
    }
    for (const Vertex seat : spare) plan_.spare.push_back(hall_.index_of(seat));
    plan_.bound = people;
    plan_.fewest_moves = arranger.fewest_moves;
    if (problem_.spare == 0) plan_.distance_bound = if_any(arranger.spread.bound);
    if (problem_.keep) list_changes(hall_, earlier_, plan_);
    if (arranger.bent_fill) plan_.notes.push_back(msg::fill_bent_for_needs());
    if (spare.size() < problem_.spare)
      plan_.notes.push_back(msg::fewer_spares(spare.size(), problem_.spare));

    const bool was_stopped = outcome.status == Status::Stopped;
    if (needs_proof && !arranger.spread.proved) {
      static_cast<Outcome&>(plan_) =
          was_stopped ? outcome : Stopped{msg::widest_not_proved(), StopCause::Effort}.outcome();
    } else if (was_stopped) {
      plan_.notes.push_back(msg::seated_before_stop(outcome.reason));
    }
  }

  // The hindmost seats of each room, where a latecomer disturbs least, in proportion to its people.
  Seats take_spares(Seating& seating) const {
    std::vector<Seats> plain(hall_.rooms());
    for (const Vertex seat : used_seats(seating)) {
      if (seating[seat] == kAnyone) plain[hall_.room_of(seat)].push_back(seat);
    }
    std::vector<std::size_t> sizes;
    sizes.reserve(plain.size());
    for (const Seats& seats : plain) sizes.push_back(seats.size());
    const std::vector<std::size_t> shares = in_proportion(sizes, problem_.spare);
    Seats spare;
    for (std::size_t room = 0; room < plain.size(); ++room) {
      std::stable_sort(plain[room].begin(), plain[room].end(),
                       [&](Vertex a, Vertex b) { return hall_.point(a).y < hall_.point(b).y; });
      spare.insert(spare.end(), plain[room].end() - static_cast<std::ptrdiff_t>(shares[room]),
                   plain[room].end());
    }
    for (const Vertex seat : spare) seating[seat] = kEmpty;
    std::sort(spare.begin(), spare.end());
    return spare;
  }

  // Those who can stay do, and the others draw lots for their group's seats.
  void name_people(const Seating& seating, Freedom freedom, Seats& spare, Outcome& outcome) {
    Sitting sitting{Sitters(hall_.size(), kNobody), spare};
    Sitters& sitters = sitting.sitters;
    for (const Earlier::Entry& entry : earlier_.entries) {
      if (!entry.seat || entry.person == kNobody || sitters[*entry.seat] != kNobody) continue;
      if (seating[*entry.seat] != demand_.group_of[entry.person]) continue;
      sitters[*entry.seat] = entry.person;
      freedom.stays[entry.person] = true;
    }
    std::vector<std::vector<std::size_t>> waiting(demand_.groups.size());
    for (std::size_t person = 0; person < demand_.group_of.size(); ++person) {
      if (!freedom.stays[person]) waiting[demand_.group_of[person]].push_back(person);
    }
    for (std::vector<std::size_t>& people : waiting) shuffle(people, random_);
    for (const Vertex seat : used_seats(seating)) {
      if (sitters[seat] != kNobody) continue;
      sitters[seat] = waiting[seating[seat]].back();
      waiting[seating[seat]].pop_back();
    }
    keep_stop(outcome, [&] { part_classmates(search_, freedom, sitting); });
    spare = sitting.spare;
    plan_.close_pairs = close_pairs_of(hall_, sitting);
    for (Vertex seat = 0; seat < sitters.size(); ++seat) {
      if (sitters[seat] != kNobody) plan_.chosen.push_back({hall_.index_of(seat), sitters[seat]});
    }
  }

  // The refusal is proved already, so a stop only leaves it less informative.
  void explain_shortfall(std::size_t people, std::size_t total) {
    within([&] { capacity_.refine(kSideEffort, budget_); });
    plan_.shortfall = total - capacity_.bound();
    const Message who = total == people
                            ? msg::exam_people(people)
                            : msg::exam_people_and_spares(msg::exam_people(people), total - people);
    plan_.reason = (capacity_.found() == capacity_.bound()
                        ? msg::exam_too_few_seats
                        : msg::exam_too_few_by_bound)(who, capacity_.bound(), plan_.shortfall);
  }

  void suggest_distance(std::size_t total) {
    const Hall loose = hall_.without_rule();
    Capacity all(loose, 0, unlimited_);
    if (all.bound() < total) {
      plan_.hint = msg::exam_add_a_room();
      return;
    }
    if (!hall_.has_rule()) return;
    demand_.homes.assign(hall_.size(), kEmpty);
    const Search search{loose, demand_, random_, budget_};
    Arranger arranger(search, all);
    within([&] { arranger.seat_afresh(Fill::Widest, kSideEffort); });
    if (arranger.seating)
      plan_.fitting_distance = if_any(loose.least_distance(used_seats(*arranger.seating)));
    if (plan_.fitting_distance)
      plan_.hint = msg::exam_would_fit(rounded_down(*plan_.fitting_distance));
  }

  void add_figures() {
    Seats used;
    for (const ChosenSeat& chosen : plan_.chosen) used.push_back(hall_.seat_at(chosen.at));
    for (std::size_t room = 0; room < hall_.rooms(); ++room) {
      const std::span<const Vertex> here = hall_.in_room(used, room);
      plan_.rooms.push_back(
          {problem_.rooms[room].seats.size(), here.size(), 0, if_any(hall_.least_distance(here))});
    }
    for (const SeatIndex at : plan_.spare) ++plan_.rooms[at.room].spare;
    plan_.seats = hall_.size();
    plan_.used = used.size();
    plan_.removed = plan_.seats - plan_.used;
    plan_.min_distance = if_any(hall_.least_distance(used));
  }

  ExamPlan& plan_;
  const ExamProblem& problem_;
  const Budget& budget_;
  const Budget unlimited_{
      Limits{}};  // for the quick steps without which there is nothing to report
  Hall hall_;
  Capacity capacity_;
  Random random_;
  std::optional<std::size_t> people_;
  Earlier earlier_;
  Demand demand_;
  const Search search_{hall_, demand_, random_, budget_};
};

}  // namespace
}  // namespace seating

ExamPlan plan_exam(const ExamProblem& problem, const Limits& limits) {
  const Budget budget(limits);
  require_valid(problem);
  ExamPlan plan;
  plan.problem = problem;
  seating::Planner(plan, budget).run();
  return plan;
}

}  // namespace qipan
