// Sets of seats that all conflict, and so hold one person at most, and the bounds they give.
#pragma once

#include "seat/spacing/spacing.hpp"

namespace qipan::seating {

struct Cliques {
  void add(std::span<const Vertex> clique) {
    append(members, clique);
    starts.push_back(members.size());
  }
  std::size_t size() const { return starts.size() - 1; }
  std::span<const Vertex> operator[](std::size_t clique) const {
    return std::span(members).subspan(starts[clique], starts[clique + 1] - starts[clique]);
  }

  std::vector<std::size_t> starts{0};
  std::vector<Vertex> members;
  bool cover_every_edge = true;
};

/// All maximal cliques where conflicts are few, and a choice of round ones elsewhere.
Cliques find_cliques(const Graph& graph, std::span<const Point> points, Meter& meter);

/// The size of a greedy partition into cliques, which no layout exceeds. O(edges).
std::size_t partition_bound(const Graph& graph);

/// Cliques with prices that add up to at least `kOne` at every seat. Each person uses up that
/// much, so the total bounds the number of people.
struct Prices {
  static constexpr std::int64_t kOne = 1 << 20;  // about as fine as a float's steps can settle

  std::size_t bound() const { return static_cast<std::size_t>(total / kOne); }

  Cliques cliques;
  std::vector<std::int64_t> of_clique;
  std::int64_t total = 0;
};

/// The linear relaxation of "at most one in each clique", as a bound that integers certify.
class Relaxation {
 public:
  Relaxation(Cliques cliques, std::size_t seats);

  /// Goes on for about `work`, or until the bound is down to `goal`.
  void improve(Work work, std::size_t goal, Meter& meter);
  /// The best so far; null before any.
  const Prices* prices() const { return best_.of_clique.empty() ? nullptr : &best_; }
  const Cliques& cliques() const { return cliques_; }

 private:
  /// The share of a person in each seat, and the price of each clique.
  struct Iterate {
    std::vector<float> shares, prices;
  };

  void step();
  void restart();
  void certify();

  Cliques cliques_;
  std::vector<float> seat_steps_;
  Iterate now_, anchor_, stepped_;
  std::vector<float> charged_;  // by seat: the prices of its cliques in `now_`
  std::vector<float> reflected_;
  std::size_t steps_ = 0;
  std::size_t steps_to_restart_ = 20;  // a rough choice; each run is a quarter longer
  bool settled_ = false;               // whether more work can gain next to nothing
  Prices best_;
};

/// The same model as an integer program. Replaces `best` by any better layout that CBC finds, and
/// returns the bound that it proves. The cliques cover every edge.
std::optional<std::size_t> solve_clique_model(const Cliques& cliques, std::size_t seats,
                                              std::vector<Vertex>& best, double seconds,
                                              const Budget& budget);

}  // namespace qipan::seating
