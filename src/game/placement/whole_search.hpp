// Misère play, or a limited stock: games whose parts cannot be valued one by one.
//
// The search asks "is this position worth n?" of whole positions; in misère play the end is worth
// 1, so that 0 is still a loss. Without a stock, a small part that equals a nim heap by the misère
// mex rule (Conway, "On Numbers and Games", chapter 12) leaves the board for a tally, and the other
// parts are stacked in order, so that where they lay does not matter.
#pragma once

#include <algorithm>
#include <vector>

#include "game/placement/move_order.hpp"
#include "game/placement/table.hpp"

namespace qipan::placement {

/// `tally` is the stock if there is one. Else it is twice the heaps of 2, plus the heaps of 1
/// modulo 2: in misère play too, 1 + 1 = 0 and 2 + 1 = 3.
template <class Bits>
struct State {
  Bits cells{};
  Word tally = 0;

  friend bool operator==(const State&, const State&) = default;
  friend Word hash(const State& state) { return hash(hash(state.cells) + state.tally); }
  friend int count(const State& state) { return count(state.cells); }
};

template <class Bits>
class WholeSearch {
 public:
  WholeSearch(const Rules<Bits>& rules, bool misere, Meter& meter)
      : rules_(rules),
        misere_(misere),
        has_stock_(rules.stock().full() != 0),
        meter_(meter),
        table_(*meter.budget()),
        heaps_(*meter.budget(), has_stock_ ? 0 : kHeapBytes) {}

  /// In misère play `value` must be 0.
  bool is_worth(const Bits& cells, Word stock, unsigned value) {
    options_.clear();
    moves_.drop_to(0);
    return is_worth(option_of(cells, stock, 0), value);
  }

 private:
  // A position is searched where it lies, so that `History` can learn; only its key is canonical.
  struct Option {
    State<Bits> state;
    State<Bits> key;
    Slot move = 0;
    int cost = 0;
  };

  // Rough choices. Parts up to this size are quick to try for a heap, and the results stay in
  // cache.
  static constexpr int kMostHeapCells = 12;
  static constexpr std::size_t kHeapBytes = 1 << 19;
  static constexpr unsigned kNoHeap = 32;
  static constexpr Slot kHeapMove = 255;

  Knowledge look_up(const Option& option) const {
    return any(option.key) ? table_.find(option.key) : Knowledge::exactly(misere_ ? 1 : 0);
  }

  bool is_worth(const Option& option, unsigned value) {
    Knowledge known = look_up(option);
    if (!known.is_exact() && !known.excludes(value)) known = search(option, known, value);
    return known.is_exact() && known.value() == value;
  }

  // Returns the value of `position`, or else `asked` is not it.
  Knowledge search(const Option& position, Knowledge known, unsigned asked) {
    ++meter_.progress.done;
    const std::size_t first = options_.size();
    look_up_options(position, asked, known);
    if (!known.excludes(asked)) sort_options(first, position.move);
    const auto reaches = [&](unsigned value) {
      bool found = known.excludes(value);
      for (std::size_t i = first; i < options_.size() && !found; ++i) {
        const Option option = options_[i];  // a copy, since deeper searches move the list
        found = is_worth(option, value);
        history_.note_search(position.move, option.move, found);
      }
      if (found) known.exclude(value);
      return found;
    };
    if (!reaches(asked)) {
      unsigned value = 0;
      while (value != asked && reaches(value)) ++value;
      known = Knowledge::exactly(value);
    }
    options_.resize(first);
    table_.store(position.key, known);
    return known;
  }

  // Lists the options, until the table knows one to be worth `asked`.
  void look_up_options(const Option& position, unsigned asked, Knowledge& known) {
    const Bits& cells = position.state.cells;
    const Word tally = position.state.tally;
    const auto add = [&](const Bits& left, Word left_tally, Slot move) {
      meter_.spend(rules_.work());
      append_option(options_, option_of(left, left_tally, move), meter_, table_.bytes());
    };
    std::size_t next = options_.size();
    if (!has_stock_ && tally % 2 == 1) add(cells, tally - 1, kHeapMove);
    if (!has_stock_ && tally >= 2) {
      add(cells, tally - 2, kHeapMove);
      add(cells, (tally - 2) ^ 1, kHeapMove);
    }
    const std::size_t first = moves_.size();
    moves_.push_all(rules_, cells, tally, history_, position.move);
    int round = 0;
    do {
      moves_.pop_batch(first, round++, [&](Move move) {
        add(cells ^ rules_.cells_of(move), rules_.stock().without(tally, rules_.kind_of(move)),
            rules_.slot_of(move));
      });
      for (; next < options_.size(); ++next) {
        const Knowledge option = look_up(options_[next]);
        if (option.is_exact()) known.exclude(option.value());
        history_.note_lookup(position.move, options_[next].move,
                             option.is_exact() && option.value() == asked);
      }
    } while (moves_.size() > first && !known.excludes(asked));
    moves_.drop_to(first);
  }

