// What each method does with its turn. The rounds in which they join, and their shares of a turn,
// are rough choices: cheap methods start first, and a poor share costs only a constant factor.
#include "seat/spacing/part.hpp"

#include <bit>

namespace qipan::seating {
namespace {

// Of one sweep. At 24 bytes or more each, and several copies, that is about a gigabyte.
constexpr std::size_t kMostStates = 1 << 22;
// Seats past which a pass over all of them is too slow for a beam or for CBC; a rough choice.
constexpr std::size_t kLargeRoom = 20'000;

}  // namespace

Part::Part(Graph graph, std::vector<Point> points, std::uint64_t seed)
    : graph_(std::move(graph)), points_(std::move(points)), random_(seed) {}

std::array<Part::Method, 8> Part::methods() {
  return {&Part::sweep_exactly,   &Part::start_from_lattices, &Part::anneal_and_polish,
          &Part::relax,           &Part::improve_strips,      &Part::sweep_with_beam,
          &Part::bound_by_strips, &Part::ask_integer_solver};
}

void Part::play(Method method, Effort scale, std::size_t wanted, Meter& meter) {
  wanted_ = std::max(wanted, best_.size() + 1);
  round_ = static_cast<std::size_t>(std::countr_zero(scale));
  (this->*method)(meter);
}

// Half a microsecond a seat at first, and no more than a fifth of a second for the largest rooms.
Work Part::slice() const { return 500 * std::min<Work>(graph_.size(), 20 * kLargeRoom) << round_; }

std::size_t Part::states_for(Work work, const Meter& meter) const {
  const Work each = graph_.size() * (40 + course_.widest / 4);
  auto states = static_cast<std::size_t>(std::min<Work>(work / each, kMostStates));
  while (states > 0 && !meter.allows_memory(sweep_bytes(course_, states))) states /= 2;
  return states;
}

void Part::begin(Meter& meter) {
  if (auto layout = solve_if_bipartite(graph_, meter)) {
    limit(layout->size());
    return offer(std::move(*layout));
  }
  course_ = best_course(graph_, points_, meter);
  strips_.emplace(graph_, points_);
}

void Part::run_sweep(std::size_t states, bool beam, Meter& meter) {
  if (states == 0) return;
  const Prices* const prices = relaxation_ ? relaxation_->prices() : nullptr;
  Swept swept = sweep(graph_, course_, {states, beam, prices, wanted_}, meter);
  offer(std::move(swept.chosen));
  if (swept.bound) limit(std::max(*swept.bound, best_.size()));
}

// A hopeless sweep overflows within a few rows, so it can be given a large share.
void Part::sweep_exactly(Meter& meter) { run_sweep(states_for(24 * slice(), meter), false, meter); }

void Part::sweep_with_beam(Meter& meter) {
  if (graph_.size() <= kLargeRoom) run_sweep(states_for(slice(), meter), true, meter);
}

void Part::start_from_lattices(Meter& meter) {
  if (round_ == 0) try_lattices(graph_, points_, best_, meter);
}

void Part::anneal_and_polish(Meter& meter) {
  // A layout that is cooled too fast is worse than the one that was melted.
  if (slice() < 100 * graph_.neighbours.size() && graph_.size() > kLargeRoom) return;
  std::vector<Vertex> layout = anneal(graph_, best_, slice(), random_, meter);
  offer(layout);
  if (round_ < 4 || layout.size() == best_.size()) return;
  strips_->improve(layout, 32, slice() / 4, random_, meter);
  offer(std::move(layout));
}

void Part::improve_strips(Meter& meter) {
  if (round_ < 2 && graph_.size() <= kLargeRoom) return;
  strips_->improve(best_, 16 + 4 * round_, slice(), random_, meter);
}

void Part::relax(Meter& meter) {
  if (!relaxation_) {
    if (round_ == 0 || !meter.allows_memory(100 * graph_.size() + 20 * graph_.neighbours.size()))
      return;
    relaxation_.emplace(find_cliques(graph_, points_, meter), graph_.size());
  }
  relaxation_->improve(2 * slice(), wanted_ - 1, meter);
  if (const Prices* const prices = relaxation_->prices()) limit(prices->bound());
}

void Part::bound_by_strips(Meter& meter) {
  if (round_ >= 6) limit(strips_->bound(states_for(2 * slice(), meter), meter));
}

// Branching on the relaxation pays only when that is nearly tight, which is taken as within 8
// people. It runs by the clock, so it is left out of searches that must repeat.
void Part::ask_integer_solver(Meter& meter) {
  constexpr Work kSecond = 1'000'000 * kMicrosecond;
  if (meter.is_capped() || slice() < kSecond || graph_.size() > kLargeRoom || !relaxation_) return;
  const Prices* const prices = relaxation_->prices();
  if (prices == nullptr || !relaxation_->cliques().cover_every_edge) return;
  if (prices->bound() > best_.size() + 8) return;
  limit(solve_clique_model(relaxation_->cliques(), graph_.size(), best_,
                           static_cast<double>(slice()) / kSecond, *meter.budget()));
  meter.spend(slice());
}

}  // namespace qipan::seating
