// Simulated annealing (Kirkpatrick, Gelatt and Vecchi 1983). A person takes a seat and turns out
// those in the way: always if that is one at most, and ever more rarely if it is two. Each seat
// counts the people in its way, so a refusal takes O(1) and a move O(degree).

#include "seat/spacing/layouts.hpp"

namespace qipan::seating::spacing {
namespace {

class Annealer {
 public:
  explicit Annealer(const Graph& graph) : graph_(graph), in_way_(graph.size()) {}

  Work seat(Vertex seat) {
    const auto others = graph_.neighbours_of(seat);
    Work work = 20 + others.size();
    for (std::size_t i = 0; in_way_[seat] != 0; ++i) {
      if (in_way_[others[i]] < kTaken) continue;
      in_way_[others[i]] -= kTaken;
      for (const Vertex freed : graph_.neighbours_of(others[i])) --in_way_[freed];
      work += others.size();
    }
    in_way_[seat] = kTaken;
    for (const Vertex other : others) ++in_way_[other];
    return work;
  }

  /// Picks at random from the next block of seats, which keeps a large room in the cache.
  /// `chance` is of giving up two people for one, out of 2^32.
  Work try_seats(std::uint64_t chance, Random& random) {
    if (block_ >= graph_.size()) block_ = 0;
    const std::size_t count = std::min(kBlock, graph_.size() - block_);
    Work work = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint64_t bits = random.next();
      const auto pick = static_cast<Vertex>(block_ + ((bits >> 32) * count >> 32));
      const Vertex allowed = (bits & 0xFFFFFFFF) < chance ? 2 : 1;
      work += in_way_[pick] <= allowed ? seat(pick) : 3;
    }
    block_ += count;
    return work;
  }

  std::vector<Vertex> layout() const {
    std::vector<Vertex> chosen;
    for (Vertex seat = 0; seat < graph_.size(); ++seat) {
      if (in_way_[seat] >= kTaken) chosen.push_back(seat);
    }
    return greedy_layout(graph_, chosen);
  }

 private:
  static constexpr std::size_t kBlock = 512;  // seats whose counts and lists stay in a core's cache
  static constexpr Vertex kTaken = Vertex{1} << 31;

  const Graph& graph_;
  std::vector<Vertex> in_way_;
  std::size_t block_ = 0;
};

}  // namespace

std::vector<Vertex> anneal(const Graph& graph, const std::vector<Vertex>& start, Work work,
                           Random& random, Meter& meter) {
  Annealer annealer(graph);
  for (const Vertex seat : start) annealer.seat(seat);
  const double degree =
      1 + static_cast<double>(graph.neighbours.size()) / static_cast<double>(graph.size());
  // A rough choice. It falls with the degree, since that many seats can each turn a person out.
  const double hottest = 0x1p32 / (100 * degree);
  for (Work done = 0; done < work;) {
    const double left = 1 - static_cast<double>(done) / static_cast<double>(work);
    const Work step = annealer.try_seats(static_cast<std::uint64_t>(hottest * left * left), random);
    done += step;
    meter.spend(step);
  }
  return annealer.layout();
}

}  // namespace qipan::seating::spacing
