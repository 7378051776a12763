// Help for the flags that say how to read files.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<> help_encoding{
    "The encoding of text files, such as GBK (default: detected)",
    "文本文件的编码，如 GBK（默认自动判断）"};
inline constexpr Phrase<> help_spaced{"With --cells: blanks or commas stand between the cells",
                                      "配合 --cells：格子之间有空格或逗号"};

}  // namespace qipan::msg
