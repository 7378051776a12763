// Local search raises the packing at any size, and colourings and snags lower the bound. Exact
// searches close what is left: the frontier sweep, and tiling with a monomino for each cell that
// may stay bare. None knows beforehand which will succeed, so they take turns of growing effort.

#include "tile/pack/packer.hpp"

#include <algorithm>

#include "messages/common.hpp"
#include "tile/find/find.hpp"
#include "tile/frontier/frontier.hpp"
#include "tile/pack/bound.hpp"
#include "tile/pack/wallpaper.hpp"

namespace qipan::tiling {
namespace {

constexpr Effort kFirstEffort = 200;
constexpr Effort kLargestEffort = Effort{1} << 56;
constexpr Effort kEffortPerGain = 2000;  // for a cell more, or else the others have their turn
constexpr std::uint64_t kLargeBoard = 600;
// Loading the library for linear programs takes about this long.
constexpr Effort kEffortForColorings = 3000;

/// False if `work` met the memory limit, which other methods may still keep within.
bool fits_in_memory(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const Stopped& stopped) {
    if (stopped.ends_call()) throw;
    return false;
  }
}

/// Its tilings are the packings with at most `bare` bare cells, and monominoes on those.
Puzzle with_fillers(Puzzle puzzle, std::uint64_t bare) {
  puzzle.gaps = false;
  if (bare == 0) return puzzle;
  const auto monomino = std::find_if(puzzle.kinds.begin(), puzzle.kinds.end(),
                                     [](const Kind& kind) { return kind.size() == 1; });
  if (monomino == puzzle.kinds.end()) {
    puzzle.kinds.push_back({"monomino", {Shape({Square{}})}, 0, bare});
  } else {
    monomino->most += std::min(bare, kAnyNumber - monomino->most);
  }
  return puzzle;
}

}  // namespace

Packer::Packer(Puzzle puzzle, Tiling required, std::uint64_t bound, std::uint64_t seed)
    : puzzle_(std::move(puzzle)),
      cells_(puzzle_.cell_count()),
      required_(std::move(required)),
      areas_(Areas::of_board(puzzle_.kinds)),
      bound_(cells_),
      random_(seed),
      effort_(kFirstEffort + cells_ / 8),
      leader_(search_from(required_)),
      palettes_(palettes_for(puzzle_)) {
  lower_bound_to(bound);
}

/// Fillers and surplus copies are left out.
std::unique_ptr<LocalSearch> Packer::search_from(const Tiling& tiling) {
  auto search = std::make_unique<LocalSearch>(puzzle_, random_.next());
  Layout& layout = search->layout();
  for (const Placement& piece : tiling) {
    if (piece.kind < puzzle_.kinds.size() && layout.has_room_for(piece)) layout.lay(piece);
  }
  return search;
}

void Packer::lower_bound_to(std::uint64_t cells) {
  bound_ = static_cast<std::uint64_t>(areas_.round_down(std::min(bound_, cells)));
}

std::uint64_t Packer::next_goal() const {
  return static_cast<std::uint64_t>(areas_.round_up(best().covered() + 1));
}

void Packer::start(const Budget& budget) { leader_->layout().fill(budget); }

void Packer::take_turn(const Budget& budget, const std::function<void(Method)>& on_method) {
  if (!is_done()) try_colorings(budget);
  if (!is_done()) try_wallpaper(budget);
  if (!is_done()) improve(budget);
  if (!is_done()) try_snags(budget);
  if (!is_done() && !frontier_is_spent_) {
    frontier_is_spent_ =
        !frontier_suits(puzzle_) || !fits_in_memory([&] { try_frontier(budget, on_method); });
  }
  if (!is_done() && frontier_is_spent_) {
    try_tiling(budget, on_method);  // the last method that could finish, so its limits are final
  } else if (!is_done() && !tiling_is_spent_) {
    tiling_is_spent_ = !fits_in_memory([&] { try_tiling(budget, on_method); });
  }
  effort_ = std::min(kLargestEffort, 2 * effort_);
}

void Packer::improve(const Budget& budget) {
  // Nothing else can gain on a large board, so this gets more there, and goes on while it pays.
  const Effort stint = effort_ * (cells_ > kLargeBoard ? 4 : 1);
  for (bool gained = true; gained && !is_done();) {
    const std::uint64_t before = best().covered();
    leader_->run(bound_, stint, budget);
    if (rival_ && !is_done()) {
      rival_->run(bound_, stint / 3, budget);
      if (rival_->layout().covered() > best().covered()) std::swap(leader_, rival_);
    }
    gained = best().covered() > before + stint / kEffortPerGain;
  }
}

void Packer::try_wallpaper(const Budget& budget) {
  if (wallpaper_is_final_ || !budget.allows_memory(4 * Layout::bytes_for(puzzle_))) return;
  Wallpaper wallpaper = best_wallpaper(puzzle_, effort_, budget);
  wallpaper_is_final_ = wallpaper.is_final;
  if (wallpaper.tiling.empty() || wallpaper.tiling.size() == wallpaper_pieces_) return;
  wallpaper_pieces_ = wallpaper.tiling.size();
  wallpaper.tiling.insert(wallpaper.tiling.begin(), required_.begin(), required_.end());
  rival_ = search_from(wallpaper.tiling);
  rival_->layout().fill(budget);
  if (rival_->layout().covered() > best().covered()) std::swap(leader_, rival_);
}

void Packer::try_colorings(const Budget& budget) {
  if (effort_ < kEffortForColorings) return;
  for (Effort effort = effort_; !palettes_.empty() && !is_done();
       palettes_.erase(palettes_.begin())) {
    const auto bound = bound_by_coloring(puzzle_, palettes_.front(), effort, budget);
    if (!bound && effort == 0) return;
    if (bound) lower_bound_to(*bound);
  }
}

void Packer::try_snags(const Budget& budget) {
  if (!budget.allows_memory(4 * Layout::bytes_for(puzzle_))) return;
  if (!snags_) snags_ = std::make_unique<Snags>(puzzle_);
  snags_->look(best(), random_, effort_ / 2, budget);
  lower_bound_to(cells_ - snags_->count());
}

void Packer::try_frontier(const Budget& budget, const std::function<void(Method)>& on_method) {
  on_method(Method::Frontier);
  const std::optional<Packing> packing = pack_by_frontier(puzzle_, next_goal(), effort_, budget);
  if (!packing) return;
  pass_on_stop(packing->outcome);
  if (packing->outcome.status == Status::Solved) leader_ = search_from(packing->tiling);
  bound_ = best().covered();
}

void Packer::try_tiling(const Budget& budget, const std::function<void(Method)>& on_method) {
  while (!is_done()) {
    const std::uint64_t bare = cells_ - next_goal();
    // Many fillers make the search hopeless, so it then waits until the effort is large.
    if (effort_ / cells_ < bare * bare / 4) return;
    const Finding finding =
        find_by_portfolio(with_fillers(puzzle_, bare), random_.next(), effort_, budget, on_method);
    if (finding.is == Finding::Is::Open) return;
    if (finding.is == Finding::Is::Found) {
      leader_ = search_from(finding.tiling);
    } else {
      bound_ = best().covered();
    }
  }
}

}  // namespace qipan::tiling
