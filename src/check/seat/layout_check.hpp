// Judges what an answer claims about a room, and words the faults.
#pragma once

#include <cstdint>
#include <vector>

#include "board/answers.hpp"
#include "check/kernel/basics.hpp"
#include "core/budget.hpp"

namespace qipan::check {

class LayoutCheck final : public LayoutClaims {
 public:
  LayoutCheck(const SeatProblem& problem, Budget& budget);

  void seat(Cell cell, std::uint64_t line) override;

  /// Accepts, or throws the `Rejection`.
  void finish(Verdict& verdict);

 private:
  struct Entry {
    Cell cell;
    std::uint64_t line = 0;

    friend auto operator<=>(const Entry&, const Entry&) = default;
  };

  double least_square_distance() const;
  [[noreturn]] void report(const referee::Finding& finding, std::uint64_t line) const;

  const SeatProblem& problem_;
  Budget& budget_;
  std::vector<Entry> entries_;
};

}  // namespace qipan::check
