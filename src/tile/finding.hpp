// What the methods that look for one tiling, or for a reason why there is none, come back with.
#pragma once

#include <cstdint>
#include <optional>

#include "board/puzzle.hpp"
#include "core/meter.hpp"
#include "qipan/tile.hpp"

namespace qipan::tiling {

struct Refutation {
  Proof proof;
  Message reason;
};

/// Methods that return one throw `Stopped` at a limit.
struct Finding {
  enum class Is { Found, Refuted, Open };

  Is is = Is::Open;  ///< `Refuted` only with a proof; `Open` when the effort ran out.
  Tiling tiling{};
  Refutation refutation{};  ///< Left as it is after an exhaustive search.
};

inline Finding refuted_if(std::optional<Refutation> refutation) {
  return refutation ? Finding{Finding::Is::Refuted, {}, std::move(*refutation)} : Finding{};
}

/// Placements that do not overlap, and what is known of the best.
struct Packing {
  Outcome outcome;  ///< `Impossible` when the least numbers of copies do not fit.
  Tiling tiling{};  ///< The best so far, after a stop.
  std::uint64_t covered = 0;
  std::uint64_t bound = 0;  ///< No packing covers more; equal to `covered` when solved.
};

}  // namespace qipan::tiling
