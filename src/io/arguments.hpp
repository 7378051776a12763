// What the parsers of arguments share.
#pragma once

#include <string>
#include <string_view>

namespace qipan::io {

/// Trimmed, narrow and in lower case, with `x` for a multiplication sign.
std::string plain_argument(std::string_view text);

}  // namespace qipan::io
