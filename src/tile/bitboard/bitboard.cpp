// The search is cut into jobs, and threads walk them in short shifts. The calling thread takes in
// each shift's results, so it alone keeps the ledger, polls, saves and visits.

#include "tile/bitboard/bitboard.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "core/parallel.hpp"
#include "tile/bitboard/worker.hpp"

namespace qipan::tiling {
namespace {

using namespace bitboard;
using Visit = std::function<void(const Tiling&)>;

/// The plan, after a look at the memory that making it takes.
Plan plan_of(const Puzzle& puzzle, Goal goal, const Budget& budget) {
  budget.require_memory(6 * std::uint64_t{puzzle.places});
  return {puzzle, goal};
}

std::unique_ptr<Terrain> terrain_of(const Plan& plan) {
  std::unique_ptr<Terrain> terrain = make_window_terrain(plan);
  return terrain ? std::move(terrain) : make_trie_terrain(plan);
}

/// The memo's size suits a tree of `nodes`, and what the limit leaves after `held` bytes. Its ends
/// are rough choices, near the sizes of a core's own cache and of the shared one.
void allow_memo(Terrain& terrain, double nodes, std::uint64_t held, const Budget& budget) {
  constexpr double kLeastBytes = 1 << 16;
  constexpr double kMostBytes = 1 << 25;
  auto bytes = static_cast<std::uint64_t>(std::clamp(nodes / 2, kLeastBytes, kMostBytes));
  while (bytes > 0 && !budget.allows_memory(held + bytes)) bytes /= 2;
  terrain.allow_memo(bytes);
}

class Search {
 public:
  /// It lists if `visit` is set.
  Search(const Puzzle& puzzle, bool distinct, Shard shard, const Checkpoints& checkpoints,
         const Visit& visit, const Scribes& scribes, const Budget& budget)
      : checkpoints_(checkpoints),
        visit_(visit),
        scribes_(scribes),
        budget_(budget),
        plan_(plan_of(puzzle, distinct ? Goal::Classes : Goal::All, budget)),
        terrain_(terrain_of(plan_)),
        nodes_(estimate()),
        jobs_(plan_, *terrain_->make_walker(), nodes_to_split(shard), shard, budget),
        ledger_(jobs_.size(), checkpoints.resume) {
    constexpr double kLongSearch = 1e9;  // about a minute, which is worth foretelling
    if (!visit && nodes_ > kLongSearch) jobs_.shuffle();
  }

  Counted run() {
    const Outcome outcome = within([&] {
      budget_.poll(ledger_.progress());
      if (!ledger_.is_complete()) run_shifts();
    });
    if (outcome.status == Status::Stopped && checkpoints_.save) checkpoints_.save(ledger_.save());
    return {outcome, ledger_.count, work_};
  }

 private:
  struct Complete {};

  /// Of a shift, roughly; the calling thread visits the tilings that are left.
  static constexpr std::size_t kMostText = 1 << 21;

  double estimate() {
    constexpr std::size_t kMicroseconds = 300;  // enough for the order of magnitude
    budget_.require_memory(plan_.layout.blocked.size() + terrain_->bytes_per_walker());
    return estimate_nodes(plan_, *terrain_->make_walker(), kMicroseconds);
  }

  // A fine split would only hold up a listing's first tilings. Shards list what they count.
  double nodes_to_split(Shard shard) const {
    constexpr double kEnoughToList = 1 << 24;  // a thousand jobs
    return visit_ && shard.count == 1 ? std::min(nodes_, kEnoughToList) : nodes_;
  }

  std::uint64_t bytes_with(unsigned threads) const {
    const std::uint64_t cells = plan_.layout.cells;
    const std::uint64_t listed = visit_ ? Shift::kMostPieces + cells : 0;
    const std::uint64_t per_thread = 2 * terrain_->bytes_per_walker() +
                                     cells * (sizeof(Step) + 2 * sizeof(Placement)) +
                                     Pipeline::kSlotsPerThread * listed * sizeof(Placement);
    return plan_.layout.blocked.size() + jobs_.bytes() + jobs_.size() * sizeof(Bookmark) +
           threads * per_thread;
  }

