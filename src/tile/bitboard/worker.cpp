#include "tile/bitboard/worker.hpp"

#include <algorithm>

#include "core/meter.hpp"
#include "messages/bitboard.hpp"

namespace qipan::tiling::bitboard {

void Worker::work(Shift& shift) {
  constexpr std::size_t kFuel = Pace{}.steps_per_poll;  // the caller polls after each shift
  // Made on the thread that uses it, so that threads share no cache lines.
  if (!walker_) walker_ = terrain_.make_walker();
  shift.count = 0;
  shift.finished.clear();
  shift.paused.reset();
  shift.listed.clear();
  shift.pieces.clear();
  // A deep walk needs longer shifts to pay for its bookmarks.
  Stretch stretch{static_cast<std::int64_t>(kFuel + plan_.layout.cells / 4)};
  while (stretch.fuel > 0 && (job_ || take_job(stretch))) walk_job(shift, stretch);
  if (job_) shift.paused = bookmark();
  shift.nodes = stretch.nodes;
}

bool Worker::take_job(Stretch& stretch) {
  const std::size_t index = backlog_.next++;
  if (index >= backlog_.bookmarks.size()) return false;
  const Bookmark& from = backlog_.bookmarks[index];
  job_ = from.job;
  root_ = jobs_.start(from.job, *walker_, top_);
  for (const MoveId move : from.path) {
    if (!walker_->descend(move)) throw Error(msg::foreign_search_state());
  }
  stretch.fuel -= 4 * static_cast<std::int64_t>(top_.size() + 1);
  return true;
}

void Worker::walk_job(Shift& shift, Stretch& stretch) {
  const Root& root = plan_.roots[root_];
  stretch.tilings = 0;
  stretch.on_tiling = nullptr;
  if (lists_ || !root.rivals.empty()) stretch.on_tiling = [&] { take_tiling(shift, stretch); };
  if (walker_->walk(top_.size(), stretch)) {
    shift.finished.push_back(*job_);
    job_.reset();
  }
  if (!stretch.on_tiling) shift.count += stretch.tilings * root.images.size();
}

void Worker::take_tiling(Shift& shift, Stretch& stretch) {
  const Root& root = plan_.roots[root_];
  walker_->get_trail(trail_);
  plan_.get_tiling(root, trail_, tiling_);
  stretch.fuel -=
      static_cast<std::int64_t>((trail_.size() + tiling_.size() * root.rivals.size()) / 2);
  if (!plan_.leads_class(root, tiling_, scratch_)) return;
  if (!lists_) {
    ++shift.count;
    return;
  }
  shift.listed.push_back({root_, tiling_.size()});
  shift.pieces.insert(shift.pieces.end(), tiling_.begin(), tiling_.end());
  if (shift.pieces.size() >= Shift::kMostPieces) stretch.fuel = 0;
}

// The share takes sibling subtrees to be equally large, and stops where a `Progress` could not show
// it.
Bookmark Worker::bookmark() {
  constexpr double kFinestShare = 1e-7;
  constexpr std::size_t kDeepestLook = 256;
  Bookmark mark{*job_};
  walker_->get_trail(trail_);
  for (std::size_t i = top_.size(); i < trail_.size(); ++i) mark.path.push_back(trail_[i].move);
  if (!scout_) scout_ = terrain_.make_walker();
  jobs_.start(mark.job, *scout_, top_);
  std::vector<MoveId> moves;
  double part = 1;
  for (std::size_t i = 0; i < std::min(mark.path.size(), kDeepestLook) && part > kFinestShare;
       ++i) {
    scout_->get_moves(moves);
    part /= static_cast<double>(moves.size());
    const auto earlier = std::lower_bound(moves.begin(), moves.end(), mark.path[i]) - moves.begin();
    mark.share += part * static_cast<double>(earlier);
    scout_->descend(mark.path[i]);
  }
  return mark;
}

}  // namespace qipan::tiling::bitboard
