#include "tile/list.hpp"

#include "messages/methods.hpp"
#include "qipan/count.hpp"
#include "tile/bitboard/bitboard.hpp"
#include "tile/census.hpp"
#include "tile/held_cover.hpp"

namespace qipan {
namespace tiling {
namespace {

void list(const Task& task, const std::function<void(const TileResult&)>& visit,
          const ListText& text, const Budget& budget, TileResult& ending) {
  // A rough choice, which keeps one tiling's text far below what a thread may write ahead.
  constexpr std::size_t kMostPlacesToWriteAhead = 4096;
  const TileProblem& problem = task.problem;
  TileResult result = task.blank_result();
  const Census census(task, budget);
  if (!census.refutation) {
    result.method = announce(Method::Bitboard, msg::only_lister(), budget);
    const auto bounded = [&](TileResult& held) -> const TileResult& {
      if (problem.pack) held.bound = held.covered;
      return held;
    };
    const auto pass_on = [&](const Tiling& tiling) {
      hold(census.puzzle, tiling, result);
      visit(bounded(result));
    };
    Scribes scribes{{}, text.take};
    if (text.append && census.puzzle.box.area() <= kMostPlacesToWriteAhead) {
      scribes.scribe = [&, slate = Slate(census.puzzle, result)](const Tiling& tiling,
                                                                 std::string& out) mutable {
        text.append(bounded(slate.hold(tiling)), out);
      };
    }
    const Counted listed =
        list_by_bitboard(census.puzzle, problem.distinct, problem.shard, pass_on, budget, scribes);
    static_cast<Outcome&>(ending) = listed.outcome;
    if (ending.status == Status::Stopped || listed.count > 0) return;
  }
  static_cast<Outcome&>(ending) = {};
  if (problem.shard.count == 1)
    task.refuse(census.refutation.value_or(Refutation{}), budget, ending);
}

}  // namespace

TileResult list_tilings(const TileProblem& problem,
                        const std::function<void(const TileResult&)>& visit, const Limits& limits,
                        const ListText& text) {
  const Task task(problem);
  task.require_method({Method::Bitboard});
  TileResult ending = task.blank_result();
  keep_stop(ending, [&] { list(task, visit, text, Budget(limits), ending); });
  return ending;
}

}  // namespace tiling

Outcome for_each_tiling(const TileProblem& problem,
                        const std::function<void(const TileResult&)>& visit, const Limits& limits) {
  return tiling::list_tilings(problem, visit, limits);
}

}  // namespace qipan
