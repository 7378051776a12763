// Each maximal clique is listed from its first seat, by Bron and Kerbosch's search with a pivot,
// in one machine word. A seat with more neighbours than that grows cliques outwards instead.
#include "seat/spacing/cliques.hpp"

#include <array>
#include <bit>

namespace qipan::seating {
namespace {

using Word = std::uint64_t;
constexpr std::size_t kWordBits = 64;
// Of all cliques together, so that a step of the relaxation takes some milliseconds.
constexpr std::size_t kUsualEntries = 4'000'000;

/// Grows cliques greedily, counting for each seat the members next to it.
class Grower {
 public:
  explicit Grower(const Graph& graph) : graph_(graph), next_to_(graph.size()) {}

  /// The candidates are neighbours of `first`.
  const std::vector<Vertex>& grow(Vertex first, std::span<const Vertex> candidates) {
    clique_.assign(1, first);
    for (const Vertex seat : candidates) next_to_[seat] = 1;
    for (const Vertex seat : candidates) {
      if (next_to_[seat] != clique_.size()) continue;
      clique_.push_back(seat);
      for (const Vertex other : graph_.neighbours_of(seat)) ++next_to_[other];
    }
    return clique_;
  }

 private:
  const Graph& graph_;
  std::vector<Vertex> next_to_;
  std::vector<Vertex> clique_;
};

class Finder {
 public:
  Finder(const Graph& graph, std::span<const Point> points, Meter& meter)
      : graph_(graph), points_(points), meter_(meter) {}

  Cliques run() {
    for (seat_ = 0; seat_ < graph_.size(); ++seat_) {
      around_ = graph_.neighbours_of(seat_);
      if (around_.size() <= kWordBits) {
        list_all();
      } else {
        grow_round();
      }
    }
    return std::move(cliques_);
  }

 private:
  void list_all() {
    Word earlier = 0;
    Word later = 0;
    for (std::size_t i = 0; i < around_.size(); ++i) {
      bits_[around_[i]] = Word{1} << i;
      (around_[i] < seat_ ? earlier : later) |= Word{1} << i;
    }
    for (std::size_t i = 0; i < around_.size(); ++i) {
      joined_[i] = 0;
      for (const Vertex other : graph_.neighbours_of(around_[i])) joined_[i] |= bits_[other];
    }
    for (const Vertex other : around_) bits_[other] = 0;
    meter_.spend(20 + around_.size() * around_.size());
    last_entry_ = cliques_.members.size() + share_;
    calls_left_ = 2000;  // a rough guard against the odd seat with very many cliques
    extend(0, later, earlier);
  }

  void extend(Word clique, Word open, Word closed) {
    if (cliques_.members.size() >= last_entry_ || --calls_left_ < 0) {
      cliques_.cover_every_edge = false;
      return;
    }
    meter_.spend(40);
    if ((open | closed) == 0) {
      cliques_.members.push_back(seat_);
      for (; clique != 0; clique &= clique - 1) cliques_.members.push_back(around_[lowest(clique)]);
      cliques_.starts.push_back(cliques_.members.size());
      return;
    }
    Word branches = open;
    for (Word rest = open | closed; rest != 0 && branches != 0; rest &= rest - 1) {
      const Word others = open & ~joined_[lowest(rest)];
      if (std::popcount(others) < std::popcount(branches)) branches = others;
    }
    for (; branches != 0; branches &= branches - 1) {
      const std::size_t i = lowest(branches);
      extend(clique | Word{1} << i, open & joined_[i], closed & joined_[i]);
      open &= ~(Word{1} << i);
      closed |= Word{1} << i;
    }
  }

  void grow_round() {
    cliques_.cover_every_edge = false;
    if (uses_[seat_] >= share_) return;
    const auto away = [&](Vertex other) {
      return distance_between(points_[seat_], points_[other]);
    };
    const std::vector<Vertex>& clique = grower_.grow(seat_, sorted_by(around_, away));
    for (const Vertex member : clique) ++uses_[member];
    cliques_.add(clique);
    meter_.spend((40 + clique.size()) * around_.size());
  }

  static std::size_t lowest(Word word) { return static_cast<std::size_t>(std::countr_zero(word)); }

  const Graph& graph_;
  std::span<const Point> points_;
  Meter& meter_;
  Grower grower_{graph_};
  std::vector<Word> bits_ = std::vector<Word>(graph_.size());  // among the neighbours of `seat_`
  std::vector<Vertex> uses_ = std::vector<Vertex>(graph_.size());
  std::size_t share_ = std::max<std::size_t>(32, kUsualEntries / graph_.size());  // for each seat
  Cliques cliques_;
  Vertex seat_ = 0;
  std::span<const Vertex> around_;
  std::array<Word, kWordBits> joined_{};
  std::size_t last_entry_ = 0;
  int calls_left_ = 0;
};

}  // namespace

Cliques find_cliques(const Graph& graph, std::span<const Point> points, Meter& meter) {
  return Finder(graph, points, meter).run();
}

std::size_t partition_bound(const Graph& graph) {
  Grower grower(graph);
  std::vector<bool> covered(graph.size());
  std::vector<Vertex> candidates;
  std::size_t count = 0;
  for (Vertex seat = 0; seat < graph.size(); ++seat) {
    if (covered[seat]) continue;
    candidates.clear();
    for (const Vertex other : graph.neighbours_of(seat)) {
      if (!covered[other]) candidates.push_back(other);
    }
    for (const Vertex member : grower.grow(seat, candidates)) covered[member] = true;
    ++count;
  }
  return count;
}

}  // namespace qipan::seating
