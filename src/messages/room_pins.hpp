// A roster's columns of rooms and seats.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<2> pin_names_no_room{
    "{0} is to sit in '{1}', which is none of the rooms; a room is named after its file or sheet",
    "{0} 的指定考场“{1}”不存在；考场以文件名或工作表名命名"};
inline constexpr Phrase<1> column_pins{
    "the column '{0}' gives people their seats; rename it to have them drawn instead",
    "已按“{0}”列指定座位；若要重新抽排，请给该列改名"};
inline constexpr Phrase<1> column_pins_nobody{
    "the column '{0}' names no seat of these rooms, so it pins nobody",
    "“{0}”列的内容都不是这些考场的座位，因此没有用来指定座位"};

}  // namespace qipan::msg
