// Reading layouts and plans, also those that were cut short or changed by a spreadsheet.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<> plan_cut_short{
    "the plan seems cut short: this last row is incomplete and has no line end; use a whole copy, "
    "or end the line if nothing is missing",
    "方案似乎被截断了：最后一行不完整，也没有换行；请使用完整的文件；若并无缺失，请在行末换行"};
inline constexpr Phrase<1> plan_id_rounded{
    "id '{0}' was rounded by a spreadsheet, and no longer says who sits here; enter the ids again "
    "as text, or use the plan as .xlsx or .json",
    "编号“{0}”已被电子表格舍入，无法确定是谁；请按文本重新录入编号，或改用 .xlsx 或 .json 方案"};
inline constexpr Phrase<1> plan_label_is_date{
    "a spreadsheet has turned this seat's label into the date '{0}'; enter the labels again as "
    "text, or use the plan as .xlsx or .json",
    "此座位号已被电子表格变成日期“{0}”；请按文本重新录入座位号，或改用 .xlsx 或 .json 方案"};

inline constexpr Phrase<2> plan_too_new{
    "the plan has format version {0}, and this qipan reads up to {1}; use a newer qipan",
    "此方案的格式版本为 {0}，而本程序最高只能读取 {1}；请使用更新的 qipan"};
inline constexpr Phrase<> not_a_plan{
    "this is not a seating plan: it has no list 'chosen', and no header with the column 'label'",
    "这不是座位方案：既没有“chosen”列表，也没有含“label”列的表头"};
inline constexpr Phrase<1> not_a_plan_entry{"'{0}' names no seat; give a label, or x and y",
                                            "“{0}”没有指明座位；请给出 label，或 x 和 y"};

// Files that hold no plan
inline constexpr Phrase<> plan_was_impossible{
    "this holds no plan: it comes from a run that found the seating impossible",
    "其中没有座位方案：它来自一次判定为无解的运行"};
inline constexpr Phrase<> plan_is_summary{
    "this holds no plan, only the figures of one[[; write the plan again without --summary]]",
    "其中只有统计数字，没有座位方案[[；请去掉 --summary 重新输出方案]]"};
inline constexpr Phrase<> plan_is_drawing{
    "this holds only a drawing of a plan; write the plan as .json, .csv or .xlsx",
    "其中只有座位图；请把方案输出为 .json、.csv 或 .xlsx"};
inline constexpr Phrase<> plan_lists_no_seats{"this holds no plan: its list of seats is empty",
                                              "其中没有座位方案：座位列表是空的"};

// Layouts
inline constexpr Phrase<1> seat_answer_too_large{"the answer is over the limit of {0} bytes",
                                                 "答案超过了 {0} 字节的上限"};
inline constexpr Phrase<1> title_or_seats{
    "'{0}' could be a title or used seats; write seats on lines of their own, as ROW,COL or labels "
    "such as B3, and start a title with '// '",
    "“{0}”既像标题，又像使用的座位；座位请单独成行，写成 行,列 或 B3 这样的座位号，标题请以“// "
    "”开头"};
inline constexpr Phrase<> brackets_unmatched{"the brackets of the list do not match",
                                             "列表的括号不配对"};
inline constexpr Phrase<2> mark_not_in_legend{"'{0}' at {1} is not what the legend has for a seat",
                                              "{1} 处的“{0}”不是图例中表示座位的符号"};
inline constexpr Phrase<1> seat_not_drawn{
    "seat {0} is blank, while other empty seats have a mark; draw every seat of the room",
    "座位 {0} 处是空白，而其他空位都有符号；请画出教室的每个座位"};
inline constexpr Phrase<3> seat_is_elsewhere{
    "seat {0} is at x {1}, y {2}, and not where this says; correct or clear x and y",
    "座位 {0} 在 x {1}、y {2} 处，与此处所写不符；请改正或清空 x、y"};
inline constexpr Phrase<1> answer_room_unknown{"there is no room '{0}'", "没有名为“{0}”的教室"};
inline constexpr Phrase<2> one_room_two_names{
    "the answer has the rooms '{0}' and '{1}', but there is only one room",
    "答案中有“{0}”和“{1}”两间教室，而实际只有一间"};

}  // namespace qipan::msg