  void run_shifts() {
    auto threads = static_cast<unsigned>(std::min<std::size_t>(budget_.threads(), jobs_.size()));
    while (threads > 1 && !budget_.allows_memory(bytes_with(threads))) --threads;
    budget_.require_memory(bytes_with(threads));
    const std::uint64_t text_bytes = 2 * kMostText * Pipeline::kSlotsPerThread * threads;
    const bool writes = scribes_.scribe && budget_.allows_memory(bytes_with(threads) + text_bytes);
    std::vector<Scribes::Scribe> scribes(threads);
    allow_memo(*terrain_, nodes_, bytes_with(threads) + (writes ? text_bytes : 0), budget_);

    Backlog backlog{ledger_.remaining()};
    std::vector<Worker> workers;
    workers.reserve(threads);
    while (workers.size() < threads) {
      workers.emplace_back(plan_, *terrain_, jobs_, backlog, static_cast<bool>(visit_));
    }
    std::vector<Shift> shifts(threads * Pipeline::kSlotsPerThread);
    const auto work = [&](std::uint64_t, std::size_t slot) {
      const std::size_t thread = slot / Pipeline::kSlotsPerThread;
      workers[thread].work(shifts[slot]);
      if (!writes) return;
      // Copied on the thread that uses it, so that threads share no cache lines.
      if (!scribes[thread]) scribes[thread] = scribes_.scribe;
      write_tilings(shifts[slot], scribes[thread]);
    };
    const Pipeline pipeline{std::numeric_limits<std::uint64_t>::max(), threads, work,
                            [&](std::uint64_t, std::size_t slot) { take_in(shifts[slot]); },
                            Pipeline::Order::WithinThreads};
    try {
      // The pipeline's own polls would count shifts, whose number nobody knows.
      run_pipeline(pipeline, Budget(Limits{}));
    } catch (const Complete&) {
    }
  }

  void take_in(const Shift& shift) {
    work_ += shift.nodes;
    visit_tilings(shift);
    ledger_.count += (BigCount(static_cast<std::uint64_t>(shift.count >> 64)) << 64) +
                     static_cast<std::uint64_t>(shift.count);
    for (const std::size_t job : shift.finished) ledger_.finish(job);
    if (shift.paused) ledger_.pause(*shift.paused);
    if (ledger_.is_complete()) throw Complete{};
    if (checkpoints_.is_due && checkpoints_.is_due()) checkpoints_.save(ledger_.save());
    budget_.poll(ledger_.progress());
  }

  /// Gives `use` each image of a listed tiling whose pieces start at `first`.
  template <class Use>
  void for_each_image(Shift::Listed listed, const Placement* first, Tiling& tiling, Use use) const {
    for (const std::size_t image : plan_.roots[listed.root].images) {
      tiling.assign(first, first + listed.pieces);
      if (image != 0) {
        for (Placement& piece : tiling) piece = plan_.symmetries[image](piece);
      }
      use();
    }
  }

  void write_tilings(Shift& shift, const Scribes::Scribe& scribe) const {
    shift.text.clear();
    shift.written = 0;
    Tiling tiling;
    const Placement* first = shift.pieces.data();
    while (shift.written < shift.listed.size() && shift.text.size() < kMostText) {
      const Shift::Listed listed = shift.listed[shift.written++];
      for_each_image(listed, first, tiling, [&] { scribe(tiling, shift.text); });
      first += listed.pieces;
      shift.count += plan_.roots[listed.root].images.size();
    }
  }

  void visit_tilings(const Shift& shift) {
    constexpr std::uint64_t kVisitsPerPoll = 256;
    if (shift.written > 0) scribes_.take(shift.text);
    const Placement* first = shift.pieces.data();
    for (std::size_t index = 0; index < shift.listed.size();
         first += shift.listed[index++].pieces) {
      if (index < shift.written) continue;
      for_each_image(shift.listed[index], first, tiling_, [&] {
        if (++visits_ % kVisitsPerPoll == 0) budget_.poll(ledger_.progress());
        visit_(tiling_);
        ++ledger_.count;
      });
    }
  }

