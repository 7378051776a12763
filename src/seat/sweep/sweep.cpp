// Decides the seats one by one. All that the past means for the future is which frontier seats it
// blocks, so that is a state (a decision diagram: Bergman, Cire, van Hoeve and Hooker 2014). States
// go when they are dominated, or when the prices of the cliques still open to them cannot make up
// the number wanted. Linear in the length of a room, and exponential in its width.
#include "seat/sweep/sweep.hpp"

#include "seat/sweep/dominance.hpp"

namespace qipan::seating {
namespace {

constexpr std::size_t kSeatsPerRecord = 32;  // the bits of `State::recent`

struct Record {
  std::uint32_t recent, record;
};

/// A clique can be blocked whole from the step at which its last seat is met.
struct Priced {
  std::size_t clique, met, passed;
};

// The last to be met comes first.
std::vector<Priced> schedule_of(const Cliques& cliques, const Graph& graph,
                                const std::vector<Vertex>& order) {
  std::vector<std::size_t> passed(order.size());
  std::vector<std::size_t> met(order.size());
  for (std::size_t step = order.size(); step-- > 0;) {
    passed[order[step]] = met[order[step]] = step;
    for (const Vertex other : graph.neighbours_of(order[step])) met[other] = step;
  }
  std::vector<Priced> schedule;
  for (std::size_t clique = 0; clique < cliques.size(); ++clique) {
    Priced& priced = schedule.emplace_back(Priced{clique, 0, 0});
    for (const Vertex seat : cliques[clique]) {
      priced.met = std::max(priced.met, met[seat]);
      priced.passed = std::max(priced.passed, passed[seat]);
    }
  }
  std::ranges::stable_sort(schedule, std::greater(), &Priced::met);
  return schedule;
}

// Outside the template, so that the sort is compiled once and not for each width.
void sort_slots(std::vector<std::uint16_t>& slots, const std::vector<std::size_t>& keys) {
  std::ranges::stable_sort(slots, {}, [&](std::uint16_t slot) { return keys[slot]; });
}

template <std::size_t Words>
class Sweep {
 public:
  Sweep(const Graph& graph, const Course& course, const SweepOptions& options, Meter& meter)
      : graph_(graph),
        order_(course.order),
        options_(options),
        meter_(meter),
        slot_of_(graph.size(), kUnmet),
        joined_(course.widest),
        touched_(course.widest),
        dominance_(states_, joined_, meter) {
    for (std::size_t slot = course.widest; slot-- > 0;) {
      spare_.push_back(static_cast<std::uint16_t>(slot));
    }
    if (options.prices == nullptr) return;
    coming_ = schedule_of(options.prices->cliques, graph, order_);
    open_price_ = options.prices->total;
    meter_.spend(graph.neighbours.size() + 10 * options.prices->cliques.members.size());
  }

  Swept run() {
    // Pruning costs far more than a step, so it waits for the states to multiply; the factor is a
    // rough choice.
    std::size_t prune_at = 8;
    for (; step_ < order_.size() && !states_.empty(); ++step_) {
      decide(order_[step_]);
      if (states_.size() >= prune_at) {
        if (!prune()) return {{}, std::nullopt, true};
        prune_at = 8 + states_.size() * 5 / 2;
      }
      if ((step_ + 1) % kSeatsPerRecord == 0) record();
    }
    Swept swept{best_layout(), std::nullopt, overflowed_};
    if (!overflowed_ || options_.prices != nullptr) {
      swept.bound = std::max(swept.chosen.size(), static_cast<std::size_t>(lost_ / Prices::kOne));
    }
    return swept;
  }

 private:
  using Set = Slots<Words>;
  static constexpr std::uint16_t kUnmet = 0xFFFF;
  static constexpr std::uint16_t kPassed = 0xFFFE;
  // Leaves a promise of 32 bits room for half a million people, in steps of 1/4096.
  static constexpr std::int64_t kPricePerPromise = 256;

