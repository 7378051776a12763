// What the front ends say of options, and the frame of the command line's help.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

// Usage
inline constexpr Phrase<1> cli_error{"qipan: {0}", "qipan：{0}"};
inline constexpr Phrase<2> see_help{"{0}; see {1} --help", "{0}；请看 {1} --help"};
inline constexpr Phrase<1> unknown_flag{"unknown flag '{0}'", "未知的选项“{0}”"};
inline constexpr Phrase<1> unknown_command{"unknown command '{0}'", "未知的命令“{0}”"};
inline constexpr Phrase<1> extra_argument{"unexpected argument '{0}'", "多余的参数“{0}”"};
inline constexpr Phrase<2> did_you_mean{"{0} (did you mean {1}?)", "{0}（是不是想写 {1}？）"};
inline constexpr Phrase<1> argument_needed{"{0} is missing", "缺少 {0}"};
inline constexpr Phrase<1> value_needed{"{0} needs a value", "{0} 后面需要一个值"};
inline constexpr Phrase<1> command_needed{"a command is missing: one of {0}",
                                          "缺少命令，可选：{0}"};
inline constexpr Phrase<1> takes_no_value{"{0} takes no value", "{0} 不带值"};
inline constexpr Phrase<1> option{"--{0}", "--{0}"};
inline constexpr Phrase<2> about_option{"[[{0}: ]]{1}", "[[{0}：]]{1}"};
inline constexpr Phrase<2> listed_options{"{0}, {1}", "{0}, {1}"};
inline constexpr Phrase<> null_character{"embedded null character", "其中含有空字符"};
inline constexpr Phrase<1> not_toml{
    "write key = 'text', in straight single quotes, or a number, true or false (TOML: {0})",
    "请写成 键 = '文字'（用英文半角单引号），或数字、true、false（TOML：{0}）"};
inline constexpr Phrase<> backslash_in_quotes{
    "in double quotes, \\n and \\t are a line break and a tab; put a path in single quotes",
    "双引号中的 \\n 和 \\t 表示换行和制表符；路径请用单引号"};
inline constexpr Phrase<2> option_from{"{0} (from {1})", "{0}（来自 {1}）"};
inline constexpr Phrase<2> unknown_key{"'{0}' is no option of {1}", "“{0}”不是 {1} 的选项"};
inline constexpr Phrase<> needs_quotes{"put this value in quotes", "请给这个值加上引号"};
inline constexpr Phrase<1> not_true_or_false{"'{0}' is not true or false, which go without quotes",
                                             "“{0}”不是 true 或 false（这两个值不加引号）"};
inline constexpr Phrase<1> config_too_large{"a file of options is limited to {0} bytes",
                                            "选项文件不能超过 {0} 字节"};
inline constexpr Phrase<> board_without_cells{"the board has no cells", "棋盘上没有格子"};
inline constexpr Phrase<1> key_twice{"'{0}' is given twice", "“{0}”给出了两次"};
inline constexpr Phrase<1> one_value_only{"'{0}' takes one value, and no list",
                                          "“{0}”只接受一个值，不能是列表"};
inline constexpr Phrase<2> flags_conflict{"{0} and {1} cannot be used together",
                                          "{0} 与 {1} 不能同时使用"};
inline constexpr Phrase<2> flag_needs{"{0} needs one of: {1}", "{0} 须与下列选项之一同用：{1}"};
inline constexpr Phrase<1> neither_size_nor_file{
    "'{0}' is neither a size, such as 8, 6x10 or 2^40, nor a file",
    "“{0}”既不是 8、6x10、2^40 这样的尺寸，也不是存在的文件"};
inline constexpr Phrase<> two_standard_inputs{"only one file can be read from standard input",
                                              "只能有一个文件来自标准输入"};
inline constexpr Phrase<1> output_is_input{"the output would overwrite the input {0}",
                                           "输出会覆盖输入文件 {0}"};
inline constexpr Phrase<> no_memory{"the machine is out of memory", "本机内存不足"};
inline constexpr Phrase<1> internal_error{"this is a bug in qipan: {0}",
                                          "这是 qipan 自身的错误：{0}"};

// Notes
inline constexpr Phrase<1> seed_drawn{"seed {0} (repeat this run with --seed {0})",
                                      "随机种子 {0}（加 --seed {0} 可重现）"};
inline constexpr Phrase<1> file_untouched{"{0} was not written", "没有写入 {0}"};
inline constexpr Phrase<3> progress{"[{0}] {1}%, about {2} left", "[{0}] {1}%，约剩 {2}"};
inline constexpr Phrase<3> progress_so_far{"[{0}] {1}%, {2} so far", "[{0}] {1}%，已用 {2}"};
inline constexpr Phrase<1> working{"working, {0} so far", "正在计算，已用 {0}"};
inline constexpr Phrase<1> seconds{"{0} s", "{0} 秒"};
inline constexpr Phrase<1> minutes{"{0} min", "{0} 分钟"};
inline constexpr Phrase<1> hours{"{0} h", "{0} 小时"};
inline constexpr Phrase<1> days{"{0} days", "{0} 天"};
inline constexpr Phrase<2> written_beside{"{0} is as it was; the result so far is in {1}",
                                          "{0} 未作改动；目前的结果已写入 {1}"};
inline constexpr Phrase<1> file_spared{
    "{0} was not written, and is as it was: only a whole, solved result replaces a file",
    "没有写入 {0}，它未作改动：只有已解出的完整结果才会覆盖已有文件"};
inline constexpr Phrase<> other_piece_names{
    "\nAlso rectangles, such as 1x4; mirror images, such as F5'; and the families trominoes,\n"
    "tetrominoes, pentominoes, hexominoes, heptominoes and octominoes, which give each piece once.",
    "\n还可以写矩形（如 1x4）、镜像（如 F5'），以及每种一块的成套骨牌：trominoes、\n"
    "tetrominoes、pentominoes、hexominoes、heptominoes、octominoes。"};

// Seating
inline constexpr Phrase<3> changes_counted{"{0} moved, {1} added, {2} left",
                                           "换座 {0} 人，新增 {1} 人，退出 {2} 人"};
inline constexpr Phrase<> rooms_or_plan_needed{
    "give ROOMS, such as 6x10 or a file, or --keep a plan that holds them",
    "请给出教室（ROOMS，如 6x10 或文件），或用 --keep 给出含有教室的方案"};
inline constexpr Phrase<> missing_needs_one_grid{
    "this takes a cell off one grid; otherwise use --broken ROOM:LABEL",
    "此选项只用于单个网格；其他情况请用 --broken 教室:编号"};

// Help
inline constexpr Phrase<2> with_default{"{0} (default: {1})", "{0}（默认 {1}）"};
inline constexpr Phrase<> usage_heading{"Usage:", "用法："};
inline constexpr Phrase<> commands_heading{"Commands:", "命令："};
inline constexpr Phrase<> options_heading{"Options:", "选项："};
inline constexpr Phrase<> common_heading{"Options of every command:", "通用选项："};
inline constexpr Phrase<> examples_heading{"Examples:", "示例："};
inline constexpr Phrase<> exit_codes{
    "Exit code: 0 answered, 1 a proved no, 2 bad input or failed I/O, 3 stopped by a limit.",
    "退出码：0 已解答，1 已证明无解或答案不通过，2 输入有误或读写失败，3 因限制而停止。"};

}  // namespace qipan::msg
