// The help and notes of `judge`.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<> about_judge{"Solve, check and mark in the formats of online judges.",
                                      "按在线评测系统的格式求解、检查和批改。"};
inline constexpr Phrase<> about_judge_list{"List the presets, or describe one.",
                                           "列出所有题目，或说明其中一题。"};
inline constexpr Phrase<> about_judge_solve{"Answer a judge's input.", "解答评测题的输入。"};
inline constexpr Phrase<> about_judge_check{"Judge an output, and explain its mistake.",
                                            "评判输出，并解释错在哪里。"};
inline constexpr Phrase<> about_judge_gen{"Write tests, as NN.in and NN.ans.",
                                          "生成测试数据 NN.in 和 NN.ans。"};
inline constexpr Phrase<> about_judge_grade{"Mark a folder of submissions.",
                                            "批改一个文件夹里的作业。"};
inline constexpr Phrase<> about_judge_export{"Write a problem package with its checker.",
                                             "导出带检查器的题目包。"};

inline constexpr Phrase<> help_preset{"A name from qipan judge list", "qipan judge list 中的名称"};
inline constexpr Phrase<> help_judge_input{"The input's file (default: standard input)",
                                           "输入文件（默认为标准输入）"};
inline constexpr Phrase<> help_judge_files{
    "INPUT OUTPUT [JURY_ANSWER], or as the protocol has them",
    "输入 输出 [标准答案]，或按协议的规定"};
inline constexpr Phrase<> help_protocol{"Use the arguments and exit codes of testlib or kattis",
                                        "使用 testlib 或 kattis 的参数和退出码"};
inline constexpr Phrase<> help_submissions{"A source file, program or folder for each student",
                                           "每个学生一个源文件、程序或文件夹"};
inline constexpr Phrase<> help_tests{"Use these tests instead of generated ones",
                                     "用这个文件夹里的测试数据，而不自动生成"};
inline constexpr Phrase<> help_feedback{"Where the pages go (default: beside -o, as NAME-feedback)",
                                        "反馈页的位置（默认在 -o 旁边，名为 名称-feedback）"};
inline constexpr Phrase<> help_no_sandbox{"Run the programs unconfined, with your rights",
                                          "不用沙箱，以你的权限直接运行程序"};
inline constexpr Phrase<> help_to{"kattis, testlib or luogu", "kattis、testlib 或 luogu"};

inline constexpr Phrase<1> judge_files_needed{"this takes the files {0}", "需要的文件依次为 {0}"};
inline constexpr Phrase<> folder_needed{"name a folder with -o", "请用 -o 指定文件夹"};
inline constexpr Phrase<> inside_submissions{
    "the marks and pages cannot go among the submissions; name another place",
    "成绩和反馈页不能放在作业文件夹里；请另选位置"};
inline constexpr Phrase<> unknown_test{
    "this would be taken for one of the new tests, but qipan has no record of writing it; move it "
    "away, or name another folder",
    "它会被当成新测试数据的一部分，但 qipan 没有写过它的记录；请把它移走，或另选文件夹"};
inline constexpr Phrase<> file_is_not_ours{
    "this would be replaced, but it is not as qipan wrote it; move it away, or name another folder",
    "它将被覆盖，但它不是 qipan 写的，或已被改过；请把它移走，或另选文件夹"};
inline constexpr Phrase<> kattis_folder_name{
    "Kattis takes the folder's name for the problem's, which may hold only a to z and digits",
    "Kattis 以文件夹名作为题目的短名称，其中只能有小写字母和数字"};
inline constexpr Phrase<2> files_written{"{0}: wrote {1} {1|file|files}", "{0}：已写入 {1} 个文件"};

}  // namespace qipan::msg
