// The set of all misère P-positions of a game's first heaps, worked out and never guessed.
//
// Fix the larger heaps of a position. What is left is a game on the smaller ones in which some
// positions are won outright, by a move among the larger. Its P-positions with j heaps of the top
// size follow from those with j - 1 and a game with one size fewer; once that step repeats itself,
// they are known for every j.
//
// Most of these games have an answer that was seen before. A set P is the answer if none of it is
// won outright, and all that is neither in P nor a move away from P is. This is the generalized mex
// rule of Plambeck and Siegel, and it keeps the games solved to about the quotient's order for each
// size. The work ends if the quotient is finite.
#pragma once

#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "game/quotient/diagrams.hpp"
#include "game/quotient/twins.hpp"

namespace qipan::game {

class LosingSets {
 public:
  using Set = Diagrams::Set;

  Diagrams& diagrams() { return diagrams_; }

  /// Sizes are numbered from 1 in the order of their adding, and options name them so.
  void add_size(HeapOptions options) {
    const std::uint32_t heap = sizes() + 1;
    Level level;
    level.options = std::move(options);
    level.ended = diagrams_.make(heap, {1, 2}, [&](std::uint32_t count) {
      return count == 0 || level.options.empty() ? levels_.back().ended : Diagrams::kNone;
    });
    levels_.push_back(std::move(level));
  }

  std::uint32_t sizes() const { return static_cast<std::uint32_t>(levels_.size() - 1); }
  void keep_sizes(std::uint32_t count) { levels_.resize(std::size_t{count} + 1); }

  /// The P-positions. In misère play, who cannot move has won.
  Set all() { return losing(sizes(), levels_.back().ended); }

 private:
  // What is known about the sets that ask about one size of heap and smaller ones.
  struct Level {
    HeapOptions options;
    Set ended = Diagrams::kAll;  // the positions with no move
    std::unordered_map<Set, Set> losing;
    std::unordered_map<Set, Set> stranded;
    std::unordered_map<Set, Set> reaching;
    std::unordered_map<Set, std::vector<Set>> answers;  // by their child for no such heap
  };

  // The P-positions of the game on heaps up to `heap`, in which those of `won` are won outright.
  Set losing(std::uint32_t heap, Set won) {
    if (won == Diagrams::kAll) return Diagrams::kNone;
    if (heap == 0) return Diagrams::kAll;
    Level& level = levels_[heap];
    if (const auto known = level.losing.find(won); known != level.losing.end())
      return known->second;
    const Set without_heap = losing(heap - 1, diagrams_.child(won, heap, 0));
    std::vector<Set>& answers = level.answers[without_heap];
    const auto fitting = std::ranges::find_if(answers, [&](Set answer) {
      return diagrams_.are_disjoint(answer, won) &&
             diagrams_.is_subset(stranded(heap, answer), won);
    });
    const Set answer =
        fitting != answers.end() ? *fitting : answers.emplace_back(solve(heap, won, without_heap));
    level.losing.emplace(won, answer);
    return answer;
  }

  Set solve(std::uint32_t heap, Set won, Set without_heap) {
    const Diagrams::Shape given = diagrams_.shape(won, heap);
    std::vector<Set> layers{without_heap};
    for (std::uint32_t count = 1; count <= Diagrams::kLongestSequence; ++count) {
      const Set next = losing(heap - 1, diagrams_.unite(diagrams_.child(won, heap, count),
                                                        reaching(heap, layers.back())));
      for (std::uint32_t earlier = 0; earlier < count; ++earlier) {
        if (layers[earlier] == next && given.place(earlier) == given.place(count)) {
          return diagrams_.make(heap, {earlier, count},
                                [&](std::uint32_t at) { return layers[at]; });
        }
      }
      layers.push_back(next);
    }
    throw Overgrown{};
  }

  // The positions of heaps up to `heap` that are not in `losing`, and have no move into it.
  Set stranded(std::uint32_t heap, Set losing) {
    if (losing == Diagrams::kNone) return Diagrams::kAll;
    if (losing == Diagrams::kAll) return Diagrams::kNone;
    std::unordered_map<Set, Set>& known = levels_[heap].stranded;
    if (const auto found = known.find(losing); found != known.end()) return found->second;
    const Diagrams::Shape shape = diagrams_.shape(losing, heap);
    const Set set =
        diagrams_.make(heap, {shape.lead + 1, shape.length + 1}, [&](std::uint32_t count) {
          const Set below = stranded(heap - 1, diagrams_.child(losing, heap, count));
          if (count == 0) return below;
          return diagrams_.subtract(below,
                                    reaching(heap, diagrams_.child(losing, heap, count - 1)));
        });
    known.emplace(losing, set);
    return set;
  }

  // The positions of smaller heaps beside which a move in `heap` gets into `losing`.
  Set reaching(std::uint32_t heap, Set losing) {
    Level& level = levels_[heap];
    const auto known = level.reaching.find(losing);
    if (known != level.reaching.end()) return known->second;
    std::vector<Set> ways;
    ways.reserve(level.options.size());
    for (const auto& [one, other] : level.options) {
      ways.push_back(diagrams_.beside(diagrams_.beside(losing, other), one));
    }
    std::ranges::sort(ways);
    ways.erase(std::unique(ways.begin(), ways.end()), ways.end());
    Set set = Diagrams::kNone;
    for (const Set way : ways) set = diagrams_.unite(set, way);
    level.reaching.emplace(losing, set);
    return set;
  }

  Diagrams diagrams_;
  std::vector<Level> levels_{1};
};

}  // namespace qipan::game
