// The command line's help, and its complaints about usage.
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

// Help
inline constexpr Phrase<> usage_heading{"Usage:", "用法："};
inline constexpr Phrase<> commands_heading{"Commands:", "命令："};
inline constexpr Phrase<> options_heading{"Options:", "选项："};
inline constexpr Phrase<> common_heading{"Options of every command:", "通用选项："};
inline constexpr Phrase<> examples_heading{"Examples:", "示例："};
inline constexpr Phrase<> exit_codes{
    "Exit code: 0 answered, 1 a proved no, 2 bad input or failed I/O, 3 stopped by a limit.",
    "退出码：0 已解答，1 已证明无解或答案不通过，2 输入有误或读写失败，3 因限制而停止。"};

inline constexpr Phrase<> about_qipan{"Solve and check problems about pieces on a board.",
                                      "求解并检查棋盘上的各类问题。"};
inline constexpr Phrase<> about_analyze{"Say who wins a position, and by which moves.",
                                        "判断局面的胜负，并给出必胜走法。"};
inline constexpr Phrase<> about_simulate{"Play the mirror strategy against a random opponent.",
                                         "用对称策略与随机对手对局。"};
inline constexpr Phrase<> about_play{"Play against the perfect opponent.",
                                     "与不会失误的电脑对局。"};
inline constexpr Phrase<> about_check{"Verify an answer, and name its first fault.",
                                      "检查答案，并指出第一处错误。"};
inline constexpr Phrase<> about_check_tile{"Verify a tiling, a count or a proof.",
                                           "检查铺法、计数或无解的证明。"};
inline constexpr Phrase<> about_check_game{"Verify the moves of a game, or an analysis.",
                                           "检查一局棋的记录，或一份局面分析。"};

inline constexpr Phrase<> help_board{"8, 6x10 (rows x columns), 2^40, or a drawing's file",
                                     "8、6x10（行 x 列）、2^40，或图形文件"};
inline constexpr Phrase<> help_stones{"How many stones lie in the row", "这一排石头的数目"};
inline constexpr Phrase<> help_missing{"Take off this cell, counted from 0; may repeat",
                                       "去掉这个格子（从 0 数起）；可重复"};
inline constexpr Phrase<> help_cells{"The characters that are cells in a drawing",
                                     "图形中表示格子的字符"};
inline constexpr Phrase<> help_summary{"Figures only", "只给出数字"};
inline constexpr Phrase<> help_max_moves{"List at most N winning moves (default: 100)",
                                         "最多列出 N 种必胜走法（默认 100）"};
inline constexpr Phrase<> help_games{"Play G games, and give the wins of each side",
                                     "连下 G 局，给出双方的胜局数"};
inline constexpr Phrase<> help_second{"Let the computer move first", "让电脑先走"};
inline constexpr Phrase<> help_answer{"The answer's file; - is standard input",
                                      "答案文件；- 表示标准输入"};
inline constexpr Phrase<> help_format{
    "text, json; svg, png, pdf, csv; xlsx (seat); classic, npy (tile)",
    "text、json；svg、png、pdf、csv；xlsx（seat）；classic、npy（tile）"};
inline constexpr Phrase<> help_output{"Write to FILE, in the format of its extension",
                                      "写入文件，格式由扩展名决定"};
inline constexpr Phrase<> help_color{"auto (default; honours NO_COLOR), always or never",
                                     "auto（默认，遵守 NO_COLOR）、always 或 never"};
inline constexpr Phrase<> help_threads{"Use at most N threads (default: all cores)",
                                       "最多使用 N 个线程（默认为全部核心）"};
inline constexpr Phrase<> help_time_limit{"Stop after this long (seat: 30 by default)",
                                          "超过此秒数即停止（seat 默认 30）"};
inline constexpr Phrase<> help_memory_limit{"Stop before using more, such as 512M",
                                            "内存上限，例如 512M"};
inline constexpr Phrase<> help_seed{"Makes random choices repeatable", "随机种子，使结果可重现"};
inline constexpr Phrase<> help_lang{"en or zh (default: from the locale)",
                                    "en 或 zh（默认取自系统区域设置）"};
inline constexpr Phrase<> help_quiet{"No notes or progress", "不显示提示和进度"};
inline constexpr Phrase<> help_verbose{"Say which methods are chosen", "说明选用了哪些方法"};
inline constexpr Phrase<> help_help{"Show this help", "显示帮助"};
inline constexpr Phrase<> help_version{"Show the version", "显示版本"};

}  // namespace qipan::msg
