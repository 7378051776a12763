// The adapter for utf8proc. Both functions return broken UTF-8 as it is.
#pragma once

#include <string>
#include <string_view>

namespace qipan {

/// With its case folded, and each accent apart from its letter (NFD).
std::string folded_and_decomposed(std::string_view text);

/// With each accent joined to its letter where Unicode has a character for the two (NFC).
std::string composed(std::string_view text);

}  // namespace qipan
