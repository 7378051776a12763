#include "engines/sat.hpp"

#include <cadical.hpp>
#include <exception>
#include <utility>

namespace qipan {

// An exception must not pass through CaDiCaL, so a stop is held until it has returned.
struct SatSolver::Native : CaDiCaL::Terminator {
  explicit Native(const Budget& limits) : budget(limits) {}

  bool terminate() override {
    try {
      if (!stop) budget.poll();
    } catch (...) {
      stop = std::current_exception();
    }
    return stop != nullptr;
  }

  const Budget& budget;
  std::exception_ptr stop;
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

SatSolver::Answer SatSolver::solve(std::uint64_t conflicts) {
  native_->budget.poll();
  if (conflicts <= std::numeric_limits<int>::max()) {
    native_->solver.limit("conflicts", static_cast<int>(conflicts));
  }
  const int status = native_->solver.solve();
  if (native_->stop) std::rethrow_exception(std::exchange(native_->stop, nullptr));
  if (status == 0) return Answer::Unknown;
  return status == 10 ? Answer::Satisfiable : Answer::Unsatisfiable;
}

bool SatSolver::is_true(int variable) const {
  return variable <= native_->solver.vars() && native_->solver.val(variable) > 0;
}

}  // namespace qipan
