// Bytes that are no text.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<1> not_in_encoding{
    "this line is not {0} text; save the file as .xlsx or \"CSV UTF-8\" (UTF-8, if it is no "
    "table), or name its encoding[[, as in --encoding=gbk or --encoding=windows-1252]]",
    "这一行不是 {0} 编码的文本；请把文件另存为 .xlsx 或“CSV UTF-8”（不是表格则存为 "
    "UTF-8），或指定它的编码[[，如 --encoding=gbk 或 --encoding=windows-1252]]"};
inline constexpr Phrase<1> not_in_own_encoding{
    "this line is not {0} text; save the file again as UTF-8, since --encoding does not apply to "
    "JSON or to a file with a byte-order mark",
    "这一行不是 {0} 编码的文本；请把文件重新存为 UTF-8，因为 --encoding 对 JSON "
    "和带字节顺序标记的文件不起作用"};
inline constexpr Phrase<1> unknown_encoding{
    "this system cannot decode '{0}'; name an encoding such as gbk, big5, shift_jis or "
    "windows-1252",
    "本系统无法解码“{0}”；请指定 gbk、big5、shift_jis、windows-1252 等编码"};

}  // namespace qipan::msg
