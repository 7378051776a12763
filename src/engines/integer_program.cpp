#include "engines/integer_program.hpp"

namespace qipan {

int IntegerProgram::add_variable(double gain) {
  gains_.push_back(gain);
  return static_cast<int>(gains_.size()) - 1;
}

void IntegerProgram::add_row(std::span<const int> variables, double least, double most,
                             std::span<const double> weights) {
  least_.push_back(least);
  most_.push_back(most);
  variables_.insert(variables_.end(), variables.begin(), variables.end());
  weights_.insert(weights_.end(), weights.begin(), weights.end());
  weights_.resize(variables_.size(), 1);
  starts_.push_back(variables_.size());
}

bool IntegerProgram::allows(const std::vector<bool>& values) const {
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

double IntegerProgram::gain_of(const std::vector<bool>& values) const {
  double gain = 0;
  for (std::size_t i = 0; i < values.size(); ++i) gain += values[i] ? gains_[i] : 0;
  return gain;
}

}  // namespace qipan
