// The files that the command line writes.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<2> written_beside{"{0} is as it was; the result so far is in {1}",
                                          "{0} 未作改动；目前的结果已写入 {1}"};
inline constexpr Phrase<1> file_spared{
    "{0} was not written, and is as it was: only a whole, solved result replaces a file",
    "没有写入 {0}，它未作改动：只有已解出的完整结果才会覆盖已有文件"};

}  // namespace qipan::msg
