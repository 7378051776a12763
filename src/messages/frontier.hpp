// The frontier sweep.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<1> frontier_too_wide{
    "the sweep holds at most {0} cells and piece counters at once, and this puzzle needs more[[; "
    "choose another --method]]",
    "轮廓线扫描最多同时记录 {0} 个格子和骨牌计数，这道题超出了上限[[；请换一种 --method]]"};
inline constexpr Phrase<> foreign_sweep{
    "the checkpoint does not hold a sweep of this puzzle; remove it to start again",
    "检查点里不是这道题的扫描进度；请删除它再重新开始"};

}  // namespace qipan::msg
