// The headers of a roster's sheet, which may hold several lists one above another.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "io/tables/columns.hpp"
#include "qipan/exam.hpp"

namespace qipan::io {

struct KeyColumns {
  std::optional<std::size_t> id;
  std::optional<std::size_t> name;
};

KeyColumns key_columns(const Header& header, const RosterOptions& options);

/// The likeliest near the top, with all the rows below it.
std::optional<Header> find_roster_header(const Sheet& sheet, const RosterOptions& options);

/// From the top, each with its own rows; none if the sheet is no roster. Throws where the lists are
/// of different kinds.
std::vector<Header> roster_headers(const Sheet& sheet, const RosterOptions& options);

}  // namespace qipan::io
