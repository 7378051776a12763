// What a problem allows, found without any solver. Each answer is empty if it is out of reach.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "check/seat/best/capacity.hpp"

namespace qipan::check {

class PlainSeating {
 public:
  /// `layout` is a valid one, if any is known.
  PlainSeating(const ExamProblem& problem, std::span<const SeatIndex> layout, Budget& budget);

  /// Whether so many fit, in all the rooms or in one, whatever they need.
  std::optional<bool> fit(std::size_t count, const Clearance& clearance,
                          std::optional<std::size_t> only_room = {}) const;
  /// The same for the roster's people, each as they need, and others up to `count`.
  std::optional<bool> fit_as_needed(std::size_t count, const Clearance& clearance) const;
  bool has_needs() const { return !wishes_.empty(); }

  /// The seats of the best regular pattern that keeps the problem's rule.
  std::size_t every_other_seat() const;

 private:
  /// People who can take the same seats.
  struct Wish {
    std::vector<SeatIndex> seats;
    std::size_t people = 0;
  };
  class NeedSearch;

  template <class IsOpen>
  std::optional<bool> fit_among(std::size_t count, const Clearance& clearance,
                                const IsOpen& is_open, Meter& steps) const;
  std::size_t index_of(std::size_t room, const RoomSeat* seat) const {
    return static_cast<std::size_t>(seat - problem_.rooms[room].seats.data());
  }

  const ExamProblem& problem_;
  Budget& budget_;
  std::vector<std::vector<SeatList>> sides_;  // of each room
  std::vector<std::vector<bool>> layout_;
  std::vector<Wish> wishes_;  // those with the fewest seats first
};

}  // namespace qipan::check