  void meet(Vertex seat) {
    if (slot_of_[seat] != kUnmet) return;
    const std::uint16_t slot = spare_.back();
    spare_.pop_back();
    frontier_.push_back(slot);
    slot_of_[seat] = slot;
    joined_[slot] = {};
    for (const Vertex other : graph_.neighbours_of(seat)) {
      if (slot_of_[other] >= kPassed) continue;
      joined_[slot].add(slot_of_[other]);
      joined_[slot_of_[other]].add(slot);
    }
  }

  void decide(Vertex seat) {
    meet(seat);
    for (const Vertex other : graph_.neighbours_of(seat)) meet(other);
    const std::uint16_t slot = slot_of_[seat];
    const Set ahead = joined_[slot];
    const std::size_t count = states_.size();
    for (std::size_t i = 0; i < count; ++i) {
      if (states_[i].blocked.has(slot)) {
        states_[i].blocked.remove(slot);
        continue;
      }
      // Leaving the seat empty pays only if two people can then sit next to it.
      if (!is_clique(ahead - states_[i].blocked, joined_)) states_.push_back(states_[i]);
      State<Words>& taken = states_[i];
      taken.blocked = taken.blocked | ahead;
      taken.recent |= std::uint32_t{1} << step_ % kSeatsPerRecord;
      ++taken.people;
    }
    slot_of_[seat] = kPassed;
    for (const Vertex other : graph_.neighbours_of(seat)) {
      if (slot_of_[other] == kPassed) continue;
      joined_[slot_of_[other]].remove(slot);
      touched_[slot_of_[other]] = step_;
    }
    std::erase(frontier_, slot);
    spare_.push_back(slot);
    meter_.spend(50 + 8 * graph_.neighbours_of(seat).size() + count * (6 + Words));
  }

  /// False if the sweep gives up.
  bool prune() {
    if (options_.prices != nullptr) prune_by_price();
    sort_slots(frontier_, touched_);
    meter_.spend(15 * frontier_.size());
    dominance_.prune(frontier_);
    if (states_.size() <= options_.states) return true;
    overflowed_ = true;
    if (options_.beam) keep_most_promising();
    return options_.beam;
  }

  void prune_by_price() {
    const Prices& prices = *options_.prices;
    for (; !coming_.empty() && coming_.back().met <= step_; coming_.pop_back()) {
      open_.push_back(coming_.back());
    }
    masks_.clear();
    std::erase_if(open_, [&](const Priced& priced) {
      if (priced.passed > step_) return false;
      open_price_ -= prices.of_clique[priced.clique];
      return true;
    });
    for (const Priced& priced : open_) {
      Set seats;
      for (const Vertex seat : prices.cliques[priced.clique]) {
        if (slot_of_[seat] != kPassed) seats.add(slot_of_[seat]);
      }
      masks_.emplace_back(seats, prices.of_clique[priced.clique]);
    }
    meter_.spend(20 * masks_.size());
    const auto wanted = static_cast<std::int64_t>(options_.wanted) * Prices::kOne;
    std::size_t kept = 0;
    for (State<Words>& state : states_) {
      std::int64_t reach = open_price_ + state.people * Prices::kOne;
      for (const auto& [seats, price] : masks_)
        reach -= (seats - state.blocked).empty() ? price : 0;
      meter_.spend(masks_.size() * (1 + Words) / 3);
      if (reach < wanted) {
        lost_ = std::max(lost_, reach);
        continue;
      }
      state.promise = static_cast<std::int32_t>(std::min<std::int64_t>(
          (reach - wanted) / kPricePerPromise, std::numeric_limits<std::int32_t>::max()));
      states_[kept++] = state;
    }
    states_.resize(kept);
  }

