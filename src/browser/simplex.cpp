// Linear programs in a browser, where the worker's dense simplex method stands in for CLP. It
// reaches the repeating colourings of any board, and the free ones of a few hundred cells.

#include <algorithm>
#include <cstring>

#include "browser/host.hpp"
#include "engines/linear_program.hpp"

namespace qipan {

std::optional<LinearProgram::Optimum> LinearProgram::solve(std::uint64_t& effort,
                                                           const Budget& budget) const {
  constexpr std::uint64_t kLargestTableau = 1 << 21;
  constexpr std::uint64_t kEntriesPerEffort = 400;
  const std::uint64_t height = least_.size();
  const std::uint64_t tableau = 2 * height * costs_.size();
  if (rows_.empty() || effort == 0 || tableau > kLargestTableau) return std::nullopt;
  budget.poll();
  const std::uint64_t pivot_effort = 1 + tableau / kEntriesPerEffort;
  const std::uint64_t pivots = std::min(1 + effort / pivot_effort, 100 + 20 * height);

  // web/src/engine/services/simplex.ts reads these.
  std::vector<double> numbers{static_cast<double>(pivots), static_cast<double>(height),
                              static_cast<double>(costs_.size())};
  const auto append = [&](const auto&... lists) {
    (numbers.insert(numbers.end(), lists.begin(), lists.end()), ...);
  };
  append(least_, most_, costs_, starts_, rows_, values_);
  std::string bytes(numbers.size() * sizeof(double), '\0');
  std::memcpy(bytes.data(), numbers.data(), bytes.size());
  const std::optional<std::string> answer = browser::ask_host("simplex", {}, bytes);

  // The solver does not tell how many pivots it took; two for each row is usual.
  const std::uint64_t taken = answer ? std::min(pivots, 2 * height) : pivots;
  effort -= std::min(effort, rows_.size() + taken * pivot_effort);
  if (!answer) return std::nullopt;
  Optimum optimum{0, std::vector<double>(least_.size())};
  std::memcpy(&optimum.cost, answer->data(), sizeof(double));
  std::memcpy(optimum.prices.data(), answer->data() + sizeof(double),
              least_.size() * sizeof(double));
  return optimum;
}

}  // namespace qipan
