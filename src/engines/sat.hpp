// Satisfiability, by CaDiCaL. Variables count from 1, and a negative literal denies its variable.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>

#include "core/budget.hpp"

namespace qipan {

class SatSolver {
 public:
  enum class Answer { Satisfiable, Unsatisfiable, Unknown };

  static constexpr std::uint64_t kAnyConflicts = std::numeric_limits<std::uint64_t>::max();
  /// Roughly, for each literal added; learning takes more as it goes.
  static constexpr std::uint64_t kBytesPerLiteral = 64;

  /// False in a browser.
  static bool is_available();

  SatSolver(std::uint64_t seed, const Budget& budget);
  SatSolver(const SatSolver&) = delete;
  SatSolver& operator=(const SatSolver&) = delete;
  ~SatSolver();

  /// Whole clauses, each ending in 0. More may follow a `solve`.
  void add(std::span<const int> literals);
  /// `Unknown` after `conflicts` of them; a later call goes on with all that has been learnt.
  Answer solve(std::uint64_t conflicts = kAnyConflicts);
  /// After `Satisfiable`. A variable in no clause is false.
  bool is_true(int variable) const;

 private:
  struct Native;

  std::unique_ptr<Native> native_;
  std::uint64_t literals_ = 0;
};

}  // namespace qipan
