// Changing an earlier plan as little as possible.
#pragma once

#include "seat/exam/searches.hpp"

namespace qipan::seating {

/// An earlier plan, in terms of today's rooms and roster.
struct Earlier {
  struct Entry {
    const SavedSeat* saved = nullptr;
    std::optional<Vertex> seat{};  ///< None if it is gone.
    std::size_t person = kNobody;  ///< `kNobody` for a leaver, or if the plan names no one.
  };

  std::vector<Entry> entries;
  Seats spare;
  bool names_people = false;
  std::vector<Message> notes;
};

/// Throws `Error` if the plan's people cannot be told apart.
Earlier earlier_plan(const Hall& hall, const SavedPlan& plan);

/// Gives each entry its person, and drops those that name no one. Throws likewise.
void find_people(const Roster& roster, const SavedPlan& plan, Earlier& earlier);

/// For `Demand::homes`.
Seating homes_of(const Hall& hall, const Demand& demand, const Earlier& earlier);

/// The rows that most of those at home are in.
Sides home_sides(const Hall& hall, const Demand& demand, Sides otherwise);

/// Everyone seated with all who could stay at home there, if that is quickly found.
std::optional<Seating> keep_everyone(const Search& search, const Earlier& earlier,
                                     const Sides& sides);

/// Brings as many of a valid `seating` home as possible, and says whether that is proved.
bool bring_home(const Search& search, const Sides& sides, Seating& seating);

/// Spreads those who are not at home, nor in a seat that was spare, within the rooms in use.
void spread_newcomers(const Search& search, const Earlier& earlier, const Sides& sides,
                      Seating& seating);

/// Up to `count` seats that could be used beside `seating`; the earlier spare ones first.
Seats spares_beside(const Hall& hall, const Earlier& earlier, const Sides& sides,
                    const Seating& seating, std::size_t count);

/// Fills in who moved, came and left.
void list_changes(const Hall& hall, const Earlier& earlier, ExamPlan& plan);

}  // namespace qipan::seating
