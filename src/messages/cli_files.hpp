// The files that the command line writes.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<2> written_beside{"{0} is as it was; the result so far is in {1}",
                                          "{0} 未作改动；目前的结果已写入 {1}"};

}  // namespace qipan::msg
