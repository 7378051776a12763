// Looking for one tiling.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<2> dominoes_lack_partners{
    "no domino covers two of the {0} marked {0|cell|cells}, and the cells that a domino could "
    "pair with them number only {1}",
    "一块多米诺骨牌盖不住两个标出的格子；标出的格子有 {0} 个，能与它们配对的格子却只有 {1} 个"};
inline constexpr Phrase<2> too_few_dominoes_fit{
    "the board has room for {0} {0|domino|dominoes}, but {1} must be laid",
    "棋盘最多放得下 {0} 块多米诺骨牌，但必须放 {1} 块"};
inline constexpr Phrase<3> part_has_wrong_area{
    "the part of the board at {0},{1} has {2} {2|cell|cells}, and no choice of pieces has that "
    "area",
    "棋盘上 {0},{1} 所在的部分有 {2} 个格子，无论怎样选用拼块都凑不出这个面积"};
inline constexpr Phrase<2> window_has_no_cover{
    "the cells around {0},{1} cannot all be covered, whatever lies on the rest of the board",
    "无论棋盘其余部分怎样摆放，{0},{1} 周围的格子都无法全部盖住"};
inline constexpr Phrase<1> too_many_placements{
    "the pieces fit in too many places for this method: its tables would pass {0} entries",
    "拼块的摆法太多，这种方法的表格将超过 {0} 项"};

}  // namespace qipan::msg
