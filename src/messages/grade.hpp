// Marking a class.
#pragma once

#include <array>

#include "messages/phrase.hpp"

namespace qipan::msg {

// For the teacher
inline constexpr Phrase<> no_sandbox{
    "students' programs run only under bubblewrap, which is not installed; install the package "
    "bubblewrap, or give --no-sandbox if you trust every program",
    "学生的程序只在 bubblewrap 沙箱中运行，但它没有安装；请安装 bubblewrap "
    "软件包，若信任所有程序也可加 --no-sandbox"};
inline constexpr Phrase<1> sandbox_fails{
    "bubblewrap cannot make a sandbox here ({0}); allow user namespaces, or give --no-sandbox if "
    "you trust every program",
    "bubblewrap 无法在此建立沙箱（{0}）；请启用用户命名空间，若信任所有程序也可加 --no-sandbox"};
inline constexpr Phrase<1> no_tool{"marking these submissions needs {0}, which is not installed",
                                   "批改这些作业需要 {0}，但它没有安装"};
inline constexpr Phrase<1> cannot_start{"cannot start a program: {0}", "无法启动程序：{0}"};
inline constexpr Phrase<> no_students{"the folder has no submissions", "文件夹里没有作业"};
inline constexpr Phrase<> no_tests{"there are no tests; each is a file NAME.in",
                                   "没有测试数据；每个测试点是一个 名称.in 文件"};
inline constexpr Phrase<1> too_many_entries{"the folder is over the limit of {0} entries",
                                            "文件夹超过了 {0} 项的上限"};
inline constexpr Phrase<1> names_need_encoding{
    "some names, such as {0}, are not UTF-8; to read them, give --encoding, such as gbk or "
    "windows-1252",
    "有些文件名（如 {0}）不是 UTF-8；请用 --encoding 指明编码，如 gbk 或 windows-1252"};

// For the student
inline constexpr Phrase<> no_submission{
    "this is no C, C++ or Python source, Linux program, or folder with one of those or with "
    "outputs such as 01.out",
    "这不是 C、C++ 或 Python 源文件，不是 Linux 程序，也不是装有它们或 01.out 等输出文件的文件夹"};
inline constexpr Phrase<2> several_programs{"the folder holds more than one program: {0} and {1}",
                                            "文件夹里有不止一个程序：{0} 和 {1}"};
inline constexpr Phrase<1> submission_too_large{"the file is over the limit of {0} bytes",
                                                "文件超过了 {0} 字节的上限"};
inline constexpr Phrase<1> no_output_file{"there is no file {0}.out", "没有 {0}.out 文件"};
inline constexpr Phrase<> does_not_compile{"the program does not compile", "程序无法通过编译"};
inline constexpr Phrase<> compiler_stopped{"the compiler ran out of time or space",
                                           "编译超时或超出空间"};
inline constexpr Phrase<1> over_time{"the program was still running after {0} s",
                                     "程序运行 {0} 秒后仍未结束"};
inline constexpr Phrase<1> over_memory{"the program asked for more than {0} MB",
                                       "程序申请的内存超过了 {0} MB"};
inline constexpr Phrase<1> over_output{"the output is over {0} MB", "输出超过了 {0} MB"};
inline constexpr Phrase<1> exit_code{"the program ended with exit code {0}, not 0",
                                     "程序的退出码是 {0}，而不是 0"};
inline constexpr Phrase<> bad_memory_access{
    "segmentation fault: look for an index past an array's end, an endless recursion, or an array "
    "too large for the memory",
    "段错误：请检查数组越界、无穷递归，或数组大到超出内存"};
inline constexpr Phrase<> bad_arithmetic{"arithmetic fault: look for a division by zero",
                                         "算术错误：请检查是否除以了 0"};
inline constexpr Phrase<1> killed_by{"the program was ended by signal {0}", "程序被信号 {0} 终止"};
inline constexpr Phrase<1> not_run{"skipped after {0} time-outs in a row",
                                   "已连续超时 {0} 次，不再运行"};
inline constexpr Phrase<> built_as_older{
    "The program does not compile as C++20, so it was built as C++14.",
    "程序按 C++20 无法通过编译，因此改按 C++14 编译。"};

// Habits
inline constexpr Phrase<1> right_but{"the output was right, but {0}", "输出是对的，但{0}"};
inline constexpr Phrase<> void_main{
    "main is declared void, so it gives no exit code; a judge needs int main, ending with return 0",
    "主函数写成了 void main，没有退出码；评测要求写成 int main，并以 return 0 结束"};
inline constexpr Phrase<> closing_pause{
    "the program then waits for more input, as in a closing pause, and fails when there is none",
    "程序随后还在等待输入（例如结束前的暂停），读不到输入便出错了"};
inline constexpr Phrase<> missing_return{
    "a function ends without returning its value, after which C++ may do anything; add the return, "
    "or declare the function void",
    "有函数没有返回值就结束了，这在 C++ 中是未定义行为；请补上 return，或把函数声明为 void"};
inline constexpr Phrase<1> windows_header{
    "the header {0} is missing, since only compilers for Windows supply it; take out its #include",
    "找不到头文件 {0}，它只有 Windows 上的编译器才提供；请删去这条 #include"};
inline constexpr Phrase<1> windows_name{
    "{0} exists only on Windows; keep to standard C and C++, such as scanf, and do not pause",
    "{0} 只在 Windows 上才有；请只用 scanf 等标准 C/C++ 的写法，也不要暂停"};

/// In the order of `RunStatus`.
inline constexpr std::array<Phrase<>, 12> run_statuses{{{"accepted", "通过"},
                                                        {"partly right", "部分正确"},
                                                        {"wrong answer", "答案错误"},
                                                        {"time limit", "超时"},
                                                        {"memory limit", "内存超限"},
                                                        {"output limit", "输出超限"},
                                                        {"crashed", "运行错误"},
                                                        {"compile error", "编译错误"},
                                                        {"missing", "缺失"},
                                                        {"not run", "未运行"},
                                                        {"unusable", "无法批改"},
                                                        {"bad exit code", "退出码非 0"}}};

// Marks and pages
inline constexpr Phrase<> marks_sheet{"Marks", "成绩"};
inline constexpr Phrase<> student_column{"student", "学生"};
inline constexpr Phrase<> mark_column{"mark", "成绩"};
inline constexpr Phrase<> passed_column{"passed", "通过数"};
inline constexpr Phrase<> result_column{"result", "结果"};
inline constexpr Phrase<> first_fault_column{"first_fault", "首个出错的测试点"};
inline constexpr Phrase<> mistake_column{"mistake", "错误类型"};
inline constexpr Phrase<> remark_column{"remark", "说明"};
inline constexpr Phrase<> feedback_column{"feedback", "反馈页"};
inline constexpr Phrase<1> test_column{"test {0}", "测试点 {0}"};
inline constexpr Phrase<2> out_of_hundred{"out of 100, with {0} of {1} tests passed",
                                          "分（满分 100），{1} 个测试点中通过 {0} 个"};
inline constexpr Phrase<1> first_fault_heading{"The first fault, in test {0}",
                                               "第一处错误：测试点 {0}"};
inline constexpr Phrase<> input_heading{"That test's input", "该测试点的输入"};
inline constexpr Phrase<> log_heading{"Error messages", "错误信息"};
inline constexpr Phrase<> warnings_heading{"The compiler's warnings", "编译器的警告"};
inline constexpr Phrase<> output_right_heading{"The output was right", "输出是对的"};
inline constexpr Phrase<> but_for_habits{
    "With the following set aside, the answer is right in every test. This is what cost the marks:",
    "撇开下列问题，每个测试点的答案都是对的。丢分的原因是："};
inline constexpr Phrase<> tests_heading{"All tests", "全部测试点"};
inline constexpr Phrase<> problem_heading{"The problem", "题目"};

}  // namespace qipan::msg
