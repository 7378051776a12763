// Encodings that are guessed, or that the user names.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<1> not_in_encoding{"these bytes are not valid in {0} (see --encoding)",
                                           "这些字节不是有效的 {0} 编码（见 --encoding）"};
inline constexpr Phrase<1> unknown_encoding{
    "this system cannot decode {0}; name an encoding such as UTF-8, GBK, Big5, Shift_JIS or CP1252",
    "本系统无法解码 {0}；请指定 UTF-8、GBK、Big5、Shift_JIS、CP1252 等编码"};
inline constexpr Phrase<2> encoding_guessed{
    "read as {0}, which gives '{1}'; if that looks wrong, name the encoding with --encoding",
    "已按 {0} 编码读取，得到“{1}”；若显示有误，请用 --encoding 指定编码"};
inline constexpr Phrase<> encoding_unclear{
    "the text is damaged, or in an encoding that cannot be told from its bytes; name it, as in "
    "--encoding CP1251, or save the file as UTF-8",
    "文本已损坏，或无法从字节判断其编码；请指定编码（如 --encoding GBK），或另存为 UTF-8"};
inline constexpr Phrase<> broken_character{
    "a character here is damaged, and shows as \uFFFD; correct it, or name the file's encoding "
    "with "
    "--encoding",
    "此处有损坏的字符，显示为 \uFFFD；请改正，或用 --encoding 指定文件的编码"};

}  // namespace qipan::msg
