// Desks.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<2> room_line{"Room: {0}, {1} {1|desk|desks}", "教室：{0}，共 {1} 张课桌"};
inline constexpr Phrase<1> kept_line{"Kept: {0} (no layout keeps more)", "保留：{0}（不可能更多）"};
// Only read, from answers that state a bound.
inline constexpr Phrase<2> kept_so_far_line{"Kept: {0} (no layout keeps more than {1})",
                                            "保留：{0}（不可能超过 {1}）"};
inline constexpr Phrase<1> removed_line{"Removed: {0}", "搬走：{0}"};
inline constexpr Phrase<1> farthest_line{"Sum of farthest distances: {0}", "最远距离之和：{0}"};
inline constexpr Phrase<> legend_line{"Layout: O is kept, . is removed",
                                      "布局：O 为保留，. 为搬走"};
inline constexpr Phrase<3> layout_title{"Room {0}: {1} kept, {2} removed",
                                        "教室 {0}：保留 {1} 张，搬走 {2} 张"};

}  // namespace qipan::msg
