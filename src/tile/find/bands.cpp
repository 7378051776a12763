// Large regions: lay pieces greedily along a route. At a cell where none fits, take up those in a
// window around it and solve that exactly, letting pieces reach into the cells ahead. The window
// grows until that works (large neighbourhood search, Shaw 1998). A sweep that cannot go on gives
// way to one from another corner, with more patience.
//
// Linear in the area while repairs stay small, as they do for pieces that can pass a spare cell
// along. A window that has no cover even on an empty board refutes the puzzle.
#include <algorithm>
#include <array>
#include <numeric>

#include "core/random.hpp"
#include "engines/sat.hpp"
#include "messages/find.hpp"
#include "tile/find/find.hpp"
#include "tile/find/paver.hpp"
#include "tile/find/route.hpp"
#include "tile/refute/refute.hpp"

namespace qipan::tiling {
namespace {

// Sides of the route's squares, which many small rectangles divide.
constexpr std::array kSides{12, 60, 24};
// How far past a stuck cell a repair must cover, so that it does not stick again at once. This and
// the growth of windows and patience below are rough choices; every sweep doubles the patience.
constexpr int kLookAhead = 2;

// How far a piece can reach beyond one of its cells.
int reach_of(const Puzzle& puzzle) {
  int reach = 0;
  for (const Kind& kind : puzzle.kinds) {
    for (const Shape& shape : kind.orientations) {
      reach = std::max({reach, shape.height - 1, shape.width - 1});
    }
  }
  return reach;
}

class Sweep {
 public:
  Sweep(const Puzzle& puzzle, int round, Random& random, Meter& meter)
      : puzzle_(puzzle),
        random_(random),
        meter_(meter),
        route_(Route::of(puzzle, kSides.at(static_cast<std::size_t>(round) % kSides.size()),
                         round % 4, meter)),
        paver_(puzzle, meter),
        quotas_(paver_.quotas()),
        reach_(reach_of(puzzle)),
        widest_((16 + 4 * reach_) << std::min(round / 2, 18)),
        patience_(std::uint64_t{100} << std::min(round, 24)) {}

  Finding run() {
    if (Finding finding = check_parts(); finding.is == Finding::Is::Refuted) return finding;
    for (const std::size_t end : route_.part_ends) {
      for (part_end_ = end; next_ < end; ++next_) {
        const Square at = route_.cells[next_];
        if (meter_.left() == 0) return {};
        const Place place = puzzle_.index_of(at);
        if (paver_.floor().is_bare(place) && !paver_.lay_greedily(place) && !repair(at))
          return verdict_;
      }
    }
    const bool is_short = std::any_of(paver_.quotas().begin(), paver_.quotas().end(),
                                      [](const Quota& quota) { return quota.least > 0; });
    if (is_short && !repair(route_.cells.back())) return verdict_;
    return {Finding::Is::Found, paver_.floor().tiling()};
  }

 private:
  Finding check_parts() const {
    std::int64_t unit = 0;
    for (const Quota& quota : quotas_) unit = std::gcd(unit, quota.size);
    std::size_t first = 0;
    for (const std::size_t end : route_.part_ends) {
      if (unit > 0 && static_cast<std::int64_t>(end - first) % unit != 0) {
        const Square at = route_.cells[first];
        Refutation why{{Proof::Kind::Pocket},
                       msg::part_has_wrong_area(at.row, at.col, end - first)};
        for (; first < end; ++first) {
          why.proof.cells.push_back({route_.cells[first].row, route_.cells[first].col});
        }
        return {Finding::Is::Refuted, {}, std::move(why)};
      }
      first = end;
    }
    return {};
  }

  bool repair(Square at) {
    int tries = 0;
    for (int radius = 1; radius <= widest_ && meter_.left() > 0; radius += 1 + radius / 3) {
      const Box window = Box{at, at}.grown(radius, puzzle_.box);
      if (relay(at, window, tries++)) return true;
      const bool is_whole = window.area() == puzzle_.box.area();
      if ((is_whole || (tries > 3 && tries % 2 == 0)) && refutes(at, window)) break;
      if (is_whole && tries > 8) break;
    }
    return false;
  }

