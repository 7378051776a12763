// A workbook's dates, which are counts of days.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace qipan::io {

/// Such as `2024-01-31 09:30`, with the parts that the format's letters in `clock` show, or such as
/// `36:00` if the first is a capital. Nothing outside the years that a spreadsheet has.
std::optional<std::string> date_text(double days, std::string_view clock, bool from_1904);

/// The count of days from 1900 for `2004-01-31T09:30:00`, either half of it, or `PT9H30M0S`.
std::optional<double> days_of_iso_date(std::string_view text);

}  // namespace qipan::io
