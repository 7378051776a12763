// Writing a result.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<1> stopped_again{"{0}; the result so far could not be written whole",
                                         "{0}；目前的结果未能完整写出"};

}  // namespace qipan::msg
