#include "game/winning_moves.hpp"

#include <map>
#include <vector>

namespace qipan::game {
namespace {

// The winning moves in one run. A move's offset is the part of the heap to its left.
class RunMoves {
 public:
  RunMoves(const Stones& run, Heap heap, Valuation& valuation, Analysis& analysis, Budget& budget)
      : problem_(analysis.problem),
        game_(problem_.rules.game),
        run_(run),
        heap_(heap),
        valuation_(valuation),
        moves_(analysis.winning_moves),
        budget_(budget) {}

  // Lists them while there is room, and counts them all.
  Number find() { return heap_.closed ? find_in_ring() : find_in_row(); }

 private:
  bool has_room() const { return moves_.size() < problem_.max_moves; }

  void list(const Move& move) {
    budget_.tick();
    if (moves_.size() == moves_.capacity()) {
      budget_.require_memory(2 * moves_.size() * sizeof(Move));  // growing copies them
    }
    moves_.push_back(move);
  }

  Number find_in_ring() {
    Number count = 0;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> winning;  // stones taken, and starts
    for (std::uint64_t taken = 1; taken <= game_.most_taken(); ++taken) {
      const Openings moves = openings(game_, heap_.size, taken);
      if (moves.count == 0 || !valuation_.wins(0, moves.left)) continue;
      winning.emplace_back(taken, moves.count);
      count += moves.count;
    }
    for (std::uint64_t offset = 0; count > 0 && offset < heap_.size && has_room(); ++offset) {
      for (const auto& [taken, starts] : winning) {
        if (offset < starts && has_room()) {
          list(move_at(game_, problem_.position, run_, offset, taken));
        }
      }
    }
    return count;
  }

  Number find_in_row() {
    const Period period = valuation_.period().value_or(Period{});
    const std::uint64_t start = std::max<std::uint64_t>(period.preperiod, 1);
    const std::uint64_t ends = 2 * start + game_.most_taken();
    if (period.period == 0 || heap_.size < ends + period.period) return try_between(0, heap_.size);

    const std::uint64_t laps = (heap_.size - ends) / period.period;
    Number count = try_between(0, start);
    std::size_t model = moves_.size();
    const Number in_middle = try_between(start, start + period.period) * laps;
    for (const std::size_t first = model; has_room() && moves_.size() - first < in_middle;
         ++model) {
      Move move = moves_[model];
      move.first = problem_.position.place(move, period.period);
      list(move);
    }
    count += in_middle;
    return count + try_between(start + laps * period.period, heap_.size);
  }

  Number try_between(std::uint64_t start, std::uint64_t end) {
    std::uint64_t count = 0;
    for (std::uint64_t offset = start; offset < end; ++offset) {
      budget_.tick();
      const std::uint64_t most = std::min(game_.most_taken(), heap_.size - offset);
      for (std::uint64_t taken = 0; taken <= most; ++taken) {
        if (!game_.allows(taken, parts_left(heap_.size, offset, taken)) ||
            !valuation_.wins(offset, heap_.size - offset - taken)) {
          continue;
        }
        ++count;
        if (has_room()) list(move_at(game_, problem_.position, run_, offset, taken));
      }
    }
    return count;
  }

  const GameProblem& problem_;
  const OctalGame& game_;
  Stones run_;
  Heap heap_;
  Valuation& valuation_;
  std::vector<Move>& moves_;
  Budget& budget_;
};

}  // namespace

void find_winning_moves(std::span<const Heap> heaps, Valuation& valuation, Analysis& analysis,
                        Budget& budget) {
  const GameProblem& problem = analysis.problem;
  std::map<Heap, Number> counts;  // equal heaps have equally many
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    budget.tick();
    const auto [known, is_new] = counts.try_emplace(heaps[i]);
    if (is_new || (known->second > 0 && analysis.winning_moves.size() < problem.max_moves)) {
      valuation.select(i);
      known->second =
          RunMoves(problem.position.runs()[i], heaps[i], valuation, analysis, budget).find();
    }
    analysis.winning_move_count += known->second;
  }
}

}  // namespace qipan::game
