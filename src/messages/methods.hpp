// Choosing a tiling method, and what to try when there is no tiling.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<2> method_chosen{"method {0}: {1}", "方法 {0}：{1}"};
inline constexpr Phrase<1> method_tried{"trying method {0}", "正在尝试方法 {0}"};
inline constexpr Phrase<> as_asked{"as --method asks", "按 --method 的要求"};
inline constexpr Phrase<> as_saved{"as in the checkpoint", "沿用检查点中的方法"};
inline constexpr Phrase<> answered_first{"it answered first", "它最先得出结果"};
inline constexpr Phrase<> by_recursion{"the recursive cover of a 2^k board", "2^k 棋盘的递归覆盖"};
inline constexpr Phrase<> by_blocks{"a rectangle of L-trominoes is built from blocks",
                                    "矩形的 L 形骨牌覆盖可由小块拼成"};
inline constexpr Phrase<> by_matching{"dominoes pair off the cells", "多米诺骨牌把格子两两配对"};
inline constexpr Phrase<> only_lister{"it is the one that lists", "列举只用这种方法"};
inline constexpr Phrase<> few_nodes{"the search is short", "搜索量很小"};
inline constexpr Phrase<> search_splits{"a search divides evenly among parts",
                                        "搜索可以均匀地分给各个分片"};
inline constexpr Phrase<> frontiers_differ{
    "with so many limited pieces, few frontiers would be equal",
    "限定块数的骨牌很多，相同的轮廓线很少"};
inline constexpr Phrase<> no_frontier_fits{"the board is too wide for a frontier",
                                           "棋盘太宽，无法记录轮廓线"};
inline constexpr Phrase<> frontiers_too_many{"the frontiers do not fit in memory",
                                             "内存放不下这么多轮廓线"};
inline constexpr Phrase<> frontiers_merge{"merging equal frontiers beats listing",
                                          "合并相同的轮廓线比逐个列举快"};
inline constexpr Phrase<> no_search_needed{"no method needed: a short proof settles it",
                                           "无需搜索：已有简短的证明"};

inline constexpr Phrase<2> method_cannot{"--method={0} cannot do this; choose from: {1}",
                                         "--method={0} 做不了这件事；可选：{1}"};
inline constexpr Phrase<1> method_gave_up{
    "--method={0} gave up on this board[[; try without --method]]",
    "--method={0} 未能解决这个棋盘[[；请去掉 --method 再试]]"};
inline constexpr Phrase<> construct_needs{
    "--method=construct covers only rectangles that lack at most one cell, with L3 in every "
    "rotation",
    "--method=construct 只能用可任意旋转的 L3 覆盖至多缺一格的矩形"};
inline constexpr Phrase<> matching_needs{"--method=matching needs dominoes and no other piece",
                                         "--method=matching 只适用于多米诺骨牌"};
inline constexpr Phrase<> order_needs_recursion{
    "--order applies only to L-trominoes on a 2^k board that lacks one cell",
    "--order 只适用于用 L 形骨牌覆盖缺一格的 2^k 棋盘"};
inline constexpr Phrase<> steps_need_recursion{
    "--steps explains only the recursive cover of a 2^k board that lacks one cell",
    "--steps 只能讲解缺一格的 2^k 棋盘的递归覆盖"};
inline constexpr Phrase<> bare_like_monomino{
    "best packings cannot be counted with monominoes among the pieces[[; give exact numbers of "
    "copies and --gaps instead]]",
    "骨牌中含单格骨牌时无法对最优摆法计数[[；请改为给出确切的块数并加 --gaps]]"};
inline constexpr Phrase<> too_many_to_sample{
    "a uniform draw needs the count, which is out of reach on this board[[; without --random, "
    "qipan finds one tiling]]",
    "均匀抽样需要先计数，而这个棋盘数不过来[[；去掉 --random 可以找出一种铺法]]"};

inline constexpr Phrase<> searched_exhaustively{"searched exhaustively, and there is no tiling",
                                                "已穷尽搜索，不存在铺法"};
inline constexpr Phrase<> reflections_help{
    "allowing reflections would help[[: there is a tiling with --turns=free]]",
    "允许翻转就有解[[：加 --turns=free 即可]]"};
inline constexpr Phrase<> rotations_help{
    "allowing rotations would help[[: there is a tiling with --turns=one-sided]]",
    "允许旋转就有解[[：加 --turns=one-sided 即可]]"};
inline constexpr Phrase<> gaps_help{
    "allowing gaps would help[[: the pieces fit if --gaps lets cells stay bare]]",
    "允许留空就有解[[：加 --gaps 后这些骨牌放得下]]"};
inline constexpr Phrase<> try_pack{
    "[[--gaps lets cells stay bare, and --pack covers as many as possible]]",
    "[[加 --gaps 可以留空，加 --pack 可以盖住尽量多的格子]]"};

}  // namespace qipan::msg
