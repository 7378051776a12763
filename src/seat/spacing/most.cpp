// The most people: a greedy answer first, then reductions, then a search in each group that they
// leave. No one method suits every room, so they take turns, with twice the work in each round.
// Each plays in every group, so that a stop finds all groups equally far on.
#include <memory>

#include "core/turns.hpp"
#include "messages/spacing.hpp"
#include "seat/spacing/part.hpp"

namespace qipan::seating {
namespace {

class MostSearch {
 public:
  MostSearch(const Graph& graph, std::span<const Point> points, const MostOptions& options,
             const Budget& budget)
      : graph_(graph),
        points_(points),
        options_(options),
        meter_(budget, options.effort, kSpacingPace) {
    meter_.stop_at_cap(msg::spacing_effort_spent());
  }

  Most run() {
    keep_stop(outcome_, [&] { search(); });
    Most most{is_settled() ? Outcome{} : outcome_, greedy_layout(graph_, layout()), bound()};
    if (most.chosen.size() < greedy_.size()) most.chosen = std::move(greedy_);
    std::ranges::sort(most.chosen);
    if (most.chosen.size() == most.bound) most.outcome = {};
    most.effort = meter_.spent() / kMicrosecond;
    return most;
  }

 private:
  struct Open {
    void add_best_to(std::vector<Vertex>& chosen) const {
      for (const Vertex seat : part->best()) chosen.push_back(seats[seat]);
    }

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
    split(graph_, first_seats(graph_.size()));
    is_split_ = true;
    if (play(&Part::begin, 1) == Turn::Settled) return;
    const auto methods = mapped(Part::methods(), [this](Part::Method method) {
      return Entrant{[this, method](Effort scale) { return play(method, scale); }};
    });
    for (Effort first = 1; !take_turns(methods, {first, Part::kLargestScale, 2});) {
      first = Part::kLargestScale;
    }
  }

  /// `seats` names the vertices of `graph` in the whole.
  void split(const Graph& graph, const std::vector<Vertex>& seats) {
    for (std::vector<Vertex>& group : reduced_groups(graph, meter_)) {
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
      // So they run again while that drops a tenth of the seats. Both figures are rough choices.
      if (part.neighbours.size() > 24 * part.size() && group.size() < graph.size() * 9 / 10) {
        split(part, group);
        continue;
      }
      auto searcher = std::make_unique<Part>(std::move(part), points_of(points_, group),
                                             options_.seed + group[0]);
      found_ += searcher->best().size();
      bound_ += searcher->bound();
      open_.push_back({std::move(group), std::move(searcher)});
    }
  }

  // A stop ends all turns, since the effort that it tells of is that of all methods together.
  Turn play(Part::Method method, Effort scale) {
    const std::pair before(found_, bound_);
    for (Open& open : open_) {
      if (!open.part->is_proved() && !is_settled()) play_in(*open.part, method, scale);
      if (outcome_.status == Status::Stopped) return Turn::Settled;
    }
    std::erase_if(open_, [&](const Open& open) {
      if (open.part->is_proved()) open.add_best_to(kept_);
      return open.part->is_proved();
    });
    if (is_settled()) return Turn::Settled;
    if (options_.on_better && before != std::pair(found_, bound_)) {
      Most most{{}, layout(), bound()};
      std::ranges::sort(most.chosen);
      options_.on_better(most);
    }
    return Turn::Again;
  }

  void play_in(Part& part, Part::Method method, Effort scale) {
    meter_.progress = {std::max(greedy_.size(), found_)};
    found_ -= part.best().size();
    bound_ -= part.bound();
    const std::size_t enough = options_.enough.value_or(0);
    outcome_ = within([&] {
      part.play(method, scale, enough > bound_ ? enough - bound_ : 0, meter_);
      meter_.spend(kMicrosecond);
    });
    found_ += part.best().size();
    bound_ += part.bound();
  }

  std::vector<Vertex> layout() const {
    std::vector<Vertex> chosen = kept_;
    for (const Open& open : open_) open.add_best_to(chosen);
    return chosen;
  }

  const Graph& graph_;
  std::span<const Point> points_;
  const MostOptions& options_;
  Meter meter_;
  Outcome outcome_;
  std::vector<Vertex> greedy_ = greedy_layout(graph_);
  std::size_t greedy_bound_ = partition_bound(graph_);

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
