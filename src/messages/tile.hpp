// Covers.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<1> not_an_order{
    "'{0}' is not a quadrant order; give tl, bl, tr and br once each, or 'textbook'",
    "“{0}”不是象限顺序；请把 tl、bl、tr、br 各写一次，或写 textbook"};
inline constexpr Phrase<1> not_a_shard{"'{0}' is not a part; write I/N, such as 3/8",
                                       "“{0}”不是分片；请写成 I/N，例如 3/8"};
inline constexpr Phrase<> repeated_quadrant{"the order must name each quadrant once",
                                            "顺序中每个象限须恰好出现一次"};
inline constexpr Phrase<1> try_missing{
    "[[take one cell off the board with --missing ROW,COL, for example --missing={0}]]",
    "[[可用 --missing 行,列 去掉一个格子，例如 --missing={0}]]"};
inline constexpr Phrase<> no_cover_to_read{"this result holds no cover", "这个结果中没有覆盖方案"};
inline constexpr Phrase<2> no_such_piece{"there is no piece {0}; they run from 1 to {1}",
                                         "没有第 {0} 块骨牌；编号为 1 到 {1}"};
inline constexpr Phrase<2> wrong_buffer_size{"the buffer holds {0} numbers, but {1} are needed",
                                             "缓冲区可放 {0} 个数，但需要 {1} 个"};
inline constexpr Phrase<2> number_too_wide{"piece number {0} does not fit in {1} bits",
                                           "骨牌编号 {0} 无法用 {1} 位表示"};
inline constexpr Phrase<> try_text{"write it as text or JSON", "请改用 text 或 json 格式"};
inline constexpr Phrase<> try_window{
    "[[use --window TOP,LEFT,HEIGHT,WIDTH for a part, or --summary for the figures alone]]",
    "[[可用 --window 首行,首列,高,宽 只看一部分，或用 --summary 只看数字]]"};
inline constexpr Phrase<> try_window_or_file{
    "[[use --window TOP,LEFT,HEIGHT,WIDTH for a part, --summary for the figures alone, or -o FILE "
    "to save it]]",
    "[[可用 --window 首行,首列,高,宽 只看一部分，用 --summary 只看数字，或用 -o 文件名 保存]]"};
inline constexpr Phrase<1> colors_only{
    "the numbers do not fit this terminal, so only colours are shown; {0}",
    "终端放不下编号，只显示颜色；{0}"};
inline constexpr Phrase<> steps_with_summary{"--steps and --summary cannot be used together",
                                             "--steps 与 --summary 不能同时使用"};

inline constexpr Phrase<1> so_many_trominoes{"{0} {0|L-tromino|L-trominoes}", "{0} 块 L 形骨牌"};
inline constexpr Phrase<1> so_many_pieces{"{0} {0|piece|pieces}", "{0} 块骨牌"};
inline constexpr Phrase<3> cover_title{"{0}x{1} board covered by {2}", "{0}x{1} 棋盘，由 {2}覆盖"};
inline constexpr Phrase<5> partial_title{"{0}x{1} board with {2} of {3} cells covered by {4}",
                                         "{0}x{1} 棋盘，{4}盖住 {3} 格中的 {2} 格"};
inline constexpr Phrase<> packing_is_best{"no packing covers more", "已证明不能更多"};
inline constexpr Phrase<1> packing_bound{"no packing covers more than {0}", "至多能盖住 {0} 格"};
inline constexpr Phrase<> marked_legend{"X marks the place:", "X 标出了该处："};
inline constexpr Phrase<> weights_legend{"The cells' weights:", "各格的权重："};
inline constexpr Phrase<> marked_weights_legend{
    "The cells' weights, where a marked cell, X, weighs 1:",
    "各格的权重（标为 X 的格子权重为 1）："};
inline constexpr Phrase<5> shown_part{"{0} (rows {1} to {2}, columns {3} to {4})",
                                      "{0}（第 {1} 到 {2} 行，第 {3} 到 {4} 列）"};
inline constexpr Phrase<> steps_heading{
    "# Each block has one gap: a cell that is missing or already covered. One tromino at its\n"
    "# centre gives the other three quadrants a gap too; then each quadrant is covered in turn.",
    "# 每个方块都有一个缺口：缺失的或已被盖住的格子。在中心放一块骨牌，\n"
    "# 其余三个象限也就各有一个缺口；再依次覆盖每个象限。"};
inline constexpr Phrase<6> step{"{0}. {1}x{1} at {2}: gap {3} is {4}, so lay {5}",
                                "{0}. 从 {2} 起的 {1}x{1}：缺口 {3} 在{4}，放在 {5}"};
inline constexpr std::array<Phrase<>, 4> quadrant_names{{{"top-left", "左上"},
                                                         {"top-right", "右上"},
                                                         {"bottom-left", "左下"},
                                                         {"bottom-right", "右下"}}};

}  // namespace qipan::msg
