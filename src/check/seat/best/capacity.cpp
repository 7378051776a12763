// Seats that forbid each other fall into connected parts. In each, taking seats in turn shows how
// many fit at least, and a cover by cliques how many at most. Between those, a sweep remembers the
// best count for each set of seats that are ruled out ahead of it.

#include <bitset>
#include <cmath>
#include <unordered_map>

#include "board/room_rows.hpp"
#include "check/seat/best/plain_seating.hpp"

namespace qipan::check {
namespace {

// Seats that a sweep looks ahead. With more, its states would outrun the steps anyway.
constexpr std::size_t kSweepWindow = 256;
// Looking at a pair of seats costs about this share of a step of the sweep.
constexpr std::size_t kPairsPerStep = 8;

template <class Visit>
void for_each_forbidden(const Room& room, const SeatList& seats, const SeatTree& tree,
                        std::size_t index, const Clearance& clearance, const Visit& visit) {
  const RoomSeat& seat = *seats[index];
  const Pitch pitch = room.grid && clearance.rule != Rule::None ? room.grid->pitch : Pitch{0, 0};
  tree.around(seat.x, seat.y, std::max(clearance.distance, 1.5 * pitch.x),
              std::max(clearance.distance, 1.5 * pitch.y), [&](std::size_t other) {
                if (other != index && clearance.forbids(seat, *seats[other])) visit(other);
              });
}

class Clashes {
 public:
  Clashes(SeatList seats, const Clearance& clearance)
      : seats_(std::move(seats)), clearance_(clearance), of_(seats_.size()), rank_(seats_.size()) {
    std::ranges::sort(seats_, {}, [](const RoomSeat* seat) { return std::pair(seat->y, seat->x); });
  }

  bool find(const Room& room, Meter& steps) {
    const SeatTree tree(seats_);
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
      for_each_forbidden(room, seats_, tree, seat, clearance_, [&](std::size_t other) {
        of_[seat].push_back(static_cast<std::uint32_t>(other));
      });
      std::ranges::sort(of_[seat]);
      steps.spend(of_[seat].size() / kPairsPerStep);
      if (steps.left() == 0) return false;
    }
    return true;
  }

  // Each in reading order.
  std::vector<std::vector<std::size_t>> parts() const {
    std::vector<std::vector<std::size_t>> parts;
    std::vector<bool> is_reached(seats_.size());
    for (std::size_t first = 0; first < seats_.size(); ++first) {
      if (is_reached[first]) continue;
      is_reached[first] = true;
      std::vector<std::size_t>& part = parts.emplace_back(1, first);
      for (std::size_t next = 0; next < part.size(); ++next) {
        for (const std::size_t other : of_[part[next]]) {
          if (!is_reached[other]) part.push_back(other);
          is_reached[other] = true;
        }
      }
      std::ranges::sort(part);
    }
    return parts;
  }

  const RoomSeat& seat(std::size_t index) const { return *seats_[index]; }

  std::size_t count_in_turn(const std::vector<std::size_t>& order) {
    std::size_t count = 0;
    for (const std::size_t seat : order) rank_[seat] = 0;
    for (const std::size_t seat : order) {
      if (rank_[seat] != 0) continue;
      ++count;
      for (const std::size_t other : of_[seat]) rank_[other] = 1;
    }
    return count;
  }

  std::size_t count_cliques(const std::vector<std::size_t>& part) {
    std::size_t count = 0;
    for (const std::size_t seat : part) rank_[seat] = 0;
    for (const std::size_t seat : part) {
      if (std::exchange(rank_[seat], 1) != 0) continue;
      ++count;
      std::vector<std::size_t> clique;
      for (const std::size_t other : of_[seat]) {
        const auto clashes = [&](std::size_t member) {
          return clearance_.forbids(*seats_[member], *seats_[other]);
        };
        if (rank_[other] != 0 || !std::ranges::all_of(clique, clashes)) continue;
        clique.push_back(other);
        rank_[other] = 1;
      }
    }
    return count;
  }

