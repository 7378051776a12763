// Keeping the most desks that do not touch.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "qipan/basics.hpp"
#include "qipan/board.hpp"
#include "qipan/stream.hpp"

namespace qipan {

/// What two used seats may not share: an edge or a corner, an edge, or nothing.
enum class Rule { King, Rook, None };

/// From `king`, `rook` or `none`.
Rule parse_rule(std::string_view text);

/// A room with a desk on each cell, and the rule that the used ones keep.
struct SeatProblem {
  Board room;
  Rule rule = Rule::King;
  std::optional<double> min_distance{};  ///< Replaces `rule`; exactly this far is allowed.
  std::string name{};                    ///< What lists call the room; its size by default.
};

/// A used seat: `x` is its column and `y` its row, and label `B3` is row 1, column 2.
struct Seat {
  std::string room;
  std::string label;
  double x = 0;
  double y = 0;
};

class NumberGrid;

/// `Solved` means that `used` is proved the most. `Stopped` holds the best layout so far, if any.
struct SeatResult : Outcome {
  SeatProblem problem;
  Number seats = 0;
  Number used = 0;
  Number removed = 0;
  Number bound = 0;                      ///< No layout uses more.
  std::optional<double> min_distance{};  ///< Between the closest two; none for a lone desk.
  /// The sum over the used desks of the distance to the farthest other, rounded to nine decimals.
  /// No layout with as many desks has a larger one. Only for a whole rectangle under the king rule.
  std::string farthest_sum{};
  std::shared_ptr<const NumberGrid> layout{};  ///< Opaque.

  /// False also for a place that has no desk.
  bool is_used(Cell cell) const;
};

/// Solves a whole rectangle under the king rule, in time that grows with the digits of its sides.
/// Other rooms and rules are searched, as by `plan_exam` and within its limit on size.
SeatResult seat(const SeatProblem& problem, const Limits& limits = {});

/// Visits the used seats in reading order.
Outcome for_each_seat(const SeatResult& result, const std::function<void(const Seat&)>& visit,
                      const Limits& limits = {});

/// Streams the result as text, JSON, SVG or PNG.
Outcome write(const SeatResult& result, Output& output, const WriteOptions& options = {},
              const Limits& limits = {});

}  // namespace qipan
