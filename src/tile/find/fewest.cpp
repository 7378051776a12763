// Backtracking on the cell or piece with the fewest options (Knuth's Algorithm X), weighted by
// where the search has failed before (Boussemart, Hemery, Lecoutre and Sais 2004).
//
// It tries snug placements of scarce pieces first, which keeps easy pieces and a plain region for
// the end. Restarts undo early mistakes; their limit grows without bound, so the search is
// complete. Exponential at worst.
#include <algorithm>
#include <bit>
#include <utility>

#include "core/random.hpp"
#include "tile/find/cover_state.hpp"
#include "tile/find/find.hpp"

namespace qipan::tiling {
namespace {

using Index = Cover::Index;

// About 16 log2(value).
std::int64_t scaled_log(std::uint64_t value) {
  const int whole = 63 - std::countl_zero(value | 1);
  return 16 * whole + static_cast<std::int64_t>((value << 4 >> whole) & 15);
}

class Search {
 public:
  Search(const Cover& cover, std::uint64_t seed, Meter& meter)
      : cover_(cover), meter_(meter), state_(cover, meter), random_(seed) {}

  Finding run(std::uint64_t steps) {
    if (!state_.is_hopeful()) return {Finding::Is::Refuted};
    steps = std::min(steps, meter_.left());
    const std::uint64_t start = meter_.spent();
    std::uint64_t patience = 100;  // failures before a restart; rough, and it grows by a quarter
    std::uint64_t failures = 0;
    if (!branch()) return found();
    while (meter_.spent() - start < steps) {
      Level& level = levels_.back();
      if (level.is_laid) take_back(level);
      if (level.next == choices_.size()) {
        leave_level();
        if (levels_.empty()) return {Finding::Is::Refuted};
        continue;
      }
      level.is_laid = true;
      level.laid_mark = state_.mark();
      if (state_.lay(choices_[level.next++].second)) {
        if (!branch()) return found();
      } else if (++failures > patience) {
        while (!levels_.empty()) leave_level();
        failures = 0;
        patience += patience / 4;
        branch();
      }
    }
    return {};
  }

 private:
  struct Level {
    std::size_t first = 0;  // in `choices_`
    std::size_t next = 0;
    std::size_t mark = 0;
    bool is_of_kind = false;
    bool is_laid = false;
    std::size_t laid_mark = 0;
  };

  // False when nothing is left to cover.
  bool branch() {
    const Index item = state_.choose_item();
    if (item == CoverState::kNone) return false;
    const std::size_t first = choices_.size();
    const bool is_of_kind = item >= cover_.needs.size();
    levels_.push_back({first, first, state_.mark(), is_of_kind});
    const Index count = state_.live_count(item);
    if (is_of_kind && count < state_.quota(item - cover_.needs.size()).least) return true;
    for (Index nth = 0; nth < count; ++nth) {
      const Index option = state_.live_option(item, nth);
      choices_.emplace_back(cost_of(option), option);
    }
    std::sort(choices_.begin() + static_cast<std::ptrdiff_t>(first), choices_.end());
    meter_.spend(8 * std::uint64_t{count});
    return true;
  }

  // An edge left open costs 16, and twice the placements for each copy due cost 32: rough weights.
  // Kinds that are due come before all others, and chance breaks ties.
  std::int64_t cost_of(Index option) {
    const std::size_t kind = cover_.options[option].kind;
    const Quota& quota = state_.quota(kind);
    std::int64_t cost =
        -16 * state_.closed_edges(option) + static_cast<std::int64_t>(random_.below(16));
    if (quota.least > 0) {
      const std::int64_t plenty = scaled_log(state_.live_count(state_.item_of_kind(kind))) -
                                  scaled_log(static_cast<std::uint64_t>(quota.least));
      cost += 2 * (plenty - 16 * 32);
    }
    return cost;
  }

  void take_back(Level& level) {
    const Index option = choices_[level.next - 1].second;
    state_.revive(level.laid_mark);
    state_.lift(option);
    level.is_laid = false;
    // Copies are alike, so no later one need try this place.
    if (level.is_of_kind) state_.rule_out(option);
  }

  void leave_level() {
    Level& level = levels_.back();
    if (level.is_laid) take_back(level);
    state_.revive(level.mark);
    choices_.resize(level.first);
    levels_.pop_back();
  }

  Finding found() const {
    Finding finding{Finding::Is::Found};
    for (const Level& level : levels_) {
      finding.tiling.push_back(cover_.options[choices_[level.next - 1].second]);
    }
    return finding;
  }

  const Cover& cover_;
  Meter& meter_;
  CoverState state_;
  Random random_;
  std::vector<Level> levels_;
  std::vector<std::pair<std::int64_t, Index>> choices_;  // cost and option, for every level
};

}  // namespace

Finding search_cover(const Cover& cover, std::uint64_t seed, std::uint64_t steps, Meter& meter) {
  return Search(cover, seed, meter).run(steps);
}

Finding find_by_fewest(const Puzzle& puzzle, std::uint64_t seed, Meter& meter) {
  // Setting up alone would take that long.
  if (meter.left() < 2 * estimate_entries(puzzle)) return {};
  return search_cover(Cover::of(puzzle, meter), seed, kAnyEffort, meter);
}

}  // namespace qipan::tiling