  const Checkpoints& checkpoints_;
  const Visit& visit_;
  const Scribes& scribes_;
  const Budget& budget_;
  Plan plan_;
  std::unique_ptr<Terrain> terrain_;
  double nodes_;
  Jobs jobs_;
  Ledger ledger_;
  std::uint64_t work_ = 0;
  std::uint64_t visits_ = 0;
  Tiling tiling_;
};

Counted search(const Puzzle& puzzle, bool distinct, Shard shard, const Checkpoints& checkpoints,
               const Visit& visit, const Scribes& scribes, const Budget& budget) {
  std::optional<Search> prepared;
  const Outcome outcome = within(
      [&] { prepared.emplace(puzzle, distinct, shard, checkpoints, visit, scribes, budget); });
  if (prepared) return prepared->run();
  if (checkpoints.save) checkpoints.save(std::string(checkpoints.resume));
  return {outcome, 0};
}

}  // namespace

Counted count_by_bitboard(const Puzzle& puzzle, bool distinct, Shard shard,
                          const Checkpoints& checkpoints, const Budget& budget) {
  return search(puzzle, distinct, shard, checkpoints, {}, {}, budget);
}

Counted list_by_bitboard(const Puzzle& puzzle, bool distinct, Shard shard, const Visit& visit,
                         const Budget& budget, const Scribes& scribes) {
  return search(puzzle, distinct, shard, {}, visit, scribes, budget);
}

Finding find_by_bitboard(const Puzzle& puzzle, Effort effort, const Budget& budget) {
  constexpr Effort kEffortPerPoll = 2000;
  const Plan plan = plan_of(puzzle, Goal::Any, budget);
  if (plan.roots.empty()) return {Finding::Is::Refuted};
  const std::unique_ptr<Terrain> terrain = terrain_of(plan);
  const std::uint64_t held = plan.layout.blocked.size() + terrain->bytes_per_walker() +
                             plan.layout.cells * (sizeof(Step) + sizeof(Placement));
  budget.require_memory(held);
  const std::unique_ptr<Walker> walker = terrain->make_walker();
  walker->go_to_root(0);

  Finding finding;
  Stretch stretch;
  stretch.on_tiling = [&] {
    std::vector<Step> trail;
    walker->get_trail(trail);
    plan.get_tiling(plan.roots[0], trail, finding.tiling);
    finding.is = Finding::Is::Found;
    stretch.fuel = 0;
  };
  // Most searches end at once, so the memo grows with the work.
  for (std::uint64_t round = 1; effort > 0 && finding.is == Finding::Is::Open; ++round) {
    budget.poll();
    if (std::has_single_bit(round)) {
      allow_memo(*terrain, static_cast<double>(4 * stretch.nodes), held, budget);
    }
    const Effort now = std::min(effort, kEffortPerPoll);
    effort -= now;
    stretch.fuel = static_cast<std::int64_t>(Pace{}.steps_in(now));
    if (walker->walk(0, stretch) && finding.is == Finding::Is::Open) return {Finding::Is::Refuted};
  }
  return finding;
}

double estimate_bitboard_nodes(const Puzzle& puzzle, double few_enough) {
  // Rough choices, which keep the estimate to a few milliseconds. The choice of method rests on
  // them.
  constexpr std::size_t kMostPlaces = 1 << 17;
  constexpr std::size_t kMicroseconds = 1500;
  if (puzzle.box.area() > kMostPlaces) return kMostNodes;
  const auto look = [&](Goal goal, std::size_t microseconds) {
    const Plan plan(puzzle, goal);
    return estimate_nodes(plan, *terrain_of(plan)->make_walker(), microseconds);
  };
  if (few_enough > 0) {
    const double glance = look(Goal::Any, kMicroseconds / 16);
    if (glance <= few_enough) return glance;
  }
  return look(Goal::All, kMicroseconds);
}

}  // namespace qipan::tiling