  void keep_most_promising() {
    if (options_.prices == nullptr) {
      // A blocked seat costs about half of the share of seats that is being used.
      const std::int64_t base = states_[0].people;
      const std::int64_t each =
          Prices::kOne / 2 * (base + 1) / static_cast<std::int64_t>(step_ + frontier_.size() + 1);
      for (State<Words>& state : states_) {
        const std::int64_t ahead =
            (state.people - base) * Prices::kOne - each * state.blocked.count();
        state.promise = static_cast<std::int32_t>(ahead / kPricePerPromise);
      }
    }
    std::vector<std::int32_t> promises = mapped(states_, &State<Words>::promise);
    const auto cut = promises.begin() + static_cast<std::ptrdiff_t>(options_.states);
    std::nth_element(promises.begin(), cut, promises.end(), std::greater());
    auto ties = std::count(promises.begin(), cut, *cut);
    std::erase_if(states_, [&](const State<Words>& state) {
      return state.promise < *cut || (state.promise == *cut && --ties < 0);
    });
    meter_.spend(20 * promises.size());
    if (options_.prices == nullptr) return;
    const auto wanted = static_cast<std::int64_t>(options_.wanted) * Prices::kOne;
    const bool capped = *cut == std::numeric_limits<std::int32_t>::max();
    lost_ = std::max(lost_, capped ? options_.prices->total : wanted + *cut * kPricePerPromise);
  }

  void record() {
    std::vector<Record>& records = records_.emplace_back();
    records.reserve(states_.size());
    for (State<Words>& state : states_) {
      records.push_back({std::exchange(state.recent, 0), state.record});
      state.record = static_cast<std::uint32_t>(records.size() - 1);
    }
  }

  std::vector<Vertex> best_layout() const {
    std::vector<Vertex> chosen;
    if (states_.empty()) return chosen;
    const auto best = std::ranges::max_element(states_, {}, &State<Words>::people);
    Record at{best->recent, best->record};
    for (std::size_t block = records_.size();; at = records_[--block][at.record]) {
      for (std::size_t i = 0; i < kSeatsPerRecord; ++i) {
        if ((at.recent >> i & 1) != 0) chosen.push_back(order_[block * kSeatsPerRecord + i]);
      }
      if (block == 0) return chosen;
    }
  }

  const Graph& graph_;
  const std::vector<Vertex>& order_;
  const SweepOptions& options_;
  Meter& meter_;
  std::size_t step_ = 0;

  std::vector<std::uint16_t> slot_of_;  // by seat
  std::vector<std::uint16_t> spare_;
  std::vector<std::uint16_t> frontier_;
  std::vector<Set> joined_;           // by slot
  std::vector<std::size_t> touched_;  // by slot: the last step that could block it

  std::vector<State<Words>> states_{1};
  std::vector<std::vector<Record>> records_;
  Dominance<Words> dominance_;
  bool overflowed_ = false;

  std::vector<Priced> coming_, open_;
  std::vector<std::pair<Set, std::int64_t>> masks_;
  std::int64_t open_price_ = 0;  // of the cliques not wholly passed
  std::int64_t lost_ = 0;        // the most that a state could reach when it was dropped
};

}  // namespace

Swept sweep(const Graph& graph, const Course& course, const SweepOptions& options, Meter& meter) {
  if (course.widest <= 64) return Sweep<1>(graph, course, options, meter).run();
  if (course.widest <= 128) return Sweep<2>(graph, course, options, meter).run();
  if (course.widest <= 256) return Sweep<4>(graph, course, options, meter).run();
  if (course.widest <= 1024) return Sweep<16>(graph, course, options, meter).run();
  if (course.widest > kWidestFrontier) return {{}, std::nullopt, true};
  return Sweep<kWidestFrontier / 64>(graph, course, options, meter).run();
}

std::uint64_t sweep_bytes(const Course& course, std::size_t states) {
  const std::uint64_t state = 24 + course.widest / 2;
  return std::uint64_t{states} * (8 * state + 16 * course.order.size() / kSeatsPerRecord);
}

}  // namespace qipan::seating
