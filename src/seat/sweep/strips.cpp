// A large neighbourhood search (Shaw 1998) whose neighbourhoods are strips, solved by the sweep. A
// sweep packs people towards its start, so passes in random directions also wander among equal
// layouts and gather the slack. The strips are kept as thick as the sweep can just manage.
#include <map>

#include "core/parallel.hpp"
#include "seat/sweep/sweep.hpp"

namespace qipan::seating {
namespace {

// Rough choices. A window is long enough, in reaches, that its ends matter little. A batch has a
// fixed size, so that the result does not depend on the threads. A job cannot be stopped, so it has
// a limit of seats times conflicts.
constexpr double kWindowLength = 50;
constexpr std::size_t kWindowsPerBatch = 8;
constexpr std::size_t kLargestJob = 1 << 17;

double fraction(Random& random) { return static_cast<double>(random.below(1024)) / 1024; }

Heading random_heading(Random& random) {
  const auto sign = [&] { return random.coin() ? 1.0 : -1.0; };
  Heading heading{{sign(), 0}, {0, sign()}};
  if (random.coin()) std::swap(heading.ahead, heading.across);
  return heading;
}

/// A layout, and the changes to its windows.
class Reseater {
 public:
  Reseater(const Graph& graph, std::span<const Point> points, std::span<const Vertex> layout)
      : graph_(graph), points_(points), taken_(graph.size()) {
    for (const Vertex seat : layout) taken_[seat] = 1;
  }

  Swept redo(std::span<const Vertex> window, Heading heading, std::size_t states,
             Meter& meter) const {
    std::vector<Vertex> open;
    for (const Vertex seat : window) {
      meter.spend(100 + 6 * graph_.neighbours_of(seat).size());
      if (!is_blocked_from_outside(seat, window)) open.push_back(seat);
    }
    const Graph part = induced(graph_, open);
    const Course course = course_of(part, order_along(points_of(points_, open), heading));
    Swept swept = sweep(part, course, {states, true}, meter);
    for (Vertex& seat : swept.chosen) seat = open[seat];
    return swept;
  }

  /// Checks again, since a conflict may be longer than the gap between two windows.
  void accept(std::span<const Vertex> window, const std::vector<Vertex>& chosen) {
    std::size_t before = 0;
    for (const Vertex seat : window) before += taken_[seat];
    const auto is_blocked = [&](Vertex seat) { return is_blocked_from_outside(seat, window); };
    if (chosen.size() < before || std::ranges::any_of(chosen, is_blocked)) return;
    for (const Vertex seat : window) taken_[seat] = 0;
    for (const Vertex seat : chosen) taken_[seat] = 1;
  }

  std::vector<Vertex> layout() const {
    return seats_where(taken_.size(), [&](Vertex seat) { return taken_[seat] != 0; });
  }

 private:
  bool is_blocked_from_outside(Vertex seat, std::span<const Vertex> window) const {
    return std::ranges::any_of(graph_.neighbours_of(seat), [&](Vertex other) {
      return taken_[other] != 0 && !std::ranges::binary_search(window, other);
    });
  }

