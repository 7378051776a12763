// The manual page.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<> manual_name{"NAME", "名称"};
inline constexpr Phrase<> manual_synopsis{"SYNOPSIS", "概要"};
inline constexpr Phrase<> manual_description{"DESCRIPTION", "描述"};
inline constexpr Phrase<> manual_options{"OPTIONS", "选项"};
inline constexpr Phrase<> manual_commands{"COMMANDS", "命令"};
inline constexpr Phrase<> manual_exit_status{"EXIT STATUS", "退出状态"};
inline constexpr Phrase<> manual_environment{"ENVIRONMENT", "环境变量"};
inline constexpr Phrase<> manual_examples{"EXAMPLES", "示例"};
inline constexpr Phrase<> manual_see_also{"SEE ALSO", "参见"};

inline constexpr Phrase<> manual_summary{
    "tile boards, seat exam rooms, solve games and check answers",
    "棋盘覆盖、考场排座、博弈求解与答案检查"};
inline constexpr Phrase<> manual_purpose{
    "qipan tiles boards with polyominoes, seats exam rooms, solves impartial games, and marks "
    "students' answers to the classic exercises behind these. Results go to standard output; "
    "progress, notes and errors go to standard error.",
    "qipan 用多格骨牌覆盖棋盘、编排考场座位、求解公平博弈，并批改相关经典习题的答案。"
    "结果写到标准输出；进度、提示和错误写到标准错误。"};
inline constexpr Phrase<> manual_notation{
    "A cell is ROW,COL, counted from 0 at the top left. Stones count from 1. A board is 8 (8 by "
    "8), 6x10 (rows by columns), 2^40, or a file with one line a row, where . is a cell and # or a "
    "space is none. The file - is standard input.",
    "格子写作“行,列”，左上角为 0,0；石头从 1 数起。棋盘可以写作 8（8 行 8 列）、6x10（行 x 列）、"
    "2^40，也可以是一个文件：每行文字对应棋盘的一行，. 是格子，# 或空格不是。文件名 - "
    "表示标准输入。"};
inline constexpr Phrase<> manual_common{"Every command takes these.", "所有命令都接受下列选项。"};
inline constexpr Phrase<> manual_answered{"Answered. A count of 0 and a lost position are answers.",
                                          "已解答。计数为 0 或局面必败也是解答。"};
inline constexpr Phrase<> manual_proved_no{
    "A proved no: there is no tiling, the seats are too few, or the answer is rejected.",
    "已证明不行：没有铺法、座位不够，或答案不通过。"};
inline constexpr Phrase<> manual_bad_input{"Bad usage, bad input or failed I/O.",
                                           "用法或输入有误，或读写失败。"};
inline constexpr Phrase<> manual_stopped{
    "Stopped by a limit or Ctrl-C, with the best so far. This proves nothing.",
    "因限制或 Ctrl-C 而停止，给出已有的最好结果；这不证明任何结论。"};
inline constexpr Phrase<> manual_locale{"Choose English or Chinese, unless --lang is given.",
                                        "未给出 --lang 时，由它们决定使用英文还是中文。"};
inline constexpr Phrase<> manual_no_color{"Turns colour off, unless --color always is given.",
                                          "关闭颜色，除非给出 --color always。"};
inline constexpr Phrase<> manual_guides{
    "The guides in share/doc/qipan, under the prefix where qipan is installed; on Debian, "
    "/usr/share/doc/qipan.",
    "安装目录下 share/doc/qipan 中的指南；在 Debian 上是 /usr/share/doc/qipan。"};

}  // namespace qipan::msg
