#include "core/turns.hpp"

#include <algorithm>
#include <optional>

#include "core/machine.hpp"

namespace qipan {
namespace {

// A turn this long may leave tens of megabytes in pieces that the next entrant cannot use.
constexpr Effort kEffortToTidy = 50'000;

Effort share_of(Effort effort, double share) {
  const double part = static_cast<double>(effort) * share;
  return effort == kAnyEffort || part >= 0x1p63 ? kAnyEffort : static_cast<Effort>(part);
}

}  // namespace

bool take_turns(std::vector<Entrant> entrants, Rounds rounds) {
  auto complete = std::ranges::count(entrants, true, &Entrant::is_complete);
  std::optional<Stopped> limit;
  for (Effort effort = std::min(rounds.first, rounds.last); complete > 0;
       effort = effort > rounds.last / rounds.growth ? rounds.last : effort * rounds.growth) {
    for (Entrant& entrant : entrants) {
      const Effort share = share_of(effort, entrant.share);
      if (!entrant.play || complete == 0 || share < entrant.least) continue;
      if (share >= kEffortToTidy) release_freed_memory();
      try {
        const Turn turn = entrant.play(share);
        if (turn == Turn::Settled) return true;
        if (turn == Turn::Again) continue;
      } catch (const Stopped& stopped) {
        if (stopped.ends_call()) throw;
        if (entrant.is_complete) limit = stopped;
      }
      entrant.play = nullptr;
      complete -= entrant.is_complete ? 1 : 0;
    }
    if (effort == rounds.last && complete > 0) return false;
  }
  if (limit) throw Stopped{*limit};
  return false;
}

}  // namespace qipan
