// Numbers inside files, where a failure is the caller's to word.
#pragma once

#include "io/text/strings.hpp"
#include "qipan/basics.hpp"

namespace qipan::io {

/// Plain decimal digits. Values past 2^127 come back as 2^127, which is past every limit.
std::optional<Number> read_digits(std::string_view text);

/// Digits with an optional sign, and perhaps the `.0` or `e+01` that spreadsheets add.
std::optional<std::int64_t> read_integer(std::string_view text);

/// Nothing unless all of `text` is one finite number.
std::optional<double> read_decimal(std::string_view text);

}  // namespace qipan::io
