#include "engines/sat.hpp"

#include <algorithm>
#include <cadical.hpp>

#include "core/held_exception.hpp"

namespace qipan {

struct SatSolver::Native : CaDiCaL::Terminator {
  explicit Native(const Budget& limits) : budget(limits) {}

  bool terminate() override {
    return !stop.attempt([&] { budget.poll(); });
  }

  const Budget& budget;
  HeldException stop;
  CaDiCaL::Solver solver;
};

bool SatSolver::is_available() { return true; }

SatSolver::SatSolver(std::uint64_t seed, const Budget& budget)
    : native_(std::make_unique<Native>(budget)) {
  native_->solver.set("quiet", 1);
  native_->solver.set("seed", static_cast<int>(seed % 1'000'000'007));
  native_->solver.connect_terminator(native_.get());
}

SatSolver::~SatSolver() = default;

void SatSolver::add(std::span<const int> literals) {
  native_->budget.require_memory((literals_ + literals.size()) * kBytesPerLiteral);
  std::uint64_t next_poll = literals_;
  for (const int literal : literals) {
    native_->solver.add(literal);
    if (++literals_ < next_poll || literal != 0) continue;
    native_->budget.poll();
    next_poll = literals_ + (1 << 16);
  }
}

// CaDiCaL tells how much it has learnt only between calls, so a long search runs in stints.
SatSolver::Answer SatSolver::solve(std::uint64_t conflicts) {
  constexpr std::uint64_t kFirstStint = 50'000;
  constexpr std::uint64_t kLongestStint = 1 << 30;
  constexpr std::uint64_t kBytesPerLearntClause = 512;
  for (std::uint64_t stint = kFirstStint;; stint = std::min(stint + stint / 2, kLongestStint)) {
    native_->budget.poll();
    const auto learnt = static_cast<std::uint64_t>(native_->solver.redundant());
    native_->budget.require_memory(literals_ * kBytesPerLiteral + learnt * kBytesPerLearntClause);
    native_->solver.limit("conflicts", static_cast<int>(std::min(conflicts, stint)));
    const int status = native_->solver.solve();
    native_->stop.rethrow();
    if (status != 0) return status == 10 ? Answer::Satisfiable : Answer::Unsatisfiable;
    if (conflicts <= stint) return Answer::Unknown;
    conflicts -= stint;
  }
}

bool SatSolver::is_true(int variable) const {
  return variable <= native_->solver.vars() && native_->solver.val(variable) > 0;
}

}  // namespace qipan
