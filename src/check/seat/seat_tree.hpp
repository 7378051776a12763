// The referee's own index of places: a k-d tree, kept as a sorted array with a box for each part.
#pragma once

#include <algorithm>
#include <numeric>

#include "qipan/exam.hpp"

namespace qipan::check {

using SeatList = std::vector<const RoomSeat*>;

struct SeatBox {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;
};

class SeatTree {
 public:
  /// `seats` must outlive it.
  explicit SeatTree(std::span<const RoomSeat* const> seats)
      : seats_(seats), order_(seats.size()), boxes_(seats.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    build(0, order_.size());
  }

  /// Visits the seats, by index, of each part whose box `may_hold` any; those near x, y come early.
  template <class MayHold, class Visit>
  void search(double x, double y, const MayHold& may_hold, const Visit& visit) const {
    search(0, order_.size(), x, y, may_hold, visit);
  }

  /// Visits at least the seats that are no farther than this along either axis.
  template <class Visit>
  void around(double x, double y, double across, double down, const Visit& visit) const {
    const auto overlaps = [&](const SeatBox& box) {
      return box.left - x <= across && x - box.right <= across && box.top - y <= down &&
             y - box.bottom <= down;
    };
    search(x, y, overlaps, visit);
  }

 private:
  static bool is_wide(const SeatBox& box) { return box.right - box.left > box.bottom - box.top; }

  void build(std::size_t first, std::size_t end) {
    if (first == end) return;
    const std::size_t middle = (first + end) / 2;
    const RoomSeat& one = *seats_[order_[first]];
    SeatBox box{one.x, one.y, one.x, one.y};
    for (std::size_t at = first; at < end; ++at) {
      const RoomSeat& seat = *seats_[order_[at]];
      box = {std::min(box.left, seat.x), std::min(box.top, seat.y), std::max(box.right, seat.x),
             std::max(box.bottom, seat.y)};
    }
    boxes_[middle] = box;
    const auto axis = is_wide(box) ? &RoomSeat::x : &RoomSeat::y;
    std::nth_element(
        order_.data() + first, order_.data() + middle, order_.data() + end,
        [&](std::size_t a, std::size_t b) { return seats_[a]->*axis < seats_[b]->*axis; });
    build(first, middle);
    build(middle + 1, end);
  }

  template <class MayHold, class Visit>
  void search(std::size_t first, std::size_t end, double x, double y, const MayHold& may_hold,
              const Visit& visit) const {
    const std::size_t middle = (first + end) / 2;
    if (first == end || !may_hold(boxes_[middle])) return;
    const RoomSeat& seat = *seats_[order_[middle]];
    const bool is_before = is_wide(boxes_[middle]) ? x < seat.x : y < seat.y;
    search(is_before ? first : middle + 1, is_before ? middle : end, x, y, may_hold, visit);
    visit(order_[middle]);
    search(is_before ? middle + 1 : first, is_before ? end : middle, x, y, may_hold, visit);
  }

  std::span<const RoomSeat* const> seats_;
  std::vector<std::size_t> order_;
  std::vector<SeatBox> boxes_;  // at the middle of each part
};

}  // namespace qipan::check