  // Cheapest first, by rough weights on the scale of `Rules::difficulty`.
  void sort_options(std::size_t first, Slot previous) {
    const auto begin = options_.begin() + static_cast<std::ptrdiff_t>(first);
    std::for_each(begin, options_.end(), [&](Option& option) {
      const Word tally = option.state.tally;
      option.cost = rules_.difficulty(option.state.cells) +
                    20 * (has_stock_ ? count(tally) : static_cast<int>(tally / 2)) -
                    100 * history_.promise(previous, option.move) / History::kCertain;
    });
    std::sort(begin, options_.end(),
              [](const Option& a, const Option& b) { return a.cost < b.cost; });
  }

  Option option_of(const Bits& cells, Word tally, Slot move) {
    Bits kept{};
    Bits key{};
    if (has_stock_) {
      kept = rules_.links(cells, tally).cells;
      if (any(kept)) key = canonical(kept);
    } else {
      parts_.clear();
      rules_.for_each_part(cells, [&](const Bits& part) {
        if (const unsigned heap = heap_of(part); heap < 4) {
          tally = (tally ^ (heap & 1)) + (heap & 2);
        } else {
          kept |= part;
          parts_.push_back(canonical(part));
          for (auto at = parts_.end() - 1; at != parts_.begin() && *at < at[-1]; --at)
            std::swap(*at, at[-1]);
        }
      });
      key = parts_.size() == 1 ? parts_.front() : stacked(kept);
    }
    const Option option{{kept, tally}, {key, tally}, move};
    table_.prefetch(option.key);
    return option;
  }

  // `parts_` one below the other, or `cells` as they lie if the frame is too short for that.
  Bits stacked(const Bits& cells) {
    const Frame<Bits>& frame = rules_.frame();
    Bits stack{};
    int row = 0;
    for (const Bits& part : parts_) {
      const int height = highest(part) / frame.width() + 1;
      if (row + height > frame.height()) return canonical(cells);
      stack |= part << (row * frame.width());
      row += height + 1;
    }
    return stack;
  }

  Bits canonical(const Bits& cells) const {
    return rules_.frame().canonical(rules_.frame().figure(cells));
  }

  // The nim heap that can stand for `part` in every misère sum, or `kNoHeap` if none is known.
  unsigned heap_of(const Bits& part) {
    const int size = count(part);
    if (size < 2 * rules_.smallest()) return 1;
    if (size > kMostHeapCells) return kNoHeap;
    const Bits key = canonical(part);
    if (const Knowledge known = heaps_.find(key); known.is_exact()) return known.value();
    Word reached = 0;
    rules_.for_each_move(key, 0, [&](Move move) {
      meter_.spend(rules_.work());
      if (reached >> kNoHeap == 0) reached |= Word{1} << heap_of_sum(key ^ rules_.cells_of(move));
    });
    const bool is_heap = reached >> kNoHeap == 0 && (reached & 3) != 0;
    const unsigned heap = is_heap ? static_cast<unsigned>(lowest(~reached)) : kNoHeap;
    heaps_.store(key, Knowledge::exactly(heap));
    return heap;
  }

  // Heaps add up to a heap only if at most one of them is more than 1.
  [[gnu::noinline]] unsigned heap_of_sum(const Bits& cells) {
    unsigned sum = 0;
    rules_.for_each_part(cells, [&](const Bits& part) {
      const unsigned heap = heap_of(part);
      sum = sum == kNoHeap || heap == kNoHeap || (sum > 1 && heap > 1) ? kNoHeap : sum ^ heap;
    });
    return sum;
  }

  const Rules<Bits>& rules_;
  bool misere_;
  bool has_stock_;
  Meter& meter_;
  Table<State<Bits>> table_;
  Table<Bits> heaps_;
  History history_;
  MoveStack moves_;
  std::vector<Option> options_;  // of every position on the path
  std::vector<Bits> parts_;      // few, and kept in order
};

}  // namespace qipan::placement
