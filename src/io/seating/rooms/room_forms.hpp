// The two ways in which a sheet can hold rooms.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/mentions.hpp"
#include "io/tables/columns.hpp"
#include "qipan/exam.hpp"

namespace qipan::io {

/// For the one line that says how a file was read.
struct RoomAccount {
  Mentions columns;  ///< Such as `label = 座位号`.
  Mentions attributes;
  Mentions broken;
  Mentions fronts_below;
  Mentions unused;  ///< Columns and captions.
  Mentions other_sheets;
};

/// The header of a table of seats, even one that lacks a column.
std::optional<Header> find_seat_header(const Sheet& sheet);

/// One seat a row. There are several rooms if a column names them.
std::vector<Room> read_seat_table(const Header& header, const std::string& name,
                                  const RoomOptions& options, RoomAccount& account);

/// One seat a cell, lying as in the room. Titles part several rooms; mere words make none.
std::vector<Room> read_charts(const Sheet& sheet, const std::string& name,
                              const RoomOptions& options, RoomAccount& account);

}  // namespace qipan::io
