// The adapter for CLP.

#include <Clp_C_Interface.h>

#include <algorithm>
#include <memory>

#include "core/shared_library.hpp"
#include "engines/linear_program.hpp"

#define CLP(function) QIPAN_LOADED(Clp, function)

namespace qipan {
namespace {

constexpr int kOptimal = 0;
constexpr int kOutOfPivots = 3;
constexpr int kAlwaysPerturb = 50;
// Effort is in steps of about a microsecond. These are rough choices: what starting a stint costs,
// and a stint that is too short for a person to notice at Ctrl-C.
constexpr std::uint64_t kSetupEffort = 200;
constexpr std::uint64_t kEffortBetweenPolls = 40'000;

}  // namespace

std::optional<LinearProgram::Optimum> LinearProgram::solve(std::uint64_t& effort,
                                                           const Budget& budget) const {
  const std::size_t height = least_.size();
  const std::size_t width = costs_.size();
  if (rows_.empty() || effort == 0) return std::nullopt;
  budget.require_memory(bytes_for(height, width, rows_.size()));

  const std::unique_ptr<Clp_Simplex, decltype(&Clp_deleteModel)> owner(CLP(Clp_newModel)(),
                                                                       CLP(Clp_deleteModel));
  Clp_Simplex* const model = owner.get();
  CLP(Clp_setLogLevel)(model, 0);
  CLP(Clp_loadProblem)
  (model, static_cast<int>(width), static_cast<int>(height), starts_.data(), rows_.data(),
   values_.data(), nullptr, nullptr, costs_.data(), least_.data(), most_.data());

  // The C interface has no way to interrupt, so the simplex runs in stints, each from the basis
  // that the last one left. The cap on pivots ends the cycling that such restarts could cause.
  const std::uint64_t pivot_effort = 2 + height / 8 + rows_.size() / 400;
  const std::uint64_t stint = std::max<std::uint64_t>(20, kEffortBetweenPolls / pivot_effort);
  for (std::uint64_t pivots = 0; effort > 0 && pivots < 1000 + 100 * height; pivots += stint) {
    budget.poll();
    CLP(Clp_setPerturbation)(model, kAlwaysPerturb);
    const auto allowed = static_cast<int>(std::min(stint, 1 + effort / pivot_effort));
    CLP(Clp_setMaximumIterations)(model, allowed);
    CLP(Clp_primal)(model, 0);
    const auto taken = static_cast<std::uint64_t>(CLP(Clp_numberIterations)(model));
    effort -= std::min(effort, kSetupEffort + taken * pivot_effort);

    const int status = CLP(Clp_status)(model);
    if (status == kOptimal) {
      const double* const prices = CLP(Clp_getRowPrice)(model);
      return Optimum{CLP(Clp_objectiveValue)(model), {prices, prices + height}};
    }
    if (status != kOutOfPivots) break;
  }
  return std::nullopt;
}

}  // namespace qipan
