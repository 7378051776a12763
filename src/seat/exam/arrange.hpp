// Choosing the seats of a plan, and which group has each.
#pragma once

#include "seat/exam/spread.hpp"
#include "seat/keep/keep.hpp"

namespace qipan::seating {

class Arranger {
 public:
  Arranger(const Search& search, Capacity& capacity);

  /// If these end with no `best`, `refusal` is the proved reason in the needs, or is empty because
  /// the capacity's bound is too low.
  void seat_afresh(Fill fill, Effort effort);
  void seat_near(const Earlier& earlier);

  /// Everyone validly seated, or nothing. It may be asked for at any poll, and after a stop.
  std::optional<Seating> best() const;

  Message refusal;
  Sides sides;
  Spread spread;
  bool fewest_moves = false;
  bool bent_fill = false;  ///< Needs have overruled the rooms' shares.

 private:
  bool seat_anyhow();
  void meet_needs_on_spread();
  void widen_within(const Seats& seats);

  Search search_;
  Capacity& capacity_;
  std::optional<Seating> seating_;
  std::size_t total_ = 0;
};

}  // namespace qipan::seating
