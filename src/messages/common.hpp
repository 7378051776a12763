// Limits, files, numbers, boards and formats.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

// Places
inline constexpr Phrase<2> about{"{0}: {1}", "{0}：{1}"};
inline constexpr Phrase<3> at_line{"{0}:{1}: {2}", "{0}:{1}：{2}"};
inline constexpr Phrase<4> at_column{"{0}:{1}:{2}: {3}", "{0}:{1}:{2}：{3}"};

// Outcomes
inline constexpr Phrase<1> impossible{"Impossible: {0}", "无解：{0}"};
inline constexpr Phrase<1> stopped{"Stopped: {0}", "已停止：{0}"};
inline constexpr Phrase<> interrupted{"interrupted", "已被中断"};
inline constexpr Phrase<> out_of_time{"the time limit was reached[[ (see --time-limit)]]",
                                      "已到时间上限[[（见 --time-limit）]]"};
inline constexpr Phrase<1> out_of_memory{
    "this needs {0}, which is over the memory limit[[ (see --memory-limit)]]",
    "需要 {0}，超过了内存上限[[（见 --memory-limit）]]"};

// Files
inline constexpr Phrase<2> cannot_read{"cannot read {0}: {1}", "无法读取 {0}：{1}"};
inline constexpr Phrase<2> cannot_write{"cannot write {0}: {1}", "无法写入 {0}：{1}"};
inline constexpr Phrase<> no_such_file{"no such file or folder", "文件或文件夹不存在"};
inline constexpr Phrase<> no_permission{"permission denied", "没有权限"};
inline constexpr Phrase<> is_folder{"it is a folder", "这是一个文件夹"};
inline constexpr Phrase<> disk_full{"no space left on the device", "磁盘空间不足"};
inline constexpr Phrase<1> line_too_long{"the line is longer than the limit of {0} bytes",
                                         "这一行超过了 {0} 字节的上限"};

// Numbers
inline constexpr Phrase<1> not_whole_number{"'{0}' is not a whole number", "“{0}”不是整数"};
inline constexpr Phrase<2> number_too_small{"{0} is too small; the least is {1}",
                                            "{0} 太小，最小为 {1}"};
inline constexpr Phrase<2> number_too_large{"{0} is too large; the limit is {1}",
                                            "{0} 太大，上限为 {1}"};
inline constexpr Phrase<1> not_positive_number{"'{0}' is not a number above 0",
                                               "“{0}”不是大于 0 的数"};
inline constexpr Phrase<1> not_byte_size{"'{0}' is not a size such as 512M or 2G",
                                         "“{0}”不是 512M、2G 这样的容量"};
inline constexpr Phrase<2> not_a_choice{"'{0}' is not one of: {1}", "“{0}”不在可选值之中：{1}"};

// Boards
inline constexpr Phrase<1> not_a_size{"'{0}' is not a size such as 8, 6x10 or 2^40",
                                      "“{0}”不是 8、6x10、2^40 这样的尺寸"};
inline constexpr Phrase<2> bad_size{"size '{0}': {1}", "尺寸“{0}”：{1}"};
inline constexpr Phrase<2> bad_sides{"a board cannot be {0}x{1}: sides run from 1 to 2^62",
                                     "棋盘不能是 {0}x{1}：边长须在 1 到 2^62 之间"};
inline constexpr Phrase<1> not_a_cell{"'{0}' is not a cell; write ROW,COL, counted from 0",
                                      "“{0}”不是格子坐标；请写成 行,列（从 0 数起）"};
inline constexpr Phrase<1> not_a_window{"'{0}' is not a window; write TOP,LEFT,HEIGHT,WIDTH",
                                        "“{0}”不是窗口；请写成 首行,首列,高,宽"};
inline constexpr Phrase<3> cell_off_board{
    "cell {0} is off the board, whose rows run from 0 to {1} and columns from 0 to {2}",
    "格子 {0} 在棋盘之外：行号为 0 到 {1}，列号为 0 到 {2}"};
inline constexpr Phrase<> empty_window{"a window's height and width must be at least 1",
                                       "窗口的高和宽至少为 1"};
inline constexpr Phrase<5> window_off_board{"the {0}x{1} window at {2} leaves the {3}x{4} board",
                                            "从 {2} 起的 {0}x{1} 窗口超出了 {3}x{4} 的棋盘"};

// Drawings
inline constexpr Phrase<1> unexpected_in_drawing{
    "unexpected '{0}'; a cell is '.' and a gap is '#'[[ (use --cells to change that)]]",
    "不认识的字符“{0}”；“.”是格子，“#”是空缺[[（可用 --cells 另行指定）]]"};
inline constexpr Phrase<> tab_in_drawing{
    "a tab could be any width; draw with spaces[[, or name the cell characters with --cells]]",
    "制表符的宽度不确定；请改用空格[[，或用 --cells 指定哪些字符是格子]]"};
inline constexpr Phrase<> empty_drawing{
    "the drawing has no cells[[ (--cells says which they are)]]",
    "图中没有格子[[（可用 --cells 指定哪些字符是格子）]]"};
inline constexpr Phrase<1> drawing_too_large{"the drawing is over the limit of {0} characters",
                                             "图形超过了 {0} 个字符的上限"};
inline constexpr Phrase<4> drawing_read{"{0}: read {1} {1|cell|cells} in {2}x{3}",
                                        "{0}：在 {2}x{3} 的范围内读到 {1} 个格子"};

// Writing
inline constexpr Phrase<1> unknown_extension{
    "the extension of '{0}' names no format; use .txt, .json, .npy, .csv, .xlsx, .svg, .png or "
    ".pdf, or give "
    "--format",
    "无法从“{0}”的扩展名判断格式；请用 .txt、.json、.npy、.csv、.xlsx、.svg、.png、.pdf，或指定 "
    "--format"};
inline constexpr Phrase<3> format_not_offered{"{0} cannot be written as {1}; choose from: {2}",
                                              "{0} 不能输出为 {1} 格式；可选：{2}"};
inline constexpr Phrase<> too_large_for_terminal{"the result is too large to show on this terminal",
                                                 "结果太大，终端显示不下"};
inline constexpr Phrase<> binary_on_terminal{
    "this format is binary, and would garble the terminal; save it with -o FILE",
    "这是二进制格式，会扰乱终端；请用 -o 文件名 保存"};
inline constexpr Phrase<2> too_many_cells{"{0} cells are over this format's limit of {1}",
                                          "共 {0} 个格子，超过了此格式 {1} 个的上限"};
inline constexpr Phrase<1> picture_side_too_long{"a picture's side is limited to {0} cells",
                                                 "图片的每边最多 {0} 个格子"};
inline constexpr Phrase<2> with_advice{"{0}; {1}", "{0}；{1}"};
inline constexpr Phrase<> try_summary{"[[use --summary for the figures alone]]",
                                      "[[可用 --summary 只看数字]]"};
inline constexpr Phrase<> try_summary_or_file{
    "[[use --summary for the figures alone, or -o FILE to save it]]",
    "[[可用 --summary 只看数字，或用 -o 文件名 保存]]"};
inline constexpr Phrase<1> png_failed{"the PNG library failed: {0}", "PNG 库出错：{0}"};

}  // namespace qipan::msg
