// Finds the seats near a point.
#pragma once

#include <cstddef>

#include "seat/spacing/points.hpp"

namespace qipan::seating {

/// The seats in bands of y, each at most `reach` high and sorted by x. Unlike a grid of buckets,
/// this takes O(n) space however far apart the seats are.
class Nearby {
 public:
  Nearby(std::span<const Point> points, double reach) : reach_(reach) {
    entries_.reserve(points.size());
    for (Vertex seat = 0; seat < points.size(); ++seat) entries_.push_back({points[seat], seat});
    const auto x_of = [](const Entry& entry) { return entry.point.x; };
    const auto y_of = [](const Entry& entry) { return entry.point.y; };
    if (!std::ranges::is_sorted(entries_, {}, y_of)) std::ranges::stable_sort(entries_, {}, y_of);
    for (std::size_t begin = 0, end = 0; begin < entries_.size(); begin = end) {
      const double low = entries_[begin].point.y;
      end = begin + 1;
      while (end < entries_.size() && entries_[end].point.y - low <= reach / 2) ++end;
      bands_.push_back({low, entries_[end - 1].point.y, begin, end});
      std::ranges::stable_sort(entries_.data() + begin, entries_.data() + end, {}, x_of);
    }
  }

  /// Visits every seat within `reach` along both axes, and some more.
  template <class Visit>
  void around(Point centre, Visit visit) const {
    auto band = std::ranges::partition_point(
        bands_, [&](const Band& b) { return centre.y - b.high > reach_; });
    for (; band != bands_.end() && band->low - centre.y <= reach_; ++band) {
      const Entry* const end = entries_.data() + band->end;
      const Entry* entry =
          std::partition_point(entries_.data() + band->begin, end,
                               [&](const Entry& e) { return centre.x - e.point.x > reach_; });
      for (; entry != end && entry->point.x - centre.x <= reach_; ++entry) {
        visit(entry->seat, entry->point);
      }
    }
  }

 private:
  struct Entry {
    Point point;
    Vertex seat;
  };
  struct Band {
    double low, high;
    std::size_t begin, end;
  };

  double reach_;
  std::vector<Entry> entries_;
  std::vector<Band> bands_;
};

}  // namespace qipan::seating
