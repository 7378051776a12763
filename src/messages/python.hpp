// What only the Python module says.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<1> too_large_to_hold{
    "this result would take about {0} bytes of memory; ask for a window or a summary, or save it "
    "to a file",
    "这个结果约需 {0} 字节的内存；请只取一个窗口或摘要，或保存到文件"};
inline constexpr Phrase<2> newer_pickle{
    "this pickle has format version {0}, but this qipan reads only up to {1}; upgrade qipan",
    "这个 pickle 的格式版本为 {0}，而当前的 qipan 最高只能读取 {1}；请升级 qipan"};
inline constexpr Phrase<2> corner_shown{"The first {0}x{1} cells:", "左上角的 {0}x{1} 个格子："};

}  // namespace qipan::msg
