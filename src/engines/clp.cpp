// The adapter for CLP.

#include <Clp_C_Interface.h>

#include <algorithm>
#include <memory>

#include "core/shared_library.hpp"
#include "engines/linear_program.hpp"

namespace qipan {
namespace {

constexpr int kOptimal = 0;
constexpr int kOutOfPivots = 3;
constexpr int kAlwaysPerturb = 50;
constexpr std::uint64_t kSetupEffort = 200;
constexpr std::uint64_t kEffortBetweenPolls = 40'000;

const SharedLibrary& clp() {
  static const SharedLibrary library{"libClp.so.1", "libClp.so.0", "libClp.so", "libClp.dylib"};
  return library;
}

}  // namespace

bool LinearProgram::is_available() { return static_cast<bool>(clp()); }

std::optional<LinearProgram::Optimum> LinearProgram::solve(std::uint64_t& effort,
                                                           const Budget& budget) const {
  const std::size_t height = least_.size();
  const std::size_t width = costs_.size();
  if (rows_.empty() || effort == 0 || !is_available()) return std::nullopt;
  budget.require_memory(bytes_for(height, width, rows_.size()));

  const std::unique_ptr<Clp_Simplex, decltype(&Clp_deleteModel)> owner(
      QIPAN_SYMBOL(clp(), Clp_newModel)(), QIPAN_SYMBOL(clp(), Clp_deleteModel));
  Clp_Simplex* const model = owner.get();
  QIPAN_SYMBOL(clp(), Clp_setLogLevel)(model, 0);
  const auto load = QIPAN_SYMBOL(clp(), Clp_loadProblem);
  load(model, static_cast<int>(width), static_cast<int>(height), starts_.data(), rows_.data(),
       values_.data(), nullptr, nullptr, costs_.data(), least_.data(), most_.data());

  // The C interface has no way to interrupt, so the simplex runs in stints, each from the basis
  // that the last one left. The cap on pivots ends the cycling that such restarts could cause.
  const std::uint64_t pivot_effort = 2 + height / 8 + rows_.size() / 400;
  const std::uint64_t stint = std::max<std::uint64_t>(20, kEffortBetweenPolls / pivot_effort);
  for (std::uint64_t pivots = 0; effort > 0 && pivots < 1000 + 100 * height; pivots += stint) {
    budget.poll();
    QIPAN_SYMBOL(clp(), Clp_setPerturbation)(model, kAlwaysPerturb);
    const auto allowed = static_cast<int>(std::min(stint, 1 + effort / pivot_effort));
    QIPAN_SYMBOL(clp(), Clp_setMaximumIterations)(model, allowed);
    QIPAN_SYMBOL(clp(), Clp_primal)(model, 0);
    const auto taken = static_cast<std::uint64_t>(QIPAN_SYMBOL(clp(), Clp_numberIterations)(model));
    effort -= std::min(effort, kSetupEffort + taken * pivot_effort);

    const int status = QIPAN_SYMBOL(clp(), Clp_status)(model);
    if (status == kOptimal) {
      const double* const prices = QIPAN_SYMBOL(clp(), Clp_getRowPrice)(model);
      return Optimum{QIPAN_SYMBOL(clp(), Clp_objectiveValue)(model), {prices, prices + height}};
    }
    if (status != kOutOfPivots) break;
  }
  return std::nullopt;
}

}  // namespace qipan
