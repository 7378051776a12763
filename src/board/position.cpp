#include "qipan/position.hpp"

#include <algorithm>
#include <utility>

#include "messages/common.hpp"
#include "messages/game.hpp"

namespace qipan {
namespace {

bool starts_before(const Stones& a, const Stones& b) {
  return std::pair(a.row, a.first) < std::pair(b.row, b.first);
}

std::uint64_t offset_in(const Stones& run, std::uint64_t stone, std::uint64_t places) {
  return stone >= run.first ? stone - run.first : stone + places - run.first;
}

}  // namespace

Position::Position(std::vector<std::uint64_t> row_lengths) : row_lengths_(std::move(row_lengths)) {
  if (row_lengths_.empty()) throw Error(msg::empty_position());
  if (row_lengths_.size() > kMaxRuns) throw Error(msg::too_many_runs(kMaxRuns));
  for (std::size_t row = 1; row <= row_lengths_.size(); ++row) {
    const std::uint64_t length = row_lengths_[row - 1];
    if (length > kMaxRowLength) {
      throw Error(msg::bad_row(row, msg::number_too_large(length, kMaxRowLength)));
    }
    if (length > 0) runs_.push_back({row, 1, length});
  }
}

void Position::bend_into_rings() {
  if (std::exchange(ring_, true)) return;
  for (std::size_t head = 0, tail = 0; head < runs_.size(); head = ++tail) {
    const std::size_t row = runs_[head].row;
    while (tail + 1 < runs_.size() && runs_[tail + 1].row == row) ++tail;
    if (tail > head && runs_[head].first == 1 && runs_[tail].last() == row_lengths_[row - 1]) {
      runs_[tail].count += std::exchange(runs_[head].count, 0);
    }
  }
  std::erase_if(runs_, [](const Stones& run) { return run.count == 0; });
}

std::uint64_t Position::place(const Stones& stones, std::uint64_t steps) const {
  const bool wraps = ring_ && stones.row >= 1 && stones.row <= row_lengths_.size() &&
                     row_lengths_[stones.row - 1] > 0;
  return wraps ? (stones.first - 1 + steps) % row_lengths_[stones.row - 1] + 1
               : stones.first + steps;
}

std::vector<Stones>::const_iterator Position::run_holding(std::size_t row,
                                                          std::uint64_t stone) const {
  if (row < 1 || row > row_lengths_.size()) return runs_.end();
  const std::uint64_t places = row_lengths_[row - 1];
  if (stone < 1 || stone > places) return runs_.end();
  // The last run of a ring may reach the stone on its second lap.
  for (const std::uint64_t number : {stone, stone + places}) {
    auto run = std::ranges::upper_bound(runs_, Stones{row, number}, starts_before);
    if (run != runs_.begin() && (--run)->row == row && run->last() >= number) return run;
  }
  return runs_.end();
}

bool Position::holds(const Stones& stones) const {
  const auto run = run_holding(stones.row, stones.first);
  if (run == runs_.end() || stones.count == 0) return false;
  const std::uint64_t offset = offset_in(*run, stones.first, row_lengths_[stones.row - 1]);
  return stones.count <= run->count - (is_closed(*run) ? 0 : offset);
}

Position::Site Position::locate(const Stones& stones) const {
  if (stones.row < 1 || stones.row > row_lengths_.size()) {
    throw Error(msg::no_such_row(stones.row, row_lengths_.size()));
  }
  const std::uint64_t places = row_lengths_[stones.row - 1];
  const auto absence = [&](std::uint64_t stone) {
    return Error(stone < 1 || stone > places ? msg::no_such_stone(stone, places)
                                             : msg::stone_gone(stone));
  };
  const auto run = run_holding(stones.row, stones.first);
  if (run == runs_.end()) throw absence(stones.first);
  const bool splits = stones.count == 0;
  if (holds({stones.row, stones.first, splits ? 2 : stones.count})) {
    return {*run, offset_in(*run, stones.first, places) + (splits ? 1 : 0)};
  }
  if (is_closed(*run)) throw absence(places + 1);
  const std::uint64_t next = place(*run, run->count);
  if (!holds({stones.row, next, 1})) throw absence(next);
  throw Error(msg::not_neighbours(place(*run, run->count - 1), next));
}

void Position::remove(const Stones& stones) {
  if (stones.count == 0) throw Error(msg::wrong_stone_count(0));
  cut(locate(stones), stones.count);
}

void Position::split_after(std::size_t row, std::uint64_t stone) {
  const Site site = locate({row, stone, 0});
  if (is_closed(site.run)) throw Error(msg::ring_not_split());
  cut(site, 0);
}

void Position::cut(const Site& site, std::uint64_t taken) {
  const Stones& run = site.run;
  const std::uint64_t before = is_closed(run) ? 0 : site.offset;
  runs_.erase(run_holding(run.row, run.first));
  for (const Stones& part :
       {Stones{run.row, run.first, before},
        Stones{run.row, place(run, site.offset + taken), run.count - before - taken}}) {
    if (part.count == 0) continue;
    runs_.insert(std::ranges::upper_bound(runs_, part, starts_before), part);
  }
}

}  // namespace qipan
