// The claims about all layouts: that none seats more, that none is wider, or that there is none.
#pragma once

#include "check/seat/best/plain_seating.hpp"
#include "check/seat/claims.hpp"

namespace qipan::check {

class BestClaims {
 public:
  BestClaims(const SeatFacts& facts, SeatClaims& claims, Budget& budget)
      : facts_(facts), claims_(claims), budget_(budget) {}

  /// For a summary. Throws `Stopped` if it is out of reach.
  void require_some_layout(const StatedFigure& used, Number count);
  /// Whether a summary's `min_distance` is that of the widest layout. If so, it sets `closest`.
  bool confirms_closest(std::optional<double>& closest);

  void judge_best();
  /// Throws `Stopped` if it is out of reach.
  void judge_impossible();

 private:
  const PlainSeating& seating() {
    return seating_ ? *seating_ : seating_.emplace(facts_.problem, facts_.layout, budget_);
  }
  std::optional<bool> fit(Number count);
  /// Whether `count` fit with their closest two more than `distance` apart.
  std::optional<bool> fit_wider(Number count, double distance,
                                std::optional<std::size_t> room = {});

  /// False if out of reach, and then named.
  bool judge_bound(const StatedFigure& figure, Number bound);
  bool judge_distance_bound(const StatedFigure& figure, Number count, double bound,
                            std::optional<std::size_t> room = {});
  void judge_most();
  void judge_widest(std::size_t people);
  void judge_solved_spread(const StatedFigure& status, std::size_t people);
  /// A plan that is changed gives up its spare seats.
  std::size_t spares_needed() const {
    return facts_.problem.keep || claims_.has("moved") ? 0 : facts_.problem.spare;
  }
  void judge_shortfall(std::size_t people);

  const SeatFacts& facts_;
  SeatClaims& claims_;
  Budget& budget_;
  Message other_problem_ = facts_.other_problem(claims_.answer());
  std::optional<PlainSeating> seating_;
};

}  // namespace qipan::check
