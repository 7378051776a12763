// Programs in 0-1 variables, solved by COIN-OR's CBC.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/budget.hpp"

namespace qipan {

/// Maximises the gain of the variables that are set, with each row's sum kept within its range.
class IntegerProgram {
 public:
  static constexpr double kUnbounded = std::numeric_limits<double>::max();

  struct Options {
    std::vector<bool> start{};             ///< A solution to improve on, or empty.
    std::optional<std::uint64_t> nodes{};  ///< Of the search tree, at most.
    std::optional<double> seconds{};       ///< At most; the budget's own limit holds too.
  };

  struct Answer {
    /// The best solution found, checked against every row.
    std::optional<std::vector<bool>> values{};
    /// The search finished: `values` is optimal, or there is no solution.
    bool proved = false;
    double bound = kUnbounded;  ///< No solution gains more.
  };

  /// False in a browser, where `solve` proves nothing.
  static bool is_available();

  /// Returns the variable's number, from 0.
  int add_variable(double gain) {
    gains_.push_back(gain);
    return static_cast<int>(gains_.size()) - 1;
  }
  /// Keeps a sum of distinct variables from `least` to `most`; either may be -/+ `kUnbounded`.
  /// Without `weights`, each counts once.
  void add_row(std::span<const int> variables, double least, double most,
               std::span<const double> weights = {}) {
    least_.push_back(least);
    most_.push_back(most);
    variables_.insert(variables_.end(), variables.begin(), variables.end());
    weights_.insert(weights_.end(), weights.begin(), weights.end());
    weights_.resize(variables_.size(), 1);
    starts_.push_back(variables_.size());
  }

  /// At a limit it returns the best so far, and does not throw: poll the budget afterwards to learn
  /// of it. Throws `Error` if CBC cannot be loaded.
  Answer solve(const Options& options, const Budget& budget) const;

 private:
  bool allows(const std::vector<bool>& values) const {
    constexpr double kSlack = 1e-6;
    if (values.size() != gains_.size()) return false;
    for (std::size_t row = 0; row < least_.size(); ++row) {
      double sum = 0;
      for (std::size_t i = starts_[row]; i < starts_[row + 1]; ++i) {
        if (values[static_cast<std::size_t>(variables_[i])]) sum += weights_[i];
      }
      if (sum < least_[row] - kSlack || sum > most_[row] + kSlack) return false;
    }
    return true;
  }

  double gain_of(const std::vector<bool>& values) const {
    double gain = 0;
    for (std::size_t i = 0; i < values.size(); ++i) gain += values[i] ? gains_[i] : 0;
    return gain;
  }

  std::string run_cbc(const Options& options) const;

  std::vector<double> gains_;
  std::vector<double> least_;
  std::vector<double> most_;
  std::vector<std::size_t> starts_{0};  // by row, into the two below
  std::vector<int> variables_;
  std::vector<double> weights_;
};

}  // namespace qipan
