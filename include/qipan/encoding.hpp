// The names of encodings, for the `Reading` of an `Input`.
#pragma once

#include <string>
#include <string_view>

#include "qipan/stream.hpp"

namespace qipan {

/// A value for `Reading::encoding`, from a name such as `gbk` or `windows-1252`. Throws `Error` for
/// one that this system cannot decode.
std::string parse_encoding(std::string_view name);

}  // namespace qipan
