// Pieces and their files.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<> no_pieces{"the list has no pieces to use", "没有可用的骨牌"};
inline constexpr Phrase<1> unknown_piece{
    "'{0}' is neither a piece[[ (see qipan pieces)]] nor a file",
    "“{0}”既不是骨牌名称[[（见 qipan pieces）]]，也不是存在的文件"};
inline constexpr Phrase<1> not_how_many{"'{0}' is not a number of copies; write N, MIN-MAX or any",
                                        "“{0}”不是块数；请写成 N、最少-最多 或 any"};
inline constexpr Phrase<3> empty_range{"piece {0} cannot have at least {1} and at most {2} copies",
                                       "骨牌 {0} 不可能至少 {1} 块而至多 {2} 块"};
inline constexpr Phrase<3> bad_piece_size{"piece {0} has {1} cells, but a piece has 1 to {2}",
                                          "骨牌 {0} 有 {1} 格，而每块骨牌须为 1 到 {2} 格"};
inline constexpr Phrase<1> piece_in_parts{
    "the cells of piece {0} are not joined by their edges; a blank line separates two pieces",
    "骨牌 {0} 的格子没有边与边相连；两块骨牌之间请空一行"};
inline constexpr Phrase<1> too_many_kinds{
    "there are more than {0} different pieces, which is the limit",
    "骨牌的种类超过了 {0} 种的上限"};
inline constexpr Phrase<1> unexpected_in_piece{
    "unexpected '{0}'; in a piece, a cell is '#' or a letter, and none is '.' or a space",
    "不认识的字符“{0}”；骨牌的格子写作“#”或字母，空处写作“.”或空格"};
inline constexpr Phrase<> no_drawn_pieces{
    "no piece is drawn here; a piece's cell is '#' or a letter",
    "文件里没有画出骨牌；骨牌的格子写作“#”或字母"};
inline constexpr Phrase<3> pieces_read{"{0}: read {1} {1|piece|pieces} with {2} {2|cell|cells}",
                                       "{0}：读到 {1} 块骨牌，共 {2} 格"};
inline constexpr Phrase<3> too_large_to_search{
    "{0}x{1} is over the limit of {2} places, past which qipan only builds one whole cover of a "
    "rectangle by L-trominoes",
    "{0}x{1} 超过了 {2} 格的上限；更大的棋盘只能求矩形的一种完整的 L 形骨牌覆盖"};

}  // namespace qipan::msg
