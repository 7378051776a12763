// Workbooks (ECMA-376 SpreadsheetML) as Excel, WPS and LibreOffice write them. Each part is
// streamed, so memory follows the filled cells. A formula gives its saved value, and is never run.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/tables/table.hpp"

namespace qipan::io {

/// The visible sheets, or only the one called `wanted`.
std::vector<Sheet> read_xlsx(std::string_view bytes, const std::string& source,
                             std::string_view wanted, HiddenRows hidden_rows,
                             Mentions& hidden_sheets);

}  // namespace qipan::io
