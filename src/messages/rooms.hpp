// Rooms as files have them.
#pragma once

#include "messages/phrase.hpp"

namespace qipan::msg {

inline constexpr Phrase<> no_seats_listed{"there are no seats here", "这里没有座位"};
inline constexpr Phrase<> sheet_has_no_seats{"this sheet has no seats, and was left out",
                                             "此工作表中没有座位，已略过"};
inline constexpr Phrase<2> column_not_attribute{
    "column '{0}' is no seat attribute, since '{1}' is neither yes nor no",
    "“{0}”列不作为座位属性，因为“{1}”既不是“是”也不是“否”"};
inline constexpr Phrase<1> unusable_seats{"left out {0} {0|seat|seats} marked as unusable",
                                          "已略过 {0} 个标为不可用的座位"};
inline constexpr Phrase<3> chart_repeats_label{
    "seat '{0}' is also on line {1}, in column {2}; this was read as a chart of labels, since no "
    "header names label, x and y",
    "座位“{0}”也出现在第 {1} 行第 {2} 列；由于没有 label、x、y 表头，此文件是按座位图读取的"};
inline constexpr Phrase<1> chart_captions{"read as captions and not as seats: {0}",
                                          "以下内容视为说明文字，不是座位：{0}"};
inline constexpr Phrase<1> chart_turned{
    "'{0}' is below the seats, so the chart was turned round to put the front at the top",
    "“{0}”在座位下方，因此已把座位图旋转半周，使前方朝上"};
inline constexpr Phrase<1> chart_too_large{"the chart is over the limit of {0} places",
                                           "座位图超过了 {0} 个位置的上限"};
inline constexpr Phrase<2> unclear_marks{
    "both '{0}' and '{1}' could be a seat; say which with --cells",
    "“{0}”和“{1}”都可能表示座位；请用 --cells 指定"};
inline constexpr Phrase<> workbook_is_no_drawing{"a workbook cannot be read as a drawing",
                                                 "工作簿不能当作字符图读取"};
inline constexpr Phrase<1> rows_are_not_straight{
    "the rows of {0} are curved or scattered, so y does not say which seats are one row; for "
    "--walkways, name each seat's row in a column 'row'",
    "{0} 的座位排成弧形或不成排，无法由 y 判断哪些座位同排；要用 "
    "--walkways，请在“排”（row）列中写明"
    "每个座位所在的排"};

}  // namespace qipan::msg