  // Covers the window anew as far as `at`, or leaves all as it was.
  bool relay(Square at, Box window, int tries) {
    const std::vector<Quota> before = paver_.quotas();
    std::vector<bool> saved;
    saved.reserve(before.size());
    for (std::size_t kind = 0; kind < before.size(); ++kind) saved.push_back(paver_.is_saved(kind));
    Tiling lifted;
    window.for_each([&](Square square) {
      const Place place = puzzle_.index_of(square);
      if (paver_.floor().is_covered(place)) lifted.push_back(paver_.lift(place));
    });

    Cover cover(puzzle_, window.grown(reach_ + 1, puzzle_.box), paver_.quotas());
    const Box near = Box{at, at}.grown(std::min(kLookAhead, tries + 1), puzzle_.box);
    std::int64_t cells = 0;
    const auto for_each_bare = [&](auto&& visit) {
      cover.window.box.for_each([&](Square square) {
        const Place place = puzzle_.index_of(square);
        const std::size_t rank = route_.ranks[place];
        if (paver_.floor().is_bare(place) && rank < part_end_) visit(square, rank);
      });
    };
    for_each_bare([&](Square, std::size_t) { ++cells; });
    const auto later_parts = static_cast<std::int64_t>(route_.cells.size() - part_end_);
    const bool ends_part = paver_.bare_count() - cells == later_parts;
    for_each_bare([&](Square square, std::size_t rank) {
      const bool must = ends_part || rank <= next_ || near.has(square);
      cover.need_at(square) = must ? Need::Must : Need::May;
    });
    for (std::size_t kind = 0; kind < before.size(); ++kind) {
      Quota& quota = cover.quotas[kind];
      const bool is_last = ends_part && later_parts == 0;
      quota.least = is_last ? std::max<std::int64_t>(quota.least, 0) : 0;
      if (saved[kind] && !is_last) {
        const int extra = std::max(0, ends_part ? tries / 2 : tries - 5);
        quota.most = std::min(quota.most, quota.most - before[kind].most + extra);
      }
    }

    const Finding finding = solve(cover);
    const bool is_mended = finding.is == Finding::Is::Found;
    for (const Placement& placement : is_mended ? finding.tiling : lifted) paver_.lay(placement);
    return is_mended;
  }

  bool refutes(Square at, Box window) {
    const bool is_whole = window.area() == puzzle_.box.area();
    Cover cover(puzzle_, window.grown(reach_, puzzle_.box), quotas_);
    for (Quota& quota : cover.quotas) quota.least = is_whole ? quota.least : 0;
    Refutation why{{}, msg::window_has_no_cover(at.row, at.col)};
    cover.window.box.for_each([&](Square square) {
      if (!puzzle_.has(square)) return;
      cover.need_at(square) = window.has(square) ? Need::Must : Need::May;
      if (window.has(square)) why.proof.cells.push_back({square.row, square.col});
    });
    Finding finding = solve(cover);
    if (finding.is == Finding::Is::Open || (!is_whole && finding.is == Finding::Is::Found)) {
      return false;
    }
    if (!is_whole) finding.refutation = std::move(why);
    verdict_ = std::move(finding);
    return true;
  }

  Finding solve(Cover& cover) {
    cover.add_options(puzzle_, meter_);
    const std::uint64_t steps = patience_ * (cover.items.size() + 100);
    Finding finding = search_cover(cover, random_.next(), steps, meter_);
    if (finding.is != Finding::Is::Open || !SatSolver::is_available()) return finding;
    try {
      return satisfy_cover(cover, random_.next(), 5 * steps, meter_);
    } catch (const Stopped& stopped) {
      if (stopped.ends_call()) throw;
      return {};  // A later sweep searches for longer.
    }
  }

  const Puzzle& puzzle_;
  Random& random_;
  Meter& meter_;
  Route route_;
  Paver paver_;
  std::vector<Quota> quotas_;  // of the whole puzzle
  int reach_;
  int widest_;
  std::uint64_t patience_;  // steps for each entry of a window's cover
  std::size_t next_ = 0;    // on the route; all before it is covered
  std::size_t part_end_ = 0;
  Finding verdict_;  // on the whole puzzle, from a repair that ends the sweep
};

}  // namespace

Finding find_by_bands(const Puzzle& puzzle, std::uint64_t seed, Meter& meter) {
  if (auto area = refute_by_area(puzzle.cell_count(), puzzle.kinds, false)) return refuted_if(area);
  Random random(seed);
  for (int round = 0; meter.left() > 16 * puzzle.cell_count() + puzzle.box.area(); ++round) {
    meter.budget()->require_memory(9 * puzzle.open.size() + 32 * puzzle.cell_count());
    meter.spend(1);
    Finding finding = Sweep(puzzle, round, random, meter).run();
    if (finding.is != Finding::Is::Open) return finding;
  }
  return {};
}

}  // namespace qipan::tiling
