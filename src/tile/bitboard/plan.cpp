#include "tile/bitboard/plan.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <set>

namespace qipan::tiling::bitboard {
namespace {

// Past these, rough choices, looking at every step would cost more than it saves. They shape the
// tree, and so what a checkpoint means.
constexpr std::size_t kMostStepsToSift = 1 << 14;
constexpr std::size_t kMostCellsForPivot = 256;

/// Whether the steps come near enough to shut in a pocket: on squares, by an edge or a corner.
bool touch(const Layout& layout, Step a, Step b) {
  const Form& of_a = layout.moves[a.move].offsets;
  const Form& of_b = layout.moves[b.move].offsets;
  const std::size_t far = layout.line.rim + 1;
  if (a.place > b.place + of_b.back() + far || b.place > a.place + of_a.back() + far) return false;
  for (const std::size_t x : of_a) {
    for (const std::size_t y : of_b) {
      const std::size_t apart =
          std::max(a.place + x, b.place + y) - std::min(a.place + x, b.place + y);
      if (apart <= 1) return true;
      for (const std::size_t stride : layout.strides) {
        if (apart + 1 - stride <= 2) return true;  // wraps around below `stride` - 1
      }
    }
  }
  return false;
}

std::size_t count_bits(Number bits) {
  const int count = std::popcount(static_cast<std::uint64_t>(bits)) +
                    std::popcount(static_cast<std::uint64_t>(bits >> 64));
  return static_cast<std::size_t>(count);
}

/// The free places that are joined to the lowest of them.
Number first_region(Number free, const std::vector<std::size_t>& strides) {
  Number region = free & (0 - free);
  for (Number before = 0; region != before;) {
    before = region;
    // The carry of the sum runs to the end of each row's stretch.
    region |= ((free + region) ^ free) & free;
    Number near = region >> 1;
    for (const std::size_t stride : strides) near |= region << stride | region >> stride;
    region |= near & free;
  }
  return region;
}

}  // namespace

/// Small regions whose area no choice of pieces adds up to.
class Pockets {
 public:
  explicit Pockets(const Layout& layout) : layout_(layout), first_free_(free_from(0)) {
    for (const Supply& supply : layout.supplies) {
      for (std::size_t copy = std::min(supply.most, kReach / supply.size); copy > 0; --copy) {
        small_areas_ |= small_areas_ << supply.size;
      }
    }
  }

  /// Whether these steps overlap, or cut off such a region near the first of them.
  bool spoil(std::initializer_list<Step> steps) const {
    const std::size_t stride = layout_.line.rim;
    if (4 * stride > kReach) return false;  // too few lines are in sight to shut anything in
    const std::size_t centre = steps.begin()->place;
    const bool sees_all = layout_.end <= kReach + stride;
    const std::size_t start = sees_all ? 0 : centre - std::min(centre, kReach / 3);
    Number free = start == 0 ? first_free_ : free_from(start);
    for (const Step step : steps) {
      for (const std::size_t offset : layout_.moves[step.move].offsets) {
        const std::size_t bit = step.place + offset - start;  // wraps around before `start`
        if (bit >= kReach) continue;
        if ((free >> bit & 1) == 0) return true;
        free ^= Number{1} << bit;
      }
    }
    // A region that touches these may go on out of sight.
    Number edges = 0;
    if (start > 0) edges |= ~(~Number{0} << stride);
    if (start + kReach + stride < layout_.end) edges |= ~(~Number{0} >> stride);
    while (free != 0) {
      const Number region = first_region(free, layout_.strides);
      if ((region & edges) == 0 && !small_areas_[count_bits(region)]) return true;
      free ^= region;
    }
    return false;
  }

 private:
  static constexpr std::size_t kReach = 128;  // the bits of a `Number`

  Number free_from(std::size_t place) const {
    Number free = 0;
    for (std::size_t at = std::min(place + kReach, layout_.end); at-- > place;) {
      free = free << 1 | (layout_.blocked[at] ^ 1U);
    }
    return free;
  }

