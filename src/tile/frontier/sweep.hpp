// Takes a layer of frontiers from one cell to the next, within the limits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "tile/finding.hpp"
#include "tile/frontier/kernel.hpp"
#include "tile/frontier/plan.hpp"
#include "tile/long_run.hpp"

namespace qipan::tiling::frontier {

/// What the sweeps of one call have used. Only `held` depends on the number of threads.
struct Account {
  /// Steps are whole efforts. A stop should not wait for many small layers, hence the quick pace.
  Account(const Budget& budget, Effort cap) : meter(budget, cap, {1, 200}) {}

  /// Charges `cost`, unless that is more than is left.
  bool afford(Effort cost) {
    if (cost > meter.left()) return false;
    meter.progress = {states};
    meter.spend(cost);
    return true;
  }

  Meter meter;
  std::uint64_t states = 0;
  std::uint64_t held = 0;  ///< Bytes in layers that are put by.
};

BigCount count_in(const Layer& layer, const Word* value);

class Sweep {
 public:
  /// With `most_waste`, a value is the fewest bare cells so far; otherwise a number of ways.
  Sweep(const Plan& plan, std::optional<Word> most_waste, Word waste_of_gap, Account& account);
  Sweep(const Sweep&) = delete;
  Sweep& operator=(const Sweep&) = delete;

  Layer first_layer() const;
  const Step& step_at(std::size_t rank);

  /// Takes the layer at `rank` to the next cell. False if the effort is spent. Then, and after a
  /// stop, the layer still holds what it did.
  bool advance(Layer& layer, std::size_t rank);
  /// The same for a step of the caller's.
  bool take(Layer& layer, const Step& step);

  /// Layers grow and shrink in ways that cannot be foreseen, so there is no total.
  void poll() const { budget_.poll({account_.states}); }
  /// What is in use beside `layer`, and it.
  std::uint64_t bytes_with(const Layer& layer) const;
  void free_spare() { next_ = {}; }

 private:
  bool prepare(Layer& layer, const Step& step);
  std::vector<Word> cut_into_jobs(const Task& task) const;
  void fill_next(const Layer& layer, const Step& step);
  void make_room(const Layer& layer, std::size_t records);
  void drop_cramped(Layer& layer, std::size_t rank) const;

  const Plan& plan_;
  std::optional<Word> most_waste_;
  Word waste_of_gap_;
  Account& account_;
  const Budget& budget_;
  Step step_;
  Layer next_;
  std::vector<Scratch> scratches_;
  std::uint64_t scratch_bytes_ = 0;
};

/// Finds dead frontiers lines before the sweep would: those with a cell that nothing can cover.
/// Gives each move a watch on the cells beside its piece. `layer` is the one that `step` acts on.
void add_watches(Step& step, const Plan& plan, std::size_t rank, const Layer& layer,
                 const Budget& budget);

/// Where the halves meet, if a half turn keeps the puzzle and it allows that. The plan must have no
/// symmetry.
std::optional<std::size_t> meeting_rank(const Plan& plan, const std::vector<Symmetry>& symmetries);

/// The whole count, from the layer at that rank. Nothing if it is better to sweep on.
std::optional<BigCount> meet(const Plan& plan, const Layer& layer, std::size_t rank, Sweep& sweep,
                             Account& account);

}  // namespace qipan::tiling::frontier
