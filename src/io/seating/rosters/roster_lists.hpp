// The lists of people on a sheet, which of their rows are people, and how they become a roster.
#pragma once

#include "io/seating/headings.hpp"

namespace qipan::io {

std::string_view first_filled(const TableRow& row, const std::vector<std::size_t>& columns);

/// A header, the rows under it, and its columns of ids and names.
struct PeopleList {
  Header header;
  KeyColumns keys;

  /// The first of the row's ids that is filled in.
  std::string_view id_in(const TableRow& row) const { return first_filled(row, keys.ids); }
  std::string_view name_in(const TableRow& row) const { return first_filled(row, keys.names); }
};

/// From the top; none if the sheet has no header with the columns that `options` ask for.
std::vector<PeopleList> lists_on(const Sheet& sheet, const RosterOptions& options);

/// False of totals, remarks, captions, rows that exports add, and rows with no id and no name.
/// `usual_id` is that of the list's first person.
bool is_person(const PeopleList& list, const TableRow& row, std::string_view usual_id);

/// Of the first row whose id has a digit and no blank. Empty if there is none.
std::string_view usual_id_of(const PeopleList& list);

/// Refuses a row that is under no header, if it is just like the people of `list`.
void refuse_stray_person(const PeopleList& list, const Sheet& sheet, const TableRow& row);

/// Gives each column its use, by `options` or else by its heading.
void choose_columns(Roster& roster, const RosterOptions& options);

/// Once a reader has checked the cells that are used, gives each person an id, a name, groups,
/// needs and pins, and refuses ids that will not do.
void settle_people(Roster& roster);

}  // namespace qipan::io