  const Layout& layout_;
  std::bitset<kReach + 1> small_areas_{1};
  Number first_free_;
};

Plan::Plan(const Puzzle& puzzle, Goal goal) : layout(puzzle) {
  if (layout.is_hopeless) return;
  const Pockets pockets(layout);
  const bool sifts = layout.cells * layout.moves.size() <= kMostStepsToSift;
  const bool may_pivot = sifts && goal != Goal::Any && layout.cells <= kMostCellsForPivot;
  if (may_pivot || goal == Goal::Classes) symmetries = Symmetry::all_of(puzzle);
  if (sifts) {
    const std::vector<Step> steps = sift_steps(pockets);
    std::vector<std::size_t> steps_by_kind(puzzle.kinds.size());
    for (const Step step : steps) ++steps_by_kind[layout.moves[step.move].supply];
    for (std::size_t kind = 0; kind < steps_by_kind.size(); ++kind) {
      if (steps_by_kind[kind] < layout.supplies[kind].least) return;
    }
    if (const auto kind = may_pivot ? choose_pivot(steps_by_kind) : std::nullopt) {
      add_roots(*kind, goal, steps, pockets);
      return;
    }
  }
  Root& root = roots.emplace_back();
  for (std::size_t index = 1; goal == Goal::Classes && index < symmetries.size(); ++index) {
    root.rivals.push_back(index);
  }
}

std::vector<Step> Plan::sift_steps(const Pockets& pockets) {
  std::vector<Step> useful;
  for (Step step; step.place < layout.end; ++step.place) {
    if (layout.blocked[step.place] != 0) continue;
    for (step.move = 0; step.move < layout.moves.size(); ++step.move) {
      if (layout.is_bare(step.move) || !layout.fits(step)) continue;
      (pockets.spoil({step}) ? useless : useful).push_back(step);
    }
  }
  return useful;
}

// The kind that the most symmetries keep, and of those the one with the fewest places.
std::optional<std::size_t> Plan::choose_pivot(const std::vector<std::size_t>& steps_by_kind) const {
  std::optional<std::size_t> best;
  std::ptrdiff_t best_order = 1;
  for (std::size_t kind = 0; kind < steps_by_kind.size(); ++kind) {
    if (layout.supplies[kind].least != 1 || layout.supplies[kind].most != 1) continue;
    const auto order = std::ranges::count_if(
        symmetries, [&](const Symmetry& symmetry) { return symmetry.kind_of(kind) == kind; });
    if (order > best_order ||
        (best && order == best_order && steps_by_kind[kind] < steps_by_kind[*best])) {
      best = kind;
      best_order = order;
    }
  }
  return best;
}

// Each orbit is rooted at its earliest step, where the search soon meets the pivot.
void Plan::add_roots(std::size_t kind, Goal goal, const std::vector<Step>& steps,
                     const Pockets& pockets) {
  std::set<Placement> seen;
  for (const Step pivot : steps) {
    if (layout.moves[pivot.move].supply != kind) continue;
    const Placement placement = layout.placement_of(pivot);
    if (!seen.insert(placement).second) continue;
    pivots_.push_back(placement);
    Root& root = roots.emplace_back(Root{pivot});
    for (std::size_t index = 1; index < symmetries.size(); ++index) {
      const Placement image = symmetries[index](placement);
      if (image.kind != kind || image == placement) {
        if (goal == Goal::Classes) root.rivals.push_back(index);
      } else if (seen.insert(image).second && goal == Goal::All) {
        root.images.push_back(index);
      }
    }
    for (const Step step : steps) {
      if (touch(layout, step, pivot) && pockets.spoil({step, pivot})) root.useless.push_back(step);
    }
  }
  std::sort(pivots_.begin(), pivots_.end());
}

void Plan::get_tiling(const Root& root, const std::vector<Step>& trail, Tiling& tiling) const {
  tiling.clear();
  if (root.pivot) tiling.push_back(layout.placement_of(*root.pivot));
  for (const Step step : trail) {
    if (!layout.is_bare(step.move)) tiling.push_back(layout.placement_of(step));
  }
}

bool Plan::is_found(const Tiling& tiling) const {
  return pivots_.empty() || std::any_of(tiling.begin(), tiling.end(), [&](const Placement& piece) {
           return std::binary_search(pivots_.begin(), pivots_.end(), piece);
         });
}

bool Plan::leads_class(const Root& root, Tiling& tiling, Tiling& scratch) const {
  if (tiling.empty() || root.rivals.empty()) return true;
  const Placement first = *std::min_element(tiling.begin(), tiling.end());
  for (const std::size_t rival : root.rivals) {
    scratch.clear();
    for (const Placement& piece : tiling) scratch.push_back(symmetries[rival](piece));
    // The least pieces mostly decide, with no sorting.
    const Placement other = *std::min_element(scratch.begin(), scratch.end());
    if (first < other || !is_found(scratch)) continue;
    if (other < first) return false;
    std::sort(tiling.begin(), tiling.end());
    std::sort(scratch.begin(), scratch.end());
    if (scratch < tiling) return false;
  }
  return true;
}

}  // namespace qipan::tiling::bitboard
