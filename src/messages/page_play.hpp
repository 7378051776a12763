// What the page's games say beyond the command line's.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<1> link_move_not_allowed{
    "Move {0} of this link is against the rules. Start a new game.",
    "这个链接中的第 {0} 步不合规则，请开始新的一局。"};

}  // namespace qipan::msg
