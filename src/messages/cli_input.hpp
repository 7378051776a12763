// Help for the flags that say how to read files.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<> help_encoding{"The encoding of text files, such as gbk (default: UTF-8)",
                                        "文本文件的编码，如 gbk（默认 UTF-8）"};
inline constexpr Phrase<> help_hidden_rows{"Rows that a workbook hides: read or skip",
                                           "工作簿中隐藏的行：read（读入）或 skip（略过）"};
inline constexpr Phrase<> help_spaced{"With --cells: blanks or commas stand between the cells",
                                      "配合 --cells：格子之间有空格或逗号"};

}  // namespace qipan::msg
