// Linear programs, solved by COIN-OR's CLP.
//
// The answers are in floating point, so they are only hints: callers prove what they claim.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "core/budget.hpp"

namespace qipan {

/// Minimises the cost of non-negative columns, with each row's sum kept within its range.
class LinearProgram {
 public:
  static constexpr double kUnbounded = std::numeric_limits<double>::max();

  struct Optimum {
    double cost = 0;
    std::vector<double> prices;  ///< By row: how the cost changes as the row's range moves up.
  };

  /// About what solving holds at once.
  static std::uint64_t bytes_for(std::uint64_t rows, std::uint64_t columns, std::uint64_t entries) {
    return 4096 * rows + 200 * columns + 64 * entries;
  }

  /// Returns the row's number, from 0.
  int add_row(double least, double most) {
    least_.push_back(least);
    most_.push_back(most);
    return static_cast<int>(least_.size()) - 1;
  }
  /// The column has `value` in each of `rows`. A row that is repeated, side by side, adds up.
  void add_column(double cost, std::span<const int> rows, double value = 1) {
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (i == 0 || rows[i] != rows[i - 1]) {
        rows_.push_back(rows[i]);
        values_.push_back(0);
      }
      values_.back() += value;
    }
    costs_.push_back(cost);
    starts_.push_back(static_cast<int>(rows_.size()));
  }

  /// Nothing if there is no optimum, or `effort` runs out. That is in steps of about a microsecond,
  /// and is lessened by those taken. Throws `Stopped` at a limit, and `Error` without CLP.
  std::optional<Optimum> solve(std::uint64_t& effort, const Budget& budget) const;

 private:
  std::vector<double> least_;
  std::vector<double> most_;
  std::vector<double> costs_;
  std::vector<int> starts_{0};  // by column, into the two below
  std::vector<int> rows_;
  std::vector<double> values_;
};

}  // namespace qipan