  const Graph& graph_;
  std::span<const Point> points_;
  std::vector<std::uint8_t> taken_;
};

/// Returns how many of the sweeps overflowed.
std::size_t redo_batch(Reseater& reseater, std::span<const std::vector<Vertex>> windows,
                       Heading heading, std::size_t states, bool in_parallel, Meter& meter) {
  std::vector<Swept> results(windows.size());
  std::vector<Meter> meters(windows.size());
  const auto job = [&](std::uint64_t i) {
    results[i] = reseater.redo(windows[i], heading, states, in_parallel ? meters[i] : meter);
  };
  if (in_parallel) {
    run_jobs(windows.size(), *meter.budget(), job);
  } else {
    for (std::size_t i = 0; i < windows.size(); ++i) job(i);
  }
  std::size_t overflows = 0;
  for (std::size_t i = 0; i < windows.size(); ++i) {
    reseater.accept(windows[i], results[i].chosen);
    overflows += results[i].overflowed ? 1U : 0U;
    meter.spend(meters[i].spent());
  }
  return overflows;
}

/// Where to cut `order` into about equal runs, parting few conflicts. The last cut is its end.
std::vector<std::size_t> cheap_cuts(const Graph& graph, const std::vector<Vertex>& order,
                                    std::size_t runs) {
  std::vector<std::size_t> parted{0};
  std::vector<bool> passed(graph.size());
  for (const Vertex seat : order) {
    std::size_t count = parted.back();
    for (const Vertex other : graph.neighbours_of(seat))
      count = passed[other] ? count - 1 : count + 1;
    passed[seat] = true;
    parted.push_back(count);
  }
  std::vector<std::size_t> cuts;
  const std::size_t leeway = order.size() / runs / 6;
  for (std::size_t run = 1; run < runs; ++run) {
    const std::size_t* const even = parted.data() + order.size() * run / runs;
    const std::size_t* const cut = std::min_element(even - leeway, even + leeway + 1);
    cuts.push_back(static_cast<std::size_t>(cut - parted.data()));
  }
  cuts.push_back(order.size());
  return cuts;
}

}  // namespace

std::vector<std::vector<Vertex>> Strips::cut_windows(Heading heading, Random& random) const {
  const double across_shift = fraction(random);
  const double ahead_shift = fraction(random);
  std::map<std::pair<double, double>, std::vector<Vertex>> cells;
  for (Vertex seat = 0; seat < points_.size(); ++seat) {
    const Point at{(points_[seat].x - centre_.x) / reach_, (points_[seat].y - centre_.y) / reach_};
    const double across = dot(at, heading.across) / (thickness_ + 1) + across_shift;
    const double ahead = dot(at, heading.ahead) / (kWindowLength + 1) + ahead_shift;
    const std::pair cell{std::floor(across), std::floor(ahead)};
    if ((across - cell.first) * (thickness_ + 1) < thickness_ &&
        (ahead - cell.second) * (kWindowLength + 1) < kWindowLength) {
      cells[cell].push_back(seat);
    }
  }
  return mapped(cells, [](auto& cell) { return std::move(cell.second); });
}

void Strips::improve(std::vector<Vertex>& layout, std::size_t states, Work work, Random& random,
                     Meter& meter) {
  if (!std::isnormal(reach_)) return;
  Reseater reseater(graph_, points_, layout);
  const std::size_t degree = 1 + graph_.neighbours.size() / graph_.size();
  const Outcome outcome = within([&] {
    for (const Work end = meter.spent() + work; meter.spent() < end;) {
      const Heading heading = random_heading(random);
      const auto windows = cut_windows(heading, random);
      meter.spend(30 * graph_.size());
      std::size_t largest = 0;
      for (const auto& window : windows) largest = std::max(largest, window.size());
      const bool in_parallel =
          largest * degree <= kLargestJob && largest * states <= 8 * kLargestJob;
      std::size_t overflows = 0;
      for (std::size_t first = 0; first < windows.size(); first += kWindowsPerBatch) {
        const auto batch =
            std::span(windows).subspan(first, std::min(kWindowsPerBatch, windows.size() - first));
        overflows += redo_batch(reseater, batch, heading, states, in_parallel, meter);
      }
      // Steps of a tenth settle where half of the sweeps overflow.
      thickness_ *= 2 * overflows > windows.size() ? 0.9 : 1.1;
      thickness_ = std::clamp(thickness_, 2.0, kWindowLength);
    }
  });
  layout = reseater.layout();
  pass_on_stop(outcome);
}

std::optional<std::size_t> Strips::bound(std::size_t states, Meter& meter) {
  const Box box = box_of(points_);
  Heading heading{{1, 0}, {0, 1}};
  if (box.height() < box.width()) std::swap(heading.ahead, heading.across);
  const double reaches = std::min(box.width(), box.height()) / reach_;
  if (!(reaches < static_cast<double>(graph_.size()))) return std::nullopt;
  const std::size_t count = bound_strips_ == 0
                                ? 2 + static_cast<std::size_t>(reaches / (1.5 * thickness_))
                                : bound_strips_ * 4 / 5;
  if (count < 2) return std::nullopt;

  const std::vector<Vertex> order = order_along(points_, heading);
  meter.spend(100 * graph_.size() + graph_.neighbours.size());
  std::size_t sum = 0;
  std::size_t begin = 0;
  for (const std::size_t end : cheap_cuts(graph_, order, count)) {
    std::vector<Vertex> seats(order.data() + begin, order.data() + end);
    begin = end;
    if (seats.empty()) continue;
    std::ranges::sort(seats);
    const Graph strip = induced(graph_, seats);
    const Course course = best_course(strip, points_of(points_, seats), meter);
    if (!meter.allows_memory(sweep_bytes(course, states))) return std::nullopt;
    const Swept swept = sweep(strip, course, {states}, meter);
    if (!swept.bound) return std::nullopt;
    sum += *swept.bound;
  }
  bound_strips_ = count;
  return sum;
}

}  // namespace qipan::seating
