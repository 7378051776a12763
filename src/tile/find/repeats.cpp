// Pieces such as the Y-pentomino tile too few regions for local repair to work, but they do tile
// some small square. A large rectangle is then a grid of such squares, in which the last row and
// column are wider and take up the remainders (as in Klarner's theory of prime rectangles, 1969).
// That makes four small searches, whatever the size. Pieces with few copies go in the corner.
#include <algorithm>
#include <map>
#include <tuple>

#include "tile/find/cover.hpp"
#include "tile/find/find.hpp"

namespace qipan::tiling {
namespace {

// The sides of the blocks. Rough choices: a search seldom settles a larger one.
constexpr int kLongestPeriod = 32;
constexpr int kLongestRemainder = 64;

class Repeater {
 public:
  Repeater(const Puzzle& puzzle, std::uint64_t seed, Meter& meter)
      : puzzle_(puzzle), seed_(seed), meter_(meter), all_(quotas_of(puzzle)), ample_(all_) {
    const auto cells = static_cast<std::int64_t>(puzzle.box.area());
    // The area alone settles the copies of a sole kind.
    if (all_.size() == 1 && all_[0].least * all_[0].size <= cells) all_[0].least = 0;
    for (Quota& quota : ample_) {
      quota.least = 0;
      if (quota.most < cells / quota.size) quota.most = 0;
    }
  }

  Finding run() {
    const int longest = std::min({kLongestPeriod, puzzle_.rows, puzzle_.cols});
    for (int period = 1; period <= longest && meter_.left() > 0; ++period) {
      if (!has_tiling(period, period)) continue;
      for (int extra = 0; extra + period <= kLongestRemainder; extra += period) {
        const int height = std::min(puzzle_.rows, puzzle_.rows % period + extra);
        const int width = std::min(puzzle_.cols, puzzle_.cols % period + extra);
        if (!has_tiling(height, period) || !has_tiling(period, width)) continue;
        const Finding& corner = block(height, width, true);
        if (corner.is == Finding::Is::Found) return repeat(period, height, width);
      }
    }
    return {};
  }

 private:
  bool has_tiling(int height, int width) {
    return block(height, width, false).is == Finding::Is::Found;
  }

  const Finding& block(int height, int width, bool is_corner) {
    const auto [entry, is_new] = blocks_.try_emplace({height, width, is_corner});
    if (is_new && meter_.left() > 0) {
      Cover cover(puzzle_, Box::of_size(height, width), is_corner ? all_ : ample_);
      cover.window.box.for_each([&](Square at) { cover.need_at(at) = Need::Must; });
      cover.add_options(puzzle_, meter_);
      entry->second = search_cover(cover, seed_++, meter_.left() / 3, meter_);
    }
    return entry->second;
  }

  Finding repeat(int period, int height, int width) {
    meter_.budget()->require_memory(puzzle_.box.area() * sizeof(Placement));
    Finding finding{Finding::Is::Found};
    const Square last{puzzle_.rows - height, puzzle_.cols - width};
    for (int top = 0; top <= last.row; top += period) {
      for (int left = 0; left <= last.col; left += period) {
        const Finding& part = block(top == last.row ? height : period,
                                    left == last.col ? width : period, Square{top, left} == last);
        for (Placement placement : part.tiling) {
          placement.first += puzzle_.offset_of({top, left});
          finding.tiling.push_back(placement);
        }
        meter_.spend(part.tiling.size() + 1);
      }
    }
    return finding;
  }

  const Puzzle& puzzle_;
  std::uint64_t seed_;
  Meter& meter_;
  std::vector<Quota> all_;
  std::vector<Quota> ample_;  // only the kinds that cannot run out
  std::map<std::tuple<int, int, bool>, Finding> blocks_;
};

}  // namespace

Finding find_by_repeats(const Puzzle& puzzle, std::uint64_t seed, Meter& meter) {
  if (puzzle.cell_count() < puzzle.box.area()) return {};
  return Repeater(puzzle, seed, meter).run();
}

}  // namespace qipan::tiling
