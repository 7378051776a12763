#include "game/winning_moves.hpp"

#include <map>
#include <vector>

namespace qipan::game {
namespace {

// The winning moves in one run. A move's offset is the part of the heap to its left.
struct RunMoves {
  const Stones& run;
  Heap heap;
  MoveTest wins;
  Analysis& analysis;
  Budget& budget;
  const GameProblem& problem = analysis.problem;
  const OctalGame& game = problem.rules.game;
  std::vector<Move>& moves = analysis.winning_moves;

  // Lists them while there is room, and counts them all.
  Number find() const { return heap.closed ? find_in_ring() : find_in_row(); }

  bool has_room() const { return moves.size() < problem.max_moves; }

  void list(const Move& move) const {
    budget.tick();
    if (moves.size() == moves.capacity()) {
      budget.require_memory(2 * moves.size() * sizeof(Move));  // growing copies them
    }
    moves.push_back(move);
  }

  Number find_in_ring() const {
    Number count = 0;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> winning;  // stones taken, and starts
    for (std::uint64_t taken = 1; taken <= game.most_taken(); ++taken) {
      const Openings ways = openings(game, heap.size, taken);
      if (ways.count == 0 || !wins(0, ways.left)) continue;
      winning.emplace_back(taken, ways.count);
      count += ways.count;
    }
    for (std::uint64_t offset = 0; count > 0 && offset < heap.size && has_room(); ++offset) {
      for (const auto& [taken, starts] : winning) {
        if (offset < starts && has_room()) {
          list(move_at(game, problem.position, run, offset, taken));
        }
      }
    }
    return count;
  }

  Number find_in_row() const {
    const Period period = analysis.period;
    const std::uint64_t start = std::max<std::uint64_t>(period.preperiod, 1);
    const std::uint64_t ends = 2 * start + game.most_taken();
    if (period.period == 0 || heap.size < ends + period.period) return try_between(0, heap.size);

    const std::uint64_t laps = (heap.size - ends) / period.period;
    const Number count = try_between(0, start);
    std::size_t model = moves.size();
    const Number in_middle = try_between(start, start + period.period) * laps;
    for (const std::size_t first = model; has_room() && moves.size() - first < in_middle; ++model) {
      Move move = moves[model];
      move.first = problem.position.place(move, period.period);
      list(move);
    }
    return count + in_middle + try_between(start + laps * period.period, heap.size);
  }

  Number try_between(std::uint64_t start, std::uint64_t end) const {
    std::uint64_t count = 0;
    for (std::uint64_t offset = start; offset < end; ++offset) {
      budget.tick();
      const std::uint64_t most = std::min(game.most_taken(), heap.size - offset);
      for (std::uint64_t taken = 0; taken <= most; ++taken) {
        if (!game.allows(taken, parts_left(heap.size, offset, taken)) ||
            !wins(offset, heap.size - offset - taken)) {
          continue;
        }
        ++count;
        if (has_room()) list(move_at(game, problem.position, run, offset, taken));
      }
    }
    return count;
  }
};

}  // namespace

void find_winning_moves(std::span<const Heap> heaps, const Valuation& valuation, Analysis& analysis,
                        Budget& budget) {
  const GameProblem& problem = analysis.problem;
  std::map<Heap, Number> counts;  // equal heaps have equally many
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    budget.tick();
    const auto [known, is_new] = counts.try_emplace(heaps[i]);
    if (is_new || (known->second > 0 && analysis.winning_moves.size() < problem.max_moves)) {
      known->second =
          RunMoves{problem.position.runs()[i], heaps[i], valuation(i), analysis, budget}.find();
    }
    analysis.winning_move_count += known->second;
  }
}

}  // namespace qipan::game
