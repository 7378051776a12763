#include "engines/linear_program.hpp"

namespace qipan {

std::uint64_t LinearProgram::bytes_for(std::uint64_t rows, std::uint64_t columns,
                                       std::uint64_t entries) {
  return 4096 * rows + 200 * columns + 64 * entries;
}

int LinearProgram::add_row(double least, double most) {
  least_.push_back(least);
  most_.push_back(most);
  return static_cast<int>(least_.size()) - 1;
}

void LinearProgram::add_column(double cost, std::span<const int> rows, double value) {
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

}  // namespace qipan
