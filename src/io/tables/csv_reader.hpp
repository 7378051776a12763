// Text that is delimited or aligned becomes a sheet.
#pragma once

#include <string>
#include <string_view>

#include "io/tables/table.hpp"

namespace qipan::io {

/// The separator is the one that a `sep=` line names, or else the one that parts the most rows.
Sheet read_csv(std::string_view text, const std::string& source);

/// Text in columns, whose cells lie at least `least_spaces` apart. Nothing is quoted.
/// `first_index` is the number of lines that the file has before `text`.
Sheet read_aligned(std::string_view text, const std::string& source, std::size_t least_spaces,
                   std::uint32_t first_index = 0);

}  // namespace qipan::io
