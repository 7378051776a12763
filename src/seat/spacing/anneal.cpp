// Simulated annealing (Kirkpatrick, Gelatt and Vecchi 1983). A person takes a seat and turns out
// those in the way: always if that is one at most, and ever more rarely if it is two. Each seat
// counts the people in its way, so a refusal takes O(1) and a move O(degree).

#include "seat/spacing/methods.hpp"

namespace qipan::seating {

std::vector<Vertex> anneal(const Graph& graph, const std::vector<Vertex>& start, Work work,
                           Random& random, Meter& meter) {
  // Seats are picked from one block after another, whose counts and lists stay in a core's cache.
  constexpr std::size_t kBlock = 512;
  constexpr Vertex kTaken = Vertex{1} << 31;
  std::vector<Vertex> in_way(graph.size());
  const auto take = [&](Vertex seat) {
    const auto others = graph.neighbours_of(seat);
    Work cost = 20 + others.size();
    for (std::size_t i = 0; in_way[seat] != 0; ++i) {
      if (in_way[others[i]] < kTaken) continue;
      in_way[others[i]] -= kTaken;
      for (const Vertex freed : graph.neighbours_of(others[i])) --in_way[freed];
      cost += others.size();
    }
    in_way[seat] = kTaken;
    for (const Vertex other : others) ++in_way[other];
    return cost;
  };
  for (const Vertex seat : start) take(seat);

  const double degree =
      1 + static_cast<double>(graph.neighbours.size()) / static_cast<double>(graph.size());
  // A rough choice. It falls with the degree, since that many seats can each turn a person out.
  const double hottest = 0x1p32 / (100 * degree);
  std::size_t block = 0;
  for (Work done = 0; done < work;) {
    const double left = 1 - static_cast<double>(done) / static_cast<double>(work);
    // Of giving up two people for one, out of 2^32.
    const auto chance = static_cast<std::uint64_t>(hottest * left * left);
    const std::size_t count = std::min(kBlock, graph.size() - block);
    Work step = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint64_t bits = random.next();
      const auto pick = static_cast<Vertex>(block + ((bits >> 32) * count >> 32));
      const Vertex allowed = (bits & 0xFFFFFFFF) < chance ? 2 : 1;
      step += in_way[pick] <= allowed ? take(pick) : 3;
    }
    block = (block + count) % graph.size();
    done += step;
    meter.spend(step);
  }
  return greedy_layout(
      graph, seats_where(graph.size(), [&](Vertex seat) { return in_way[seat] >= kTaken; }));
}

}  // namespace qipan::seating
