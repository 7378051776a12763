// The search in one connected group of seats.
#pragma once

#include <array>

#include "seat/sweep/sweep.hpp"

namespace qipan::seating {

class Part {
 public:
  /// Starts with a greedy layout and bound.
  Part(Graph graph, std::vector<Point> points, std::uint64_t seed);
  Part(const Part&) = delete;
  Part& operator=(const Part&) = delete;

  using Method = void (Part::*)(Meter&);
  /// Two seconds a seat. Turns grow no further, so that their counts of work cannot overflow.
  static constexpr Effort kLargestScale = 1 << 22;

  /// Comes once, before any other method.
  void begin(Meter& meter);
  /// Those that find layouts come between those that prove, whose pruning they sharpen.
  static std::array<Method, 8> methods();

  /// Gives `method` a turn of `scale` times the first. Only layouts of `wanted` or more are of
  /// interest. Whatever was gained stays, even if this throws `Stopped`.
  void play(Method method, Effort scale, std::size_t wanted, Meter& meter);

  const std::vector<Vertex>& best() const { return best_; }
  std::size_t bound() const { return bound_; }
  bool is_proved() const { return best_.size() == bound_; }

 private:
  void start_from_lattices(Meter& meter);
  void anneal_and_polish(Meter& meter);
  void relax(Meter& meter);
  void sweep_exactly(Meter& meter);
  void sweep_with_beam(Meter& meter);
  void improve_strips(Meter& meter);
  void bound_by_strips(Meter& meter);
  void ask_integer_solver(Meter& meter);

  /// The work that each method may do in this round.
  Work slice() const;
  /// How many states a sweep can keep for about that work.
  std::size_t states_for(Work work, const Meter& meter) const;
  void run_sweep(std::size_t states, bool beam, Meter& meter);
  void offer(std::vector<Vertex> layout) {
    if (layout.size() >= best_.size()) best_ = std::move(layout);
  }
  void limit(std::optional<std::size_t> bound) {
    bound_ = std::min(bound_, bound.value_or(bound_));
  }

  Graph graph_;
  std::vector<Point> points_;
  Random random_;
  std::vector<Vertex> best_ = greedy_layout(graph_);
  std::size_t bound_ = partition_bound(graph_);
  std::size_t wanted_ = 0;
  std::size_t round_ = 0;  // from 0
  Course course_;
  std::optional<Relaxation> relaxation_;
  std::optional<Strips> strips_;
};

}  // namespace qipan::seating
