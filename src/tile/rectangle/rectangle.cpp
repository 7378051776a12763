// A rectangle is a core of at most 11 x 11, which holds the missing cell, in a frame of strips.
//
// A strip whose thickness is a multiple of 6 splits into 2 x 3 blocks at any length from 2, so
// strips can be peeled off all four sides; this is the induction of Chu and Johnsonbaugh, and of
// Ash and Golomb. The core is searched. That makes at most nine patches, whatever the size.

#include "tile/rectangle/rectangle.hpp"

#include <algorithm>
#include <vector>

#include "tile/rectangle/patch.hpp"

namespace qipan::tiling {
namespace {

constexpr std::int64_t kPeel = 6;

std::int64_t core_side(std::int64_t side) { return std::min(side, kPeel + side % kPeel); }

// The first and the last place where the core can start along a side and still hold `line`.
std::int64_t first_start(std::int64_t side, std::int64_t line) {
  return std::max<std::int64_t>(0, line - core_side(side) + kPeel) / kPeel * kPeel;
}
std::int64_t last_start(std::int64_t side, std::int64_t line) {
  return std::min(line / kPeel * kPeel, side - core_side(side));
}

std::optional<Cell> seen_from(const Window& core, std::optional<Cell> missing) {
  if (!missing) return std::nullopt;
  return Cell{missing->row - core.top, missing->col - core.left};
}

// On a board 5 wide, one of the two places can make the core an exception, but never both.
Window core_of(std::int64_t rows, std::int64_t cols, std::optional<Cell> missing) {
  const Cell held = missing.value_or(Cell{});
  const Window first{first_start(rows, held.row), first_start(cols, held.col), core_side(rows),
                     core_side(cols)};
  if (!rectangle_exception(first.height, first.width, seen_from(first, missing))) return first;
  return {last_start(rows, held.row), last_start(cols, held.col), first.height, first.width};
}

class RectangleCover final : public NumberGridOf<RectangleCover> {
 public:
  RectangleCover(std::int64_t rows, std::int64_t cols, std::optional<Cell> missing)
      : missing_(missing) {
    const Window core = core_of(rows, cols, missing);
    add_strip({0, 0, core.top, cols});
    add_strip({core.top, 0, core.height, core.left});
    add_patch(core, core.height, core.width, seen_from(core, missing));
    add_strip({core.top, core.right(), core.height, cols - core.right()});
    add_strip({core.bottom(), 0, rows - core.bottom(), cols});
  }

  Number largest(const Window& part) const override {
    Number best = 0;
    for (const Patch& patch : patches_) best = std::max(best, patch.largest(part));
    return best;
  }

  template <class Value>
  void read_as(const Window& part, std::span<Value> numbers) const {
    for (const Patch& patch : patches_) patch.read(part, numbers);
    if (missing_ && part.contains(*missing_)) {
      numbers[static_cast<std::size_t>((missing_->row - part.top) * part.width +
                                       (missing_->col - part.left))] = 0;
    }
  }

 private:
  void add_patch(const Window& bounds, std::int64_t block_height, std::int64_t block_width,
                 std::optional<Cell> missing = {}) {
    const Number laid = patches_.empty() ? 0 : patches_.back().end();
    patches_.emplace_back(bounds, small_cover(block_height, block_width, missing), block_width,
                          laid);
  }

  // One side of `strip` is a multiple of 6. If the other suits neither block, it is 3 plus an even
  // number.
  void add_strip(const Window& strip) {
    if (strip.area() == 0) return;
    if (strip.height % 2 == 0 && strip.width % 3 == 0) {
      add_patch(strip, 2, 3);
    } else if (strip.height % 3 == 0 && strip.width % 2 == 0) {
      add_patch(strip, 3, 2);
    } else if (strip.height % kPeel == 0) {
      add_strip({strip.top, strip.left, strip.height, strip.width - 3});
      add_strip({strip.top, strip.right() - 3, strip.height, 3});
    } else {
      add_strip({strip.top, strip.left, strip.height - 3, strip.width});
      add_strip({strip.bottom() - 3, strip.left, 3, strip.width});
    }
  }

  std::optional<Cell> missing_;
  std::vector<Patch> patches_;
};

}  // namespace

std::shared_ptr<const NumberGrid> cover_rectangle(std::int64_t rows, std::int64_t cols,
                                                  std::optional<Cell> missing) {
  return std::make_shared<RectangleCover>(rows, cols, missing);
}

}  // namespace qipan::tiling
