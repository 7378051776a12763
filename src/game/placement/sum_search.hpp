// Normal play with unlimited pieces, where a position's value is the nim-sum of its parts' values.
//
// The search asks "is this part worth n?" and not "what is it worth?" (Lemoine and Viennot,
// "Nimbers are inevitable"; Beling and Rogalski, "On pruning search trees of impartial games"). One
// option worth n refutes that, so most options are never opened. Of an option's parts all but the
// largest are valued, and the question passes to the largest. Time is exponential in a part's
// cells.
#pragma once

#include <algorithm>
#include <vector>

#include "core/bit_instructions.hpp"
#include "game/placement/move_order.hpp"
#include "game/placement/table.hpp"

namespace qipan::placement {

template <class Bits>
class SumSearch {
 public:
  SumSearch(const Rules<Bits>& rules, Meter& meter)
      : rules_(rules), meter_(meter), table_(*meter.budget()) {}

  bool is_worth(const Bits& cells, unsigned value) {
    options_.clear();
    moves_.drop_to(0);
    Option option = option_of(cells, 0);
    return is_worth(option, value);
  }

 private:
  // A part is searched where it lies, so that `History` can learn; only its key is canonical.
  struct Option {
    Bits largest{};  // empty if its value is in `rest`
    Bits key{};
    Bits waiting{};     // other parts, too large to be valued before they are needed
    unsigned rest = 0;  // the nim-sum of the remaining parts
    Knowledge known = Knowledge::exactly(0);  // of `largest`
    int cost = 0;
    Slot move = 0;

    bool is_valued() const { return known.is_exact() && !any(waiting); }
    unsigned value() const { return known.value() ^ rest; }
  };
  struct SmallPart {
    Bits cells{};
    unsigned value = 0;
  };

  static constexpr unsigned kAnyValue = ~0U;
  static constexpr int kSettled = 1 << 30;
  // Rough choices. Parts up to the first size are valued as soon as they are seen, since they are
  // few and cheap; those up to the second are so even when they are an option's largest.
  static constexpr int kMostEagerCells = 12;
  static constexpr int kMostTinyCells = 7;
  // At most some 128 KB of small parts, which stay in a core's cache.
  static constexpr int kRecentBits = sizeof(Bits) == sizeof(Word) ? 13 : 10;

  Option option_of(const Bits& cells, Slot move) {
    Option option{.move = move};
    int most = kMostTinyCells;
    rules_.for_each_part(cells, [&](Bits part) {
      int size = count(part);
      if (size > most) {
        most = size;
        std::swap(part, option.largest);
        if (!any(part)) return;
        size = count(part);
      }
      if (size <= kMostEagerCells) {
        option.rest ^= recent_value_of(part);
      } else {
        option.waiting |= part;
      }
    });
    if (!any(option.largest)) return option;
    const Figure<Bits> figure = rules_.frame().figure(option.largest);
    if (rules_.is_mirrored(figure)) {
      option.largest = Bits{};
    } else {
      option.key = rules_.frame().canonical(figure);
      table_.prefetch(option.key);
    }
    return option;
  }

  // Small parts recur in the same places, so a cache spares most of their canonical forms.
  unsigned recent_value_of(const Bits& part) {
    SmallPart& entry = recent_[hash(part) >> (64 - kRecentBits)];
    if (!(entry.cells == part)) entry = SmallPart{part, value_of(part)};
    return entry.value;
  }

  [[gnu::noinline]] unsigned value_of(const Bits& part) {
    Option whole{part, rules_.frame().canonical(rules_.frame().figure(part))};
    whole.known = table_.find(whole.key);
    return (whole.known.is_exact() ? whole.known : search(whole, kAnyValue)).value();
  }

  bool is_worth(Option& option, unsigned value) {
    if (any(option.waiting)) {
      rules_.for_each_part(std::exchange(option.waiting, Bits{}),
                           [&](const Bits& part) { option.rest ^= value_of(part); });
    }
    if (any(option.largest)) option.known = table_.find(option.key);
    if (!option.known.is_exact() && !option.known.excludes(value ^ option.rest)) {
      option.known = search(option, value ^ option.rest);
    }
    return option.is_valued() && option.value() == value;
  }

