// The referee's own nim-values for games of stones, apart from the solver's.
//
// It tabulates them by the definition, and now and then looks for a period that holds over enough
// of the table for the Guy-Smith theorem to extend it for ever.
#pragma once

#include <set>
#include <utility>

#include "stone_rules.hpp"

namespace referee {

/// Its questions throw `OutOfReach` past a fixed number of steps.
class NimReferee {
 public:
  explicit NimReferee(
      StoneRules rules = {}, Pause pause = [] {})
      : rules_(std::move(rules)), pause_(std::move(pause)) {}

  std::uint64_t value(std::uint64_t heap) {
    while (period_ == 0 && heap >= table_.size()) grow();
    const std::uint64_t like = heap < table_.size() ? heap : settled_ + (heap - settled_) % period_;
    return table_[static_cast<std::size_t>(like)];
  }

  std::uint64_t value(Pile pile) {
    if (!pile.closed) return value(pile.size);
    std::set<std::uint64_t> options;
    each_option(rules_, pile, [&](std::uint64_t, std::uint64_t rest, std::uint64_t) {
      options.insert(value(rest));
    });
    std::uint64_t least = 0;
    // NOLINTNEXTLINE(readability-container-contains): C++14
    while (options.count(least) != 0) ++least;
    return least;
  }

  /// How many moves leave the value `target`, as `base + laps * per_lap`, which may pass 2^64.
  struct Count {
    std::uint64_t base;
    std::uint64_t laps;
    std::uint64_t per_lap;
  };
  Count moves_to(Pile pile, std::uint64_t target) {
    value(pile.size);
    if (pile.size < table_.size()) return {count_moves(pile, target), 0, 0};
    // Each further period of stones adds the same number of moves, so two short piles tell.
    const std::uint64_t laps = (pile.size - table_.size()) / period_;
    const std::uint64_t shortened = pile.size - laps * period_;
    const std::uint64_t base = count_moves({shortened, pile.closed}, target);
    return {base, laps, count_moves({shortened + period_, pile.closed}, target) - base};
  }

 private:
  // Rough choices: a few seconds, at about a nanosecond an option, and 16 MB.
  enum : std::uint64_t { MostSteps = 3000000000, MostValues = 1 << 22 };

  std::uint64_t count_moves(Pile pile, std::uint64_t target) {
    pause_();
    std::uint64_t count = 0;
    each_option(rules_, pile, [&](std::uint64_t left, std::uint64_t right, std::uint64_t ways) {
      if ((value(left) ^ value(right)) == target) count += ways;
    });
    return count;
  }

  void grow() {
    if (steps_ > MostSteps || table_.size() == MostValues) throw OutOfReach{};
    if (table_.size() % 16 == 0) pause_();
    std::fill(is_option_.begin(), is_option_.end(), 0);
    std::uint32_t* const marks = is_option_.data();
    const std::uint32_t* const values = table_.data();
    each_option(rules_, {table_.size(), false},
                [&](std::uint64_t left, std::uint64_t right, std::uint64_t) {
                  marks[values[left] ^ values[right]] = 1;
                  ++steps_;
                });
    std::uint32_t least = 0;
    while (least < is_option_.size() && marks[least] != 0) ++least;
    if (least == is_option_.size()) is_option_.resize(2 * is_option_.size());
    table_.push_back(least);
    if (table_.size() == next_look_) look_for_period();
  }

  void look_for_period() {
    next_look_ += next_look_ / 4;
    const std::size_t half = (table_.size() - rules_.digits.size()) / 2;
    for (std::size_t period = 1; period < half; ++period) {
      const auto settled = table_.begin() + static_cast<std::ptrdiff_t>(half - period);
      if (std::equal(settled + static_cast<std::ptrdiff_t>(period), table_.end(), settled)) {
        settled_ = half - period;
        period_ = period;
        return;
      }
    }
  }

  StoneRules rules_;
  Pause pause_;
  std::vector<std::uint32_t> table_{0};
  std::vector<std::uint32_t> is_option_{0};  // a power of two, above every value
  std::size_t next_look_ = 384;  // past the longest code, and enough for the period of Kayles
  std::uint64_t steps_ = 0;
  std::uint64_t settled_ = 0;
  std::uint64_t period_ = 0;
};

}  // namespace referee
