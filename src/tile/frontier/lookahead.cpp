// A cell's ways are the later placements that cover it. Cut down to the cells that some frontier
// has covered, most contain another, so a few mask tests tell whether any is still clear.
#include <algorithm>

#include "tile/frontier/sweep.hpp"

namespace qipan::tiling::frontier {
namespace {

// A cell with more is seldom sealed, and slow to test. A rough choice.
constexpr std::size_t kMostWays = 12;

class Watcher {
 public:
  Watcher(const Plan& plan, std::size_t rank, const Layer& layer)
      : words_(plan.key_words()), seen_(layer.seen), ways_(plan.width()), way_(words_) {
    const std::size_t end = std::min(rank + plan.width(), plan.length());
    for (std::size_t first = rank + 1; first < end; ++first) {
      plan.for_each_option(first, [&](const Option& option) {
        std::fill(way_.begin(), way_.end(), 0);
        for (const Rank cell : option.ranks) {
          if (cell < end) cover(way_.data(), cell - rank);
        }
        for (const Rank cell : option.ranks) {
          if (cell >= end) break;
          ways_[cell - rank].insert(ways_[cell - rank].end(), way_.begin(), way_.end());
        }
      });
    }
  }

  void watch(Step& step, Move& move, std::size_t cell) {
    least_.clear();
    for (std::size_t at = 0; at < ways_[cell].size(); at += words_) {
      Word clash = 0;
      for (std::size_t word = 0; word < words_; ++word) {
        clash |= ways_[cell][at + word] & step.cells_of(move)[word];
        way_[word] = ways_[cell][at + word] & seen_[word];
      }
      if (clash != 0) continue;
      way_[cell / 64] &= ~cell_bit(cell);
      if (std::all_of(way_.begin(), way_.end(), [](Word word) { return word == 0; })) return;
      keep_if_least();
    }
    if (least_.size() > kMostWays * words_) return;
    step.watches.push_back({cell, step.words.size(), least_.size() / words_});
    step.words.insert(step.words.end(), least_.begin(), least_.end());
    ++move.watch_count;
  }

 private:
  bool contains(const Word* whole, const Word* part) const {
    return std::equal(whole, whole + words_, part, [](Word a, Word b) { return (b & ~a) == 0; });
  }

  void keep_if_least() {
    for (std::size_t at = 0; at < least_.size(); at += words_) {
      if (contains(way_.data(), &least_[at])) return;
    }
    std::size_t kept = 0;
    for (std::size_t at = 0; at < least_.size(); at += words_) {
      if (contains(&least_[at], way_.data())) continue;
      for (std::size_t word = 0; word < words_; ++word) least_[kept++] = least_[at + word];
    }
    least_.resize(kept);
    least_.insert(least_.end(), way_.begin(), way_.end());
  }

  std::size_t words_;
  const std::vector<Word>& seen_;
  std::vector<std::vector<Word>> ways_;  // by cell
  std::vector<Word> way_;
  std::vector<Word> least_;
};

}  // namespace

void add_watches(Step& step, const Plan& plan, std::size_t rank, const Layer& layer,
                 const Budget& budget) {
  Watcher watcher(plan, rank, layer);
  std::vector<Word> done;
  for (Move& move : step.moves) {
    if (move.does != Move::Does::Lay) continue;
    budget.poll();
    move.first_watch = step.watches.size();
    done.assign(step.cells_of(move), step.addend_of(move));
    plan.puzzle().for_each_cell(move.placement, [&](Place place) {
      for (const Place side : plan.puzzle().steps) {
        const Rank cell = plan.rank_of(place + side);
        if (cell == Plan::kNoCell || cell < rank || cell - rank >= plan.width()) continue;
        if (is_covered(done.data(), cell - rank)) continue;
        cover(done.data(), cell - rank);
        watcher.watch(step, move, cell - rank);
      }
    });
  }
}

}  // namespace qipan::tiling::frontier
