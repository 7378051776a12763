// Local search raises the packing at any size, and colourings and snags lower the bound. Exact
// searches close what is left: the frontier sweep, and tiling with a monomino for each cell that
// may stay bare. None knows beforehand which will succeed, so they take turns of growing effort.

#include "tile/pack/packer.hpp"

#include <algorithm>

#include "tile/find/find.hpp"
#include "tile/frontier/frontier.hpp"

namespace qipan::tiling {
namespace {

// Rough choices. The first turns are short, since most packings reach their bound at once.
constexpr Effort kFirstEffort = 200;
constexpr Effort kEffortPerGain = 2000;     // for a cell more, or else the others have their turn
constexpr std::uint64_t kLargeBoard = 600;  // cells; well past what the exact searches settle
// Loading the library for linear programs takes about this long.
constexpr Effort kEffortForColorings = 3000;

/// Its tilings are the packings with at most `bare` bare cells, and monominoes on those.
Puzzle with_fillers(Puzzle puzzle, std::uint64_t bare) {
  puzzle.gaps = false;
  if (bare == 0) return puzzle;
  const auto monomino = std::find_if(puzzle.kinds.begin(), puzzle.kinds.end(),
                                     [](const Kind& kind) { return kind.size() == 1; });
  if (monomino == puzzle.kinds.end()) {
    puzzle.add_filler(0, bare);
  } else {
    monomino->most += std::min(bare, kAnyNumber - monomino->most);
  }
  return puzzle;
}

}  // namespace

Packer::Packer(Puzzle puzzle, Tiling required, std::uint64_t bound, std::uint64_t seed,
               const Budget& budget, const OnMethod& on_method)
    : budget_(budget),
      on_method_(on_method),
      puzzle_(std::move(puzzle)),
      cells_(puzzle_.cell_count()),
      required_(std::move(required)),
      areas_(Areas::of_board(puzzle_.kinds)),
      bound_(cells_),
      random_(seed),
      leader_(search_from(required_)),
      palettes_(palettes_for(puzzle_)) {
  lower_bound_to(bound);
}

/// Fillers and surplus copies are left out.
std::unique_ptr<LocalSearch> Packer::search_from(const Tiling& tiling) {
  auto search = std::make_unique<LocalSearch>(puzzle_, random_.next());
  Floor& floor = search->floor();
  for (const Placement& piece : tiling) {
    if (piece.kind < puzzle_.kinds.size() && floor.has_room_for(piece)) floor.lay(piece);
  }
  return search;
}

void Packer::lower_bound_to(std::uint64_t cells) {
  bound_ = static_cast<std::uint64_t>(areas_.round_down(std::min(bound_, cells)));
}

std::uint64_t Packer::next_goal() const {
  return static_cast<std::uint64_t>(areas_.round_up(best().covered() + 1));
}

void Packer::start(std::vector<Entrant>& entrants) {
  leader_->floor().fill_snugly(budget_);
  const Effort first = kFirstEffort + cells_ / 8;
  const auto enter = [&](Turn (Packer::*method)(Effort), bool is_complete, Effort least = 0) {
    const auto play = [this, method](Effort effort) {
      return is_done() ? Turn::Retire : (this->*method)(effort);
    };
    entrants.push_back({play, static_cast<double>(first), is_complete, least});
  };
  enter(&Packer::try_colorings, false, kEffortForColorings);
  enter(&Packer::try_wallpaper, false);
  enter(&Packer::improve, false);
  enter(&Packer::try_snags, false);
  enter(&Packer::try_frontier, true);
  enter(&Packer::try_tiling, true);
}

Turn Packer::try_colorings(Effort effort) {
  for (; !palettes_.empty() && !is_done(); palettes_.erase(palettes_.begin())) {
    const auto bound = bound_by_coloring(puzzle_, palettes_.front(), effort, budget_);
    if (!bound && effort == 0) return Turn::Again;
    if (bound) lower_bound_to(*bound);
  }
  return Turn::Retire;
}

Turn Packer::try_wallpaper(Effort effort) {
  budget_.require_memory(4 * Floor::bytes_for(puzzle_));
  Wallpaper wallpaper = best_wallpaper(puzzle_, effort, budget_);
  if (!wallpaper.tiling.empty() && wallpaper.tiling.size() != wallpaper_pieces_) {
    wallpaper_pieces_ = wallpaper.tiling.size();
    wallpaper.tiling.insert(wallpaper.tiling.begin(), required_.begin(), required_.end());
    rival_ = search_from(wallpaper.tiling);
    rival_->floor().fill_snugly(budget_);
    if (rival_->floor().covered() > best().covered()) std::swap(leader_, rival_);
  }
  return wallpaper.is_final ? Turn::Retire : Turn::Again;
}

Turn Packer::improve(Effort effort) {
  // Nothing else can gain on a large board, so this gets more there, and goes on while it pays.
  const Effort stint = effort * (cells_ > kLargeBoard ? 4 : 1);
  for (bool gained = true; gained && !is_done();) {
    const std::uint64_t before = best().covered();
    leader_->run(bound_, stint, budget_);
    if (rival_ && !is_done()) {
      rival_->run(bound_, stint / 3, budget_);
      if (rival_->floor().covered() > best().covered()) std::swap(leader_, rival_);
    }
    gained = best().covered() > before + stint / kEffortPerGain;
  }
  return Turn::Again;
}

Turn Packer::try_snags(Effort effort) {
  budget_.require_memory(4 * Floor::bytes_for(puzzle_));
  if (!snags_) snags_ = std::make_unique<Snags>(puzzle_);
  snags_->look(best(), random_, effort / 2, budget_);
  lower_bound_to(cells_ - snags_->count());
  return Turn::Again;
}

Turn Packer::try_frontier(Effort effort) {
  if (!frontier_suits(puzzle_)) return Turn::Retire;
  on_method_(Method::Frontier);
  const std::optional<Packing> packing = pack_by_frontier(puzzle_, next_goal(), effort, budget_);
  if (!packing) return Turn::Again;
  if (packing->outcome.status == Status::Solved) leader_ = search_from(packing->tiling);
  bound_ = best().covered();
  return Turn::Retire;
}

Turn Packer::try_tiling(Effort effort) {
  while (!is_done()) {
    const std::uint64_t bare = cells_ - next_goal();
    // Many fillers make the search hopeless, so it then waits until the effort is large.
    if (effort / cells_ < bare * bare / 4) break;
    // The puzzle changes with the goal, so its finders get this one round.
    const Puzzle filled = with_fillers(puzzle_, bare);
    const Finding finding =
        race(finders_for(filled, random_.next(), budget_), {effort, effort}, on_method_).finding;
    if (finding.is == Finding::Is::Open) break;
    if (finding.is == Finding::Is::Found) {
      leader_ = search_from(finding.tiling);
    } else {
      bound_ = best().covered();
    }
  }
  return Turn::Again;
}

}  // namespace qipan::tiling
