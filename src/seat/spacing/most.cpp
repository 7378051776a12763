// The most people: a greedy answer first, then reductions, then a search in each group that they
// leave. The groups take turns, so that a stop finds all of them equally far on.
#include <algorithm>
#include <memory>
#include <utility>

#include "seat/spacing/nearby.hpp"
#include "seat/spacing/part.hpp"
#include "seat/spacing/reduce.hpp"
#include "seat/spacing/spacing.hpp"
#include "seat/spacing/starts.hpp"

namespace qipan::seating {
namespace {

using spacing::Meter;
using spacing::Part;

class MostSearch {
 public:
  MostSearch(const Graph& graph, std::span<const Point> points, const MostOptions& options,
             const Budget& budget)
      : graph_(graph),
        points_(points),
        options_(options),
        meter_(budget, options.effort),
        greedy_(spacing::greedy_layout(graph)),
        greedy_bound_(spacing::partition_bound(graph)) {}

  Most run() {
    Most most;
    most.outcome = within([&] { search(); });
    most.bound = bound();
    if (is_settled()) most.outcome = {};
    for (const Open& open : open_) keep(open);
    most.chosen = spacing::greedy_layout(graph_, kept_);
    if (most.chosen.size() < greedy_.size()) most.chosen = std::move(greedy_);
    std::sort(most.chosen.begin(), most.chosen.end());
    if (most.chosen.size() == most.bound) most.outcome = {};
    most.effort = meter_.spent() / spacing::kMicrosecond;
    return most;
  }

 private:
  struct Open {
    std::vector<Vertex> seats;
    std::unique_ptr<Part> part;
  };

  std::size_t bound() const { return is_split_ ? std::min(greedy_bound_, bound_) : greedy_bound_; }

  bool is_settled() const {
    const std::size_t found = std::max(greedy_.size(), found_);
    if (found == bound()) return true;
    return options_.enough && (found >= *options_.enough || bound() < *options_.enough);
  }

  void search() {
    if (is_settled()) return;
    meter_.spend(20 * graph_.size() + 2 * graph_.neighbours.size());
    meter_.budget()->require_memory(200 * graph_.size() + 8 * graph_.neighbours.size());
    split(graph_, spacing::first_seats(graph_.size()));
    is_split_ = true;
    while (!is_settled()) {
      for (Open& open : open_) {
        if (!open.part->is_proved() && !is_settled()) advance(*open.part);
      }
      std::erase_if(open_, [&](const Open& open) {
        if (open.part->is_proved()) keep(open);
        return open.part->is_proved();
      });
    }
  }

  /// `seats` names the vertices of `graph` in the whole.
  void split(const Graph& graph, const std::vector<Vertex>& seats) {
    for (std::vector<Vertex>& group : spacing::reduced_groups(graph, meter_)) {
      if (group.size() == 1) {
        kept_.push_back(seats[group[0]]);
        ++found_;
        ++bound_;
        continue;
      }
      Graph part = induced(graph, group);
      for (Vertex& seat : group) seat = seats[seat];
      meter_.spend(2000 + 6 * part.neighbours.size());
      // Where conflicts are many, the reductions do not follow up all that they make possible.
      if (part.neighbours.size() > 24 * part.size() && group.size() < graph.size() * 9 / 10) {
        split(part, group);
        continue;
      }
      auto searcher = std::make_unique<Part>(std::move(part), spacing::points_of(points_, group),
                                             options_.seed + group[0]);
      found_ += searcher->best().size();
      bound_ += searcher->bound();
      open_.push_back({std::move(group), std::move(searcher)});
    }
  }

  void advance(Part& part) {
    meter_.report({std::max(greedy_.size(), found_)});
    found_ -= part.best().size();
    bound_ -= part.bound();
    const std::size_t enough = options_.enough.value_or(0);
    const Outcome outcome = within([&] {
      part.advance(enough > bound_ ? enough - bound_ : 0, meter_);
      meter_.spend(spacing::kMicrosecond);
    });
    found_ += part.best().size();
    bound_ += part.bound();
    pass_on_stop(outcome);
  }

  void keep(const Open& open) {
    for (const Vertex seat : open.part->best()) kept_.push_back(open.seats[seat]);
  }

  const Graph& graph_;
  std::span<const Point> points_;
  const MostOptions& options_;
  Meter meter_;
  std::vector<Vertex> greedy_;
  std::size_t greedy_bound_;

  std::vector<Vertex> kept_;  // from the groups that are finished
  std::vector<Open> open_;
  std::size_t found_ = 0;  // over all groups
  std::size_t bound_ = 0;
  bool is_split_ = false;
};

}  // namespace

Most most_seats(const Graph& graph, std::span<const Point> points, const MostOptions& options,
                const Budget& budget) {
  return MostSearch(graph, points, options, budget).run();
}

}  // namespace qipan::seating