  // Along the rows or the columns, whichever must look less far ahead.
  std::optional<std::size_t> sweep(std::vector<std::size_t> part, Meter& steps) {
    std::vector<std::size_t> turned = part;
    std::ranges::stable_sort(turned, {}, [&](std::size_t seat) { return seats_[seat]->x; });
    if (rank_by(turned) < rank_by(part)) part = std::move(turned);
    if (rank_by(part) >= kSweepWindow) return std::nullopt;

    using Ahead = std::bitset<kSweepWindow>;
    std::unordered_map<Ahead, std::size_t> best{{Ahead(), 0}};
    for (std::size_t at = 0; at < part.size(); ++at) {
      // Half of this is a low guess at the work to come, and a lost cause should cost little.
      if (best.size() * std::uint64_t{part.size() - at} / 2 > steps.left()) return std::nullopt;
      Ahead ruled_out;
      for (const std::size_t other : of_[part[at]]) {
        if (rank_[other] > at) ruled_out.set(rank_[other] - at);
      }
      std::unordered_map<Ahead, std::size_t> next(2 * best.size());
      const auto offer = [&](const Ahead& ahead, std::size_t count) {
        std::size_t& known = next[ahead >> 1];
        known = std::max(known, count);
      };
      for (const auto& [ahead, count] : best) {
        steps.spend();
        if (steps.left() == 0) return std::nullopt;
        offer(ahead, count);
        if (!ahead[0]) offer(ahead | ruled_out, count + 1);
      }
      best = std::move(next);
    }
    return best.at(Ahead());
  }

 private:
  // Returns how far apart in this order two seats that clash can be.
  std::size_t rank_by(const std::vector<std::size_t>& order) {
    for (std::size_t at = 0; at < order.size(); ++at) rank_[order[at]] = at;
    std::size_t farthest = 0;
    for (std::size_t at = 0; at < order.size(); ++at) {
      for (const std::size_t other : of_[order[at]]) {
        farthest = std::max(farthest, std::max(rank_[other], at) - at);
      }
    }
    return farthest;
  }

  SeatList seats_;
  const Clearance& clearance_;
  std::vector<std::vector<std::uint32_t>> of_;
  std::vector<std::size_t> rank_;  // scratch, for each seat
};

}  // namespace

bool Clearance::forbids(const RoomSeat& a, const RoomSeat& b) const {
  const std::int64_t down = std::abs(a.cell.row - b.cell.row);
  const std::int64_t across = std::abs(a.cell.col - b.cell.col);
  if (rule == Rule::King && down <= 1 && across <= 1) return true;
  if (rule == Rule::Rook && down + across <= 1) return true;
  return distance > 0 && std::hypot(a.x - b.x, a.y - b.y) < distance * (1 - kDistanceSlack);
}

std::vector<SeatList> sides_of(const Room& room, bool walkways) {
  std::vector<SeatList> sides(walkways ? 2 : 1);
  const std::vector<std::int64_t> rows = walkways ? rows_of(room) : std::vector<std::int64_t>();
  for (std::size_t seat = 0; seat < room.seats.size(); ++seat) {
    sides[walkways && rows[seat] % 2 != 0 ? 1 : 0].push_back(&room.seats[seat]);
  }
  return sides;
}

std::size_t take_in_turn(const Room& room, const SeatList& seats, const Clearance& clearance,
                         Budget& budget) {
  const SeatTree tree(seats);
  std::vector<bool> is_ruled_out(seats.size());
  std::size_t count = 0;
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    budget.tick();
    if (is_ruled_out[seat]) continue;
    ++count;
    for_each_forbidden(room, seats, tree, seat, clearance,
                       [&](std::size_t other) { is_ruled_out[other] = true; });
  }
  return count;
}

CapacityRange capacity_of(const Room& room, SeatList seats, const Clearance& clearance,
                          const std::vector<bool>& start, bool searches, Meter& steps) {
  const std::size_t all = seats.size();
  if (clearance.rule == Rule::None && clearance.distance == 0) return {all, all};
  Clashes clashes(std::move(seats), clearance);
  if (!clashes.find(room, steps)) return {std::min<std::size_t>(all, 1), all};
  CapacityRange total;
  for (const std::vector<std::size_t>& part : clashes.parts()) {
    std::vector<std::size_t> started = part;
    std::stable_partition(started.begin(), started.end(), [&](std::size_t seat) {
      return start[static_cast<std::size_t>(&clashes.seat(seat) - room.seats.data())];
    });
    CapacityRange range{std::max(clashes.count_in_turn(part), clashes.count_in_turn(started)),
                        clashes.count_cliques(part)};
    if (searches && range.least < range.most) {
      if (const auto exact = clashes.sweep(part, steps)) range = {*exact, *exact};
    }
    total = {total.least + range.least, total.most + range.most};
  }
  return total;
}

}  // namespace qipan::check
