// The spacing of seats.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<> spacing_effort_spent{"the search for a better layout was cut short",
                                               "寻找更优布局的搜索已提前结束"};
inline constexpr Phrase<> spacing_too_dense{
    "too many pairs of seats conflict at this spacing for a proof",
    "在这个间距下相互冲突的座位太多，无法证明最优"};

}  // namespace qipan::msg
