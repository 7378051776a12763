// The neighbours who share a group, in the text of a plan.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<1> alike_none{"Neighbours with the same {0}: 0 pairs",
                                      "“{0}”相同的邻座：0 对"};
inline constexpr Phrase<5> alike_pairs{
    "Neighbours with the same {0}: {1} {1|pair|pairs} ({2} side by side, {3} one behind the other, "
    "{4} diagonal)",
    "“{0}”相同的邻座：{1} 对（左右 {2} 对，前后 {3} 对，斜向 {4} 对）"};
inline constexpr Phrase<2> alike_columns{"{0} or {1}", "{0}”或“{1}"};
inline constexpr Phrase<6> alike_pair{"  {0}: {1} and {2} ({3}), {4}, {5} apart",
                                      "  {0}：{1} 与 {2}（{3}），{4}，相距 {5}"};
inline constexpr Phrase<> alike_beside{"side by side", "左右相邻"};
inline constexpr Phrase<> alike_behind{"one behind the other", "前后相邻"};
inline constexpr Phrase<> alike_diagonal{"diagonal", "斜向相邻"};

}  // namespace qipan::msg
