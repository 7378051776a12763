// Sheets without a header of seats that are still not one chart.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/tables/table.hpp"

namespace qipan::io {

/// The first line of labels beside two columns of numbers that are no seat numbers.
std::optional<std::uint32_t> find_positions(const Sheet& sheet);

/// The line of a header such as `Room,Capacity`.
std::optional<std::uint32_t> find_summary_header(const Sheet& sheet);

/// The charts of a sheet that has several, each below a title such as `Room A101` and named after
/// it. Otherwise none.
std::vector<Sheet> part_at_titles(const Sheet& sheet, const Notes& on_note);

}  // namespace qipan::io
