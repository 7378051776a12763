// Needs, spacing and the fewest moves as one integer program.
//
// A variable says that a group has a seat. Each group gets its count, and each clique of
// conflicting seats holds one person at most, which bounds the search far better than a row for
// each pair. The gain is the number of people left at home.

#include "engines/integer_program.hpp"
#include "seat/exam/searches.hpp"

namespace qipan::seating {
namespace {

// A rough allowance for CBC's copies of the matrix, and its cuts.
constexpr std::uint64_t kBytesPerEntry = 200;

// Covers the edges with cliques, each grown from an edge by the seats nearest to its middle.
std::vector<Seats> cliques_of(const Graph& graph, const std::vector<Point>& points,
                              const Budget& budget) {
  const auto edge = [&](Vertex a, Vertex b) -> std::optional<std::size_t> {
    const std::span<const Vertex> others = graph.neighbours_of(a);
    const auto found = std::lower_bound(others.begin(), others.end(), b);
    if (found == others.end() || *found != b) return std::nullopt;
    return graph.starts[a] + static_cast<std::size_t>(found - others.begin());
  };
  std::vector<bool> covered(graph.neighbours.size());
  std::vector<Seats> cliques;
  for (Vertex a = 0; a < graph.size(); ++a) {
    for (std::size_t at = graph.starts[a]; at < graph.starts[a + 1]; ++at) {
      if (covered[at]) continue;
      if (cliques.size() % 64 == 0) budget.poll();
      const Vertex b = graph.neighbours[at];
      std::vector<std::pair<double, Vertex>> nearest;
      for (const Vertex other : graph.neighbours_of(a)) {
        const double across = 2 * points[other].x - points[a].x - points[b].x;
        const double down = 2 * points[other].y - points[a].y - points[b].y;
        nearest.emplace_back(across * across + down * down, other);
      }
      std::sort(nearest.begin(), nearest.end());
      Seats clique{b, a};
      for (const auto& next : nearest) {
        const auto joins = [&](Vertex member) { return edge(member, next.second).has_value(); };
        if (std::all_of(clique.begin(), clique.end(), joins)) clique.push_back(next.second);
      }
      for (const Vertex one : clique) {
        for (const Vertex other : clique) {
          if (const std::optional<std::size_t> place = edge(one, other)) covered[*place] = true;
        }
      }
      cliques.push_back(std::move(clique));
    }
  }
  return cliques;
}

class Model {
 public:
  Model(const Search& search, const Task& task, const Seating& start)
      : search_(search), task_(task), start_(start), at_seat_(search.hall.size()) {
    for (GroupId group = 0; group < task.counts.size(); ++group) add_group(group);
    for (std::size_t room = 0; room < search.hall.rooms(); ++room) add_room(room);
  }

  Exact solve(std::optional<std::uint64_t> nodes) {
    if (start_.empty()) values_.clear();
    const IntegerProgram::Answer answer = program_.solve({values_, nodes}, search_.budget);
    Exact exact{std::nullopt, answer.proved};
    if (!answer.values) return exact;
    Seating& seating = exact.seating.emplace(search_.hall.size(), kEmpty);
    for (std::size_t i = 0; i < meanings_.size(); ++i) {
      if ((*answer.values)[i]) seating[meanings_[i].second] = meanings_[i].first;
    }
    return exact;
  }

 private:
  void add_group(GroupId group) {
    if (task_.counts[group] == 0) return;
    std::vector<int> row;
    for (const Vertex seat :
         group == kAnyone ? task_.seats : search_.demand.groups[group].allowed) {
      if (!std::binary_search(task_.seats.begin(), task_.seats.end(), seat)) continue;
      row.push_back(program_.add_variable(search_.demand.homes[seat] == group ? 1 : 0));
      at_seat_[seat].push_back(row.back());
      meanings_.emplace_back(group, seat);
      values_.push_back(!start_.empty() && start_[seat] == group);
    }
    const auto count = static_cast<double>(task_.counts[group]);
    program_.add_row(row, count, count);
  }

  std::vector<int> variables_of(std::span<const Vertex> seats) {
    std::vector<int> row;
    for (const Vertex seat : seats)
      row.insert(row.end(), at_seat_[seat].begin(), at_seat_[seat].end());
    entries_ += row.size();
    search_.budget.require_memory(entries_ * kBytesPerEntry);
    return row;
  }

  void add_room(std::size_t room) {
    const Hall& hall = search_.hall;
    const std::span<const Vertex> seats = hall.in_room(task_.seats, room);
    const Graph graph = hall.graph_of(seats, task_.distance, search_.budget);
    for (Seats& clique : cliques_of(graph, hall.points_of(seats), search_.budget)) {
      for (Vertex& seat : clique) seat = seats[seat];
      program_.add_row(variables_of(clique), 0, 1);
    }
    for (std::size_t i = 0; i < seats.size(); ++i) {
      if (graph.neighbours_of(i).empty() && at_seat_[seats[i]].size() > 1) {
        program_.add_row(variables_of(seats.subspan(i, 1)), 0, 1);
      }
    }
    if (!task_.quotas.empty()) {
      program_.add_row(variables_of(seats), 0, static_cast<double>(task_.quotas[room]));
    }
    if (hall.problem().walkways) add_walkways(seats);
  }

  void add_walkways(std::span<const Vertex> seats) {
    const int uses_odd_rows = program_.add_variable(0);
    values_.push_back(std::any_of(seats.begin(), seats.end(), [&](Vertex seat) {
      return !start_.empty() && start_[seat] != kEmpty && search_.hall.side_of(seat) == 1;
    }));
    for (std::size_t i = 0; i < seats.size(); ++i) {
      const bool is_odd = search_.hall.side_of(seats[i]) == 1;
      std::vector<int> row = variables_of(seats.subspan(i, 1));
      std::vector<double> weights(row.size(), 1);
      row.push_back(uses_odd_rows);
      weights.push_back(is_odd ? -1 : 1);
      program_.add_row(row, -IntegerProgram::kUnbounded, is_odd ? 0 : 1, weights);
    }
  }

  const Search& search_;
  const Task& task_;
  const Seating& start_;
  IntegerProgram program_;
  std::vector<std::vector<int>> at_seat_;
  std::vector<std::pair<GroupId, Vertex>> meanings_;  // of the first variables
  std::vector<bool> values_;                          // of all variables, in the start
  std::uint64_t entries_ = 0;
};

}  // namespace

Exact solve_exactly(const Search& search, const Task& task, const Seating& start,
                    std::optional<std::uint64_t> nodes) {
  if (!IntegerProgram::is_available()) return {};
  return Model(search, task, start).solve(nodes);
}

}  // namespace qipan::seating