  // Returns the value of the largest part, or else `asked` is not it.
  [[gnu::noinline]] Knowledge search(const Option& position, unsigned asked) {
    if constexpr (std::is_same_v<Bits, Word>) {
      return simd::run_at(level_, [&] { return search_here(position, asked); });
    }
    return search_here(position, asked);
  }

  Knowledge search_here(const Option& position, unsigned asked) {
    ++meter_.progress.done;
    Knowledge known = position.known;
    const std::size_t first = options_.size();
    look_up_options(position, asked, known);
    const auto reaches = [&](unsigned value) {
      return known.excludes(value) || seek(first, position.move, value, known);
    };
    // Unless an option is worth `asked`, the part is worth that or the first value missing below.
    if (asked == kAnyValue || !reaches(asked)) {
      unsigned value = 0;
      while (value != asked && reaches(value)) ++value;
      known = Knowledge::exactly(value);
    }
    options_.resize(first);
    table_.store(position.key, known);
    return known;
  }

  // Lists the options with what the table knows of them, until one proves to be worth `asked`.
  void look_up_options(const Option& position, unsigned asked, Knowledge& known) {
    const std::size_t first = moves_.size();
    moves_.push_all(rules_, position.largest, 0, history_, position.move);
    for (int round = 0; moves_.size() > first && !known.excludes(asked); ++round) {
      std::size_t next = options_.size();
      moves_.pop_batch(first, round, [&](Move move) {
        meter_.spend(rules_.work());
        const Option option =
            option_of(position.largest ^ rules_.cells_of(move), rules_.slot_of(move));
        append_option(options_, option, meter_, table_.bytes());
      });
      for (; next < options_.size(); ++next) {
        Option& option = options_[next];
        if (any(option.largest)) option.known = table_.find(option.key);
        if (option.is_valued()) known.exclude(option.value());
        history_.note_lookup(position.move, option.move,
                             option.is_valued() && option.value() == asked);
      }
    }
    moves_.drop_to(first);
  }

  // Whether an option from `first` on is worth `value`. The values met are noted in `known`.
  bool seek(std::size_t first, Slot previous, unsigned value, Knowledge& known) {
    const std::size_t end = options_.size();
    for (std::size_t i = first; i < end; ++i) {
      options_[i].cost = cost_of(options_[i], previous, value);
    }
    while (true) {
      std::size_t next = end;
      int least = kSettled;
      for (std::size_t i = first; i < end; ++i) {
        next = options_[i].cost < least ? i : next;
        least = std::min(least, options_[i].cost);
      }
      if (next == end) return false;
      Option option = options_[next];  // a copy, since deeper searches move the list
      const bool found = is_worth(option, value);
      history_.note_search(previous, option.move, found);
      if (option.is_valued()) known.exclude(option.value());
      option.cost = kSettled;
      options_[next] = option;
      if (found) return true;
    }
  }

  // The lower the likelier to be worth `value`, and the quicker to prove so. The weights are rough
  // choices, on the scale of `Rules::difficulty`.
  int cost_of(const Option& option, Slot previous, unsigned value) const {
    const int promise = 100 * history_.promise(previous, option.move) / History::kCertain;
    if (any(option.waiting)) {
      return rules_.difficulty(option.largest) + 5 * count(option.waiting) - promise;
    }
    if (option.is_valued()) return option.value() == value ? -kSettled : kSettled;
    value ^= option.rest;
    if (option.known.excludes(value)) return kSettled;
    const int doubts = 20 * option.known.open_below(value) + 5 * (option.known.open_below(8) - 8);
    return rules_.difficulty(option.largest) + doubts - promise;
  }

  const Rules<Bits>& rules_;
  Meter& meter_;
  Table<Bits> table_;
  simd::Level level_ = simd::level();
  History history_;
  MoveStack moves_;
  std::vector<Option> options_;  // of every position on the path
  std::vector<SmallPart> recent_ = std::vector<SmallPart>(std::size_t{1} << kRecentBits);
};

}  // namespace qipan::placement
